import { Odometry } from '../../control/estimation/odometry.js';
import type { ProcessNoise } from '../../control/estimation/process-noise.js';
import { deskew } from '../../control/estimation/sweep.js';
import { norm, ORIGIN, type Pose, relative, TURN } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import type { Entry, RecordedRobot } from '../../record/format.js';
import { type LoggedScan, MAX_BEAMS } from '../../record/logged-scan.js';

/**
 * The odometry noise assumed for an unknown robot. It allows for worn wheels, and for metres of travel between
 * scans.
 */
export const DEFAULT_PROCESS_NOISE: ProcessNoise = {
  alongPerMetre: 0.08,
  headingPerMetre: 0.08,
  headingPerRadian: 0.1,
  positionPerRadian: 0.05,
  alongPerSecond: 0,
  headingPerSecond: 0,
  randomWalk: 0.02,
};

/** A recorded robot's odometry, integrated again from its wheel reports. It starts at 0, 0, 0. */
export class RecordedOdometry {
  readonly odometry = new Odometry(DEFAULT_PROCESS_NOISE);
  readonly mount: Pose;
  private before: Entry<'wheels'> | undefined;
  private beams: number | undefined;

  constructor(private readonly robot: RecordedRobot) {
    this.mount = robot.calibration.lidar?.mount ?? ORIGIN;
  }

  roll(report: Entry<'wheels'>): void {
    const { travel, expected, takenAt } = report;
    const before = this.before ?? report;
    const rolled = bySide((side) =>
      travel ? travel[side] - (before.travel ?? travel)[side] : expected[side] * (takenAt - before.takenAt),
    );
    this.odometry.roll(takenAt, rolled, this.robot.calibration.track);
    this.before = report;
  }

  /**
   * A sweep deskewed to the time of the last wheel report, and resampled to a fixed number of beams. They run
   * anticlockwise from behind the lidar.
   */
  deskewed(scan: Entry<'scan'>): LoggedScan {
    const { odometry, mount } = this;
    const { time, pose } = odometry.latest;
    this.beams ??= Math.min(MAX_BEAMS, Math.max(2, Math.round(TURN / Math.abs(scan.angleStep))));
    const angleStep = TURN / this.beams;
    const ranges: number[] = new Array(this.beams).fill(0);
    const offsets: number[] = new Array(this.beams).fill(Infinity);
    // A sweep is recorded within a second of its start, unless its link stalled.
    const sweep = { ...scan, time: Math.max(scan.takenAt, time - 1) };
    for (const { x, y } of this.before ? deskew([sweep], mount, (at) => odometry.at(at).pose, time) : []) {
      const seen = relative(mount, { x, y, heading: 0 });
      const place = (Math.atan2(seen.y, seen.x) + Math.PI) / angleStep;
      const [beam, offset] = [Math.round(place) % this.beams, Math.abs(place - Math.round(place))];
      if (offset < offsets[beam]) [ranges[beam], offsets[beam]] = [norm(seen.x, seen.y), offset];
    }
    return { odometry: pose, mount, angle: -Math.PI, angleStep, ranges };
  }
}
