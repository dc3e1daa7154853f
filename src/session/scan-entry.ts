import type { StateEstimator } from '../control/estimation/estimator.js';
import { endOf } from '../control/estimation/sweep.js';
import { compose, type Pose, relative, rounded, TURN, wrapAngle } from '../core/geometry.js';
import type { ScanSample } from '../core/robot.js';
import { mean } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import type { Untimed } from '../record/format.js';
import { MAX_BEAMS } from '../record/logged-scan.js';

type SweepPose = Pick<Untimed<'scan'>, 'pose' | 'turned'>;

/** Where the lidar was in the middle of a sweep, and how far the robot turned during it. */
export function sweepPose(
  sweep: readonly ScanSample[],
  mount: Pose,
  estimate: StateEstimator | undefined,
): SweepPose {
  if (!estimate) return { pose: mount };
  const { odometry } = estimate;
  const [start, end] = [sweep[0].time, endOf(sweep[sweep.length - 1])];
  const [first, middle, last] = [start, (start + end) / 2, end].map((time) => odometry.at(time).pose);
  const robot = compose(estimate.pose, relative(odometry.latest.pose, middle));
  return { pose: compose(robot, mount), turned: rounded(wrapAngle(last.heading - first.heading), 5) };
}

/** Evenly spaced readings, with 0 where a packet was lost. */
export function scanEntry(
  of: string,
  sweep: readonly ScanSample[],
  pose: SweepPose,
  offset: Seconds,
): Untimed<'scan'> {
  const [{ time, angle, timeStep }] = sweep;
  const angleStep = mean(sweep.map((sample) => sample.angleStep));
  const ranges: number[] = [];
  let turned = 0;
  for (const sample of sweep) {
    const ahead = Math.sign(angleStep) * (sample.angle - angle) - turned;
    turned += ahead - TURN * Math.floor(ahead / TURN + 0.05);
    for (let reading = 0; reading < sample.ranges.length; reading++) {
      const beam = Math.round((turned + reading * Math.abs(sample.angleStep)) / Math.abs(angleStep));
      if (!(beam >= 0 && beam < MAX_BEAMS)) continue;
      while (ranges.length < beam) ranges.push(0);
      ranges[beam] = Number.isFinite(sample.ranges[reading]) ? rounded(sample.ranges[reading], 3) : 0;
    }
  }
  const duration = endOf(sweep[sweep.length - 1]) - time;
  const step = ranges.length > 1 ? duration / (ranges.length - 1) : timeStep;
  return { kind: 'scan', of, ...pose, angle, angleStep, takenAt: time + offset, timeStep: step, ranges };
}
