import {
  combineLatest,
  distinctUntilChanged,
  map,
  merge,
  mergeMap,
  NEVER,
  type Observable,
  scan,
  skipWhile,
  startWith,
} from 'rxjs';
import type { Trouble } from '../bridge/robot-controller.js';
import { type RobotModel, steadySpin } from '../config/model.js';
import type { StateEstimator } from '../control/estimation/estimator.js';
import { endOf, Sweeps } from '../control/estimation/sweep.js';
import { after, type Clock } from '../core/clock.js';
import {
  compose,
  ORIGIN,
  type Point,
  type Pose,
  relative,
  rounded,
  TURN,
  wrapAngle,
} from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import type { RobotStatus, Sample, ScanSample, WheelSample } from '../core/robot.js';
import { mean } from '../core/statistics.js';
import type { Seconds } from '../core/units.js';
import type { Untimed } from '../record/format.js';
import { MAX_BEAMS } from '../record/logged-scan.js';
import type { RigSession } from './session.js';

/** A Firmata board that missed its banner is the slowest to answer, at 5.1 s. */
const LONGEST_START: Seconds = 6;

/** `offset` turns a time on the session's clock into one of the run. `intended` is where a robot should be. */
export function robotEntries(
  { entries, robots, activity$, bridge, clock }: RigSession,
  offset: Seconds,
  intended?: (robot: number) => Point,
): Observable<Untimed> {
  const fromRobots = entries.flatMap((entry, index) => {
    const { id: of, model } = entry;
    const sweeps = new Sweeps();
    const entriesOf = (sample: Sample): Untimed[] => {
      if (sample.kind === 'scan') sweeps.add(sample);
      const takenAt = rounded(sample.time + offset, 6);
      if (sample.kind === 'range')
        return [{ kind: 'range', of, sensor: sample.sensor, takenAt, range: rounded(sample.range, 4) }];
      if (sample.kind === 'pose') return [{ kind: 'tracker', of, takenAt, pose: sample.pose }];
      if (sample.kind !== 'wheels') return [];
      const estimate = bridge?.controllers[index].estimator;
      const sweep = sweeps.takeBy(sample.time);
      const made: Untimed[] = [wheelsEntry(sample, model, takenAt)];
      if (estimate) {
        const point = intended?.(index);
        const wanted = point && { x: rounded(point.x, 4), y: rounded(point.y, 4) };
        made.push({
          kind: 'pose',
          of,
          pose: estimate.pose,
          spread: rounded(estimate.positionStdDev, 5),
          wanted,
        });
      }
      if (sweep)
        made.push(scanEntry(of, sweep, placeOf(sweep, model.lidar?.mount ?? ORIGIN, estimate), offset));
      return made;
    };
    const { samples$, status$ } = robots[index];
    return [
      samples$.pipe(mergeMap(entriesOf)),
      statusEntries(of, status$, bridge?.controllers[index].trouble$, clock),
    ];
  });
  const fromHost$ = activity$.pipe(
    map(
      (activity): Untimed =>
        activity.kind === 'traffic'
          ? { ...activity, bytes: Buffer.from(activity.bytes).toString('base64') }
          : activity,
    ),
  );
  return merge(...fromRobots, fromHost$);
}

/** Every robot is offline until it first answers, and unsure of its place until it is armed. Either is news only if it takes too long. */
function statusEntries(
  of: string,
  status$: Observable<RobotStatus>,
  trouble$: Observable<Trouble | undefined> = NEVER,
  clock: Clock,
): Observable<Untimed<'status'>> {
  const late$ = after(clock, LONGEST_START).pipe(
    map(() => true),
    startWith(false),
  );
  const wasArmed$ = status$.pipe(scan((was, { phase }) => was || phase === 'armed', false));
  return combineLatest([status$, trouble$.pipe(startWith(undefined)), late$, wasArmed$]).pipe(
    skipWhile(([{ phase }, , late]) => phase === 'offline' && !late),
    map(([{ phase, problem }, trouble, late, wasArmed]): Untimed<'status'> => {
      // A driver's own phase says the rest.
      const isNews = phase === 'disarmed' && trouble && trouble.kind !== 'offline' && (late || wasArmed);
      return {
        kind: 'status',
        of,
        phase,
        problem,
        ...(isNews && { trouble: trouble.kind, problem: trouble.problem }),
      };
    }),
    distinctUntilChanged((a, b) => a.phase === b.phase && a.problem === b.problem),
  );
}

function wheelsEntry(
  { travel, duty, battery }: WheelSample,
  model: RobotModel,
  takenAt: Seconds,
): Untimed<'wheels'> {
  const charge = battery ? battery / model.battery.reference : 1;
  const expected = bySide((side) =>
    rounded((steadySpin(model.motors[side], duty[side] * charge) * model.wheelDiameter[side]) / 2, 4),
  );
  const rolled = travel && bySide((side) => rounded(travel[side], 6));
  return {
    kind: 'wheels',
    of: model.id,
    takenAt,
    travel: rolled,
    duty,
    expected,
    battery,
  };
}

type Place = Pick<Untimed<'scan'>, 'pose' | 'turned'>;

/** Where the lidar was in the middle of a sweep, and how far the robot turned during it. */
function placeOf(sweep: readonly ScanSample[], mount: Pose, estimate: StateEstimator | undefined): Place {
  if (!estimate) return { pose: mount };
  const { odometry } = estimate;
  const [start, end] = [sweep[0].time, endOf(sweep[sweep.length - 1])];
  const [first, middle, last] = [start, (start + end) / 2, end].map((time) => odometry.at(time).pose);
  const robot = compose(estimate.pose, relative(odometry.latest.pose, middle));
  return { pose: compose(robot, mount), turned: rounded(wrapAngle(last.heading - first.heading), 5) };
}

/** Evenly spaced readings, with 0 where a packet was lost. */
function scanEntry(of: string, sweep: readonly ScanSample[], place: Place, offset: Seconds): Untimed<'scan'> {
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
  const took = endOf(sweep[sweep.length - 1]) - time;
  const step = ranges.length > 1 ? took / (ranges.length - 1) : timeStep;
  return { kind: 'scan', of, ...place, angle, angleStep, takenAt: time + offset, timeStep: step, ranges };
}
