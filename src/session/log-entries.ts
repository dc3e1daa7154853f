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
import type { StopReason } from '../bridge/stop-reason.js';
import { type RobotModel, steadySpeed } from '../config/model.js';
import { Sweeps } from '../control/estimation/sweep.js';
import { after, type Clock } from '../core/clock.js';
import { ORIGIN, type Point, rounded } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import type { RobotStatus, Sample, WheelSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import type { Untimed } from '../record/format.js';
import { scanEntry, sweepPose } from './scan-entry.js';
import type { RigSession } from './session.js';

/** The time allowed for a robot to connect. The slowest is a Firmata board whose boot message was missed, at 5.1 s. */
const STARTUP_TIMEOUT: Seconds = 6;

/**
 * The log entries for a session's robots and links. `offset` converts the session's time to the run's, and `intended`
 * gives a robot's target position.
 */
export function logEntriesOf(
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
      const logged: Untimed[] = [wheelsEntry(sample, model, takenAt)];
      if (estimate) {
        const point = intended?.(index);
        const wanted = point && { x: rounded(point.x, 4), y: rounded(point.y, 4) };
        logged.push({
          kind: 'pose',
          of,
          pose: estimate.pose,
          spread: rounded(estimate.positionStdDev, 5),
          wanted,
        });
      }
      if (sweep)
        logged.push(scanEntry(of, sweep, sweepPose(sweep, model.lidar?.mount ?? ORIGIN, estimate), offset));
      return logged;
    };
    const { samples$, status$ } = robots[index];
    return [
      samples$.pipe(mergeMap(entriesOf)),
      statusEntries(of, status$, bridge?.controllers[index].stopReason$, clock),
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

/**
 * A robot's changes of status. Being offline at first, or not localised before it is armed, is normal, and is logged
 * only if it lasts.
 */
function statusEntries(
  of: string,
  status$: Observable<RobotStatus>,
  stopReason$: Observable<StopReason | undefined> = NEVER,
  clock: Clock,
): Observable<Untimed<'status'>> {
  const late$ = after(clock, STARTUP_TIMEOUT).pipe(
    map(() => true),
    startWith(false),
  );
  const wasArmed$ = status$.pipe(scan((was, { phase }) => was || phase === 'armed', false));
  return combineLatest([status$, stopReason$.pipe(startWith(undefined)), late$, wasArmed$]).pipe(
    skipWhile(([{ phase }, , late]) => phase === 'offline' && !late),
    map(([{ phase, problem }, trouble, late, wasArmed]): Untimed<'status'> => {
      // In any other phase, the driver's own status already gives the problem.
      const reportsTrouble =
        phase === 'disarmed' && trouble && trouble.kind !== 'offline' && (late || wasArmed);
      return {
        kind: 'status',
        of,
        phase,
        problem,
        ...(reportsTrouble && { trouble: trouble.kind, problem: trouble.problem }),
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
  const expected = bySide((side) => rounded(steadySpeed(model, side, duty[side] * charge), 4));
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
