import {
  combineLatest,
  concat,
  connect,
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  ignoreElements,
  map,
  merge,
  type Observable,
  of,
  switchMap,
  take,
  tap,
} from 'rxjs';
import { after, type Clock, every } from '../core/clock.js';
import { HardwareError } from '../core/errors.js';
import { clamp } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { RobotController } from './robot-controller.js';
import { watchStopReason } from './stop-monitor.js';
import { describeStop, needsIntervention, type StopReason } from './stop-reason.js';

/** How long to wait for a transient fault to clear. It also covers a boot, which takes Firmata 5 s. */
export const RECOVERY_TIMEOUT: Seconds = 10;
/**
 * A fault counts as cleared once the robots have driven for as long as it stopped them, within these bounds in
 * seconds. So repeated short stalls do not end a run, and a dead lidar, which takes a third of a second to detect,
 * is not taken for a recovery.
 */
const RECOVERED_AFTER = { min: 0.35, max: 1 };
const ARM_RETRY: Seconds = 0.05;
const ARM_TIMEOUT: Seconds = 2;

/**
 * Runs the robots while nothing is wrong with any of them. It emits the reason to stop whenever that changes,
 * fails with a HardwareError when one does not clear, and stops every robot however it ends.
 */
export function supervise(
  controllers: readonly RobotController[],
  clock: Clock,
): Observable<StopReason | undefined> {
  const run = (): Observable<never> => {
    publishStopReason(undefined, controllers);
    return merge(...controllers.map((controller) => runWhileArmed(controller, clock)));
  };
  return watchStopReason(controllers, clock).pipe(
    connect((reason$) =>
      merge(
        reason$.pipe(switchMap((reason) => (reason ? halt(reason, controllers) : run()))),
        failAfterRecoveryTimeout(reason$, controllers, clock),
        reason$,
      ),
    ),
    finalize(() => stopAll(controllers)),
  );
}

export function allArmed(controllers: readonly RobotController[]): Observable<boolean> {
  return combineLatest(controllers.map(({ robot }) => robot.status$)).pipe(
    map((statuses) => statuses.every(({ phase }) => phase === 'armed')),
  );
}

function runWhileArmed(controller: RobotController, clock: Clock): Observable<never> {
  return controller.robot.status$.pipe(
    map(({ phase }) => phase === 'armed'),
    distinctUntilChanged(),
    tap(() => controller.reset()),
    switchMap((armed) => (armed ? controller.run() : arm(controller, clock))),
  );
}

function arm({ robot, model }: RobotController, clock: Clock): Observable<never> {
  const problem = 'It does not arm. Check that no other program is driving it, and restart its board.';
  return merge(
    every(clock, ARM_RETRY).pipe(tap(() => robot.arm())),
    after(clock, ARM_TIMEOUT).pipe(map(() => fail({ robot: model.id, problem }))),
  ).pipe(ignoreElements());
}

/** One robot's fault stops them all, because the others cannot avoid a robot whose pose is unknown. */
function halt(reason: StopReason, controllers: readonly RobotController[]): Observable<never> {
  if (reason.kind === 'emergency') for (const { robot } of controllers) robot.emergencyStop();
  stopAll(controllers);
  publishStopReason(reason, controllers);
  return needsIntervention(reason) ? fail(reason) : EMPTY;
}

/** Sets `stopReason$` on the robot that caused the stop, and clears it on the others. */
function publishStopReason(reason: StopReason | undefined, controllers: readonly RobotController[]): void {
  for (const { model, stopReason$ } of controllers)
    stopReason$.next(model.id === reason?.robot ? reason : undefined);
}

/**
 * The timeout runs from the first fault until the robots have driven again for a moment. So neither two alternating
 * faults nor one recurring fault can keep a run alive for ever.
 */
function failAfterRecoveryTimeout(
  reason$: Observable<StopReason | undefined>,
  controllers: readonly RobotController[],
  clock: Clock,
): Observable<never> {
  let waitingSince = clock.now();
  const recovered$ = combineLatest([reason$, allArmed(controllers)]).pipe(
    map(([reason, armed]) => !reason && armed),
    distinctUntilChanged(),
    switchMap((isDriving) =>
      isDriving
        ? after(clock, clamp(clock.now() - waitingSince, RECOVERED_AFTER.min, RECOVERED_AFTER.max))
        : EMPTY,
    ),
  );
  // Restart the timeout once the boards have booted, so that the boot does not count against the first fault.
  const booted$ = reason$.pipe(
    filter((reason) => !reason),
    take(1),
  );
  const stopped$ = reason$.pipe(map(Boolean), filter(Boolean));
  const overdue$ = merge(stopped$, merge(booted$, recovered$).pipe(map(() => false))).pipe(
    distinctUntilChanged(),
    tap(() => (waitingSince = clock.now())),
    switchMap((waiting) =>
      concat(of(false), waiting ? after(clock, RECOVERY_TIMEOUT).pipe(map(() => true)) : EMPTY),
    ),
  );
  return combineLatest([overdue$, reason$]).pipe(
    tap(([overdue, reason]) => overdue && reason && fail(reason)),
    ignoreElements(),
  );
}

function stopAll(controllers: readonly RobotController[]): void {
  for (const { robot } of controllers) robot.stop();
  for (const controller of controllers) controller.reset();
}

function fail(reason: Omit<StopReason, 'kind'>): never {
  throw new HardwareError(describeStop(reason));
}
