import {
  connect,
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  ignoreElements,
  map,
  merge,
  type Observable,
  startWith,
  switchMap,
  tap,
  withLatestFrom,
} from 'rxjs';
import { type Clock, every } from '../core/clock.js';
import { HardwareError } from '../core/errors.js';
import type { Seconds } from '../core/units.js';
import { COMMAND_TTL, type Course, type Pilot } from './pilot.js';
import { needsAPerson, type Trouble, watchForTrouble } from './trouble.js';

/** How long a trouble that may clear by itself is waited out. */
const PATIENCE: Seconds = 10;
const ARM_RETRY: Seconds = 0.05;
const ARM_PATIENCE: Seconds = 2;

/**
 * The whole bridge. It emits the rig's trouble whenever that changes, fails with a HardwareError when one
 * does not clear, and stops every robot however it ends.
 */
export function pipeline(course: Course): Observable<Trouble | undefined> {
  const { pilots, clock } = course;
  const sensing$ = merge(...pilots.map((pilot) => sense(pilot)));
  const driving$ = merge(...pilots.map((pilot) => drive(pilot, course)));
  const acting$ = watchForTrouble(pilots, clock).pipe(
    connect((trouble$) =>
      merge(
        trouble$.pipe(switchMap((trouble) => (trouble ? halt(trouble, pilots) : driving$))),
        giveUpOnLasting(trouble$, clock),
        trouble$,
      ),
    ),
  );
  return merge(sensing$, acting$).pipe(finalize(() => stopAll(pilots)));
}

/** link → odometry and scans → pose */
function sense(pilot: Pilot): Observable<never> {
  return pilot.robot.samples$.pipe(
    tap((sample) => pilot.localiser.take(sample)),
    ignoreElements(),
  );
}

/** move → body motion → limits → clearance → wheel speeds → link */
function steer(pilot: Pilot, { clock, period }: Course): Observable<never> {
  return pilot.moveBegan$.pipe(
    switchMap(() => every(clock, period).pipe(startWith(clock.now()))),
    // The next move is due at once, so a move's last moment sends nothing rather than a dab of brake.
    filter((now) => !pilot.finishMove(now)),
    map((now) => pilot.follow(now)),
    map((velocity) => pilot.limit(velocity)),
    map((velocity) => pilot.keepClear(velocity)),
    map((velocity) => pilot.commit(velocity)),
    tap((wheelSpeeds) => pilot.robot.drive(wheelSpeeds, COMMAND_TTL)),
    ignoreElements(),
  );
}

function drive(pilot: Pilot, course: Course): Observable<never> {
  return pilot.robot.status$.pipe(
    map((status) => status.phase === 'armed'),
    distinctUntilChanged(),
    tap(() => pilot.forgetMoves()),
    switchMap((armed) => (armed ? steer(pilot, course) : arm(pilot, course.clock))),
  );
}

function arm({ robot, model }: Pilot, clock: Clock): Observable<never> {
  const problem = 'It does not arm. Check that no other program is driving it, and restart its board.';
  return merge(
    every(clock, ARM_RETRY).pipe(tap(() => robot.arm())),
    every(clock, ARM_PATIENCE).pipe(map(() => fail({ robot: model.id, problem }))),
  ).pipe(ignoreElements());
}

/** One robot's trouble stops them all: the others cannot keep clear of a robot that they cannot place. */
function halt(trouble: Trouble, pilots: readonly Pilot[]): Observable<never> {
  if (trouble.kind === 'emergency') for (const { robot } of pilots) robot.emergencyStop();
  stopAll(pilots);
  return needsAPerson(trouble) ? fail(trouble) : EMPTY;
}

/** The wait runs from the first trouble, so that two which take turns do not keep a run alive. */
function giveUpOnLasting(trouble$: Observable<Trouble | undefined>, clock: Clock): Observable<never> {
  return trouble$.pipe(
    distinctUntilChanged((a, b) => Boolean(a) === Boolean(b)),
    switchMap((trouble) => (trouble ? every(clock, PATIENCE) : EMPTY)),
    withLatestFrom(trouble$.pipe(filter(Boolean))),
    map(([, trouble]) => fail(trouble)),
  );
}

function stopAll(pilots: readonly Pilot[]): void {
  for (const { robot } of pilots) robot.stop();
  for (const pilot of pilots) pilot.forgetMoves();
}

function fail({ robot, problem }: Omit<Trouble, 'kind'>): never {
  throw new HardwareError(`Robot "${robot}": ${problem}`);
}
