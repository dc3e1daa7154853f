import {
  BehaviorSubject,
  concat,
  defer,
  distinctUntilChanged,
  EMPTY,
  finalize,
  ignoreElements,
  map,
  type Observable,
  of,
  switchMap,
  tap,
} from 'rxjs';
import { shiftBetween } from '../control/fleet/playback.js';
import { timeNeeded } from '../control/tracking/limits.js';
import { after } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import { clamp, distance, interpolatePose, norm, type Pose } from '../core/geometry.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { Bridge } from './bridge.js';
import { hasNumbers, invalidValue } from './commands.js';
import { LOOK_AHEAD, MirrorCoupling } from './couplings/mirror.js';
import type { RobotController } from './robot-controller.js';

/** Poses are resampled to about this period, whatever the rate at which they arrive. */
const SAMPLE_PERIOD: Seconds = 0.05;
/** Playback runs this much faster than the poses arrive, so that a robot which has fallen behind catches up. */
const CATCH_UP_RATE = 1.4;
const START_HEADING_TOLERANCE: Radians = 0.3;
const MAX_QUEUED = 20_000;
/** Planning takes time in proportion to a route's length, and blocks the control loop meanwhile. */
const MAX_STEP: Metres = 200;

/**
 * Has one robot mirror a stream of poses, as it would a game's body. It drives to the first, keeps to the path
 * however far behind it is, and completes once it stands on the last.
 */
export function followPoses(
  bridge: Bridge,
  controller: RobotController,
  pose$: Observable<Pose>,
  scale: Metres,
): Observable<never> {
  return defer(() => {
    const { clock } = bridge.context;
    const dynamics = { scale, tick: SAMPLE_PERIOD / CATCH_UP_RATE, headed: true };
    const mirror = new MirrorCoupling(bridge, dynamics, [controller]);
    // Unlike a game, a stream does not wait for the robot, so a long path may be queued. When the stream goes quiet
    // without completing, the robot must stop all the same.
    const expectingMore$ = new BehaviorSubject(true);
    const source$ = expectingMore$.pipe(
      switchMap((expectingMore) =>
        concat(of(true), expectingMore ? after(clock, LOOK_AHEAD).pipe(map(() => false)) : EMPTY),
      ),
      distinctUntilChanged(),
      switchMap((live) => (live ? mirror.sources[0] : EMPTY)),
    );
    let newest: Pose | undefined;
    let queued: { readonly time: Seconds; readonly pose: Pose } | undefined;

    function enqueue(given: Pose): void {
      if (!hasNumbers(given, ['x', 'y', 'heading'])) throw invalidValue(given, 'pose', '{ x, y, heading }');
      const [time, pose] = [clock.now(), { x: given.x, y: given.y, heading: given.heading }];
      if (distance(newest ?? controller.predictor.mover().pose, pose) > MAX_STEP)
        throw new InputError(
          `The pose at x ${pose.x}, y ${pose.y} is over ${MAX_STEP} m away, so the robot was stopped. Give poses in metres, in the frame of pose$.`,
        );
      newest = pose;
      expectingMore$.next(true);
      if (queued) {
        const steps = resample(queued.pose, pose, time - queued.time, controller);
        if (steps.length === 0) return;
        for (const step of steps) mirror.add([step]);
      } else begin(pose);
      queued = { time, pose };
      if (mirror.backlog > MAX_QUEUED)
        throw new InputError(
          `The robot is over ${MAX_QUEUED} poses behind, so it was stopped. Send a slower or shorter path.`,
        );
    }

    /**
     * A robot that is already near the first pose corrects the rest as it drives. Parking exactly would take a
     * second.
     */
    function begin(first: Pose): void {
      const here = controller.pose();
      const isAtFirst =
        distance(here, first) < controller.model.radius &&
        Math.abs(shiftBetween(here, first).heading) < START_HEADING_TOLERANCE;
      void mirror.start([isAtFirst ? here : first], [source$]);
      if (isAtFirst) mirror.add([first]);
    }

    async function settle(): Promise<void> {
      if (!newest) return;
      expectingMore$.next(false);
      await mirror.finish();
      if (controller.source$.value === source$) await mirror.start([newest], [source$]);
    }

    return concat(pose$.pipe(tap(enqueue)), defer(settle)).pipe(
      ignoreElements(),
      finalize(() => mirror.close()),
    );
  });
}

/**
 * Evenly spaced steps from one pose to the next, which came `elapsed` later. There are none if it came too soon and
 * is too near.
 */
function resample(from: Pose, to: Pose, elapsed: Seconds, { model }: RobotController): Pose[] {
  const shift = shiftBetween(from, to);
  const driving = timeNeeded({ forward: norm(shift.x, shift.y), turn: shift.heading }, model);
  if (Math.max(elapsed, driving) < 0.9 * SAMPLE_PERIOD) return [];
  const count = clamp(Math.round(elapsed / SAMPLE_PERIOD), 1, LOOK_AHEAD / SAMPLE_PERIOD);
  return Array.from({ length: count }, (_, step) => interpolatePose(from, to, (step + 1) / count));
}
