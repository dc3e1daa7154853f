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
import { describeStop, needsAPerson, type StopReason, watchStopReason } from './stop-reason.js';

/** How long a fault that may clear by itself is waited out. */
const RECOVERY_TIMEOUT: Seconds = 10;
/**
 * A fault has cleared once the robots have driven for as long as it held them, within these bounds. So a fleet's
 * short stalls end no run, and a lidar that is missed only after a third of a second does not pass for a recovery.
 */
const RECOVERED_AFTER = { least: 0.35, most: 1 };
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
    blame(undefined, controllers);
    return merge(...controllers.map((controller) => runWhileArmed(controller, clock)));
  };
  return watchStopReason(controllers, clock).pipe(
    connect((reason$) =>
      merge(
        reason$.pipe(switchMap((reason) => (reason ? halt(reason, controllers) : run()))),
        giveUpOnLasting(reason$, controllers, clock),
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
    every(clock, ARM_TIMEOUT).pipe(map(() => fail({ robot: model.id, problem }))),
  ).pipe(ignoreElements());
}

/** One robot's fault stops them all: the others cannot keep clear of a robot that they cannot place. */
function halt(reason: StopReason, controllers: readonly RobotController[]): Observable<never> {
  if (reason.kind === 'emergency') for (const { robot } of controllers) robot.emergencyStop();
  stopAll(controllers);
  blame(reason, controllers);
  return needsAPerson(reason) ? fail(reason) : EMPTY;
}

function blame(reason: StopReason | undefined, controllers: readonly RobotController[]): void {
  for (const { model, trouble$ } of controllers)
    trouble$.next(model.id === reason?.robot ? reason : undefined);
}

/**
 * The wait runs from the first fault until the robots have been under way again for a moment. Neither two
 * faults that take turns nor one that keeps coming back can then keep a run alive.
 */
function giveUpOnLasting(
  reason$: Observable<StopReason | undefined>,
  controllers: readonly RobotController[],
  clock: Clock,
): Observable<never> {
  let waitingSince = clock.now();
  const recovered$ = combineLatest([reason$, allArmed(controllers)]).pipe(
    map(([reason, armed]) => !reason && armed),
    distinctUntilChanged(),
    switchMap((underWay) =>
      underWay
        ? after(clock, clamp(clock.now() - waitingSince, RECOVERED_AFTER.least, RECOVERED_AFTER.most))
        : EMPTY,
    ),
  );
  // The time that boards take to boot is not held against the first fault after it.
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
