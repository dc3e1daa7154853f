import { catchError, distinctUntilChanged, EMPTY, filter, map, type Observable, switchMap, take } from 'rxjs';
import { after } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { ambiguityMessage } from './localisation-lost.js';
import { rigFileMistake } from './rig-mistakes.js';
import type { RobotController } from './robot-controller.js';

const MISTAKE_WARNING_DELAY: Seconds = 2;

/**
 * Warns when only a twin's known start resolved an ambiguous room. A real robot has no known start, and would stop
 * there.
 */
export function ambiguityWarning({ model, estimator, estimate$ }: RobotController): Observable<string> {
  return ignoreErrors(estimate$).pipe(
    filter(() => !estimator.lost),
    take(1),
    filter(() => estimator.dependsOnStart === true),
    map(() => `A real robot in place of "${model.id}" would not start. ${ambiguityMessage(model)}`),
  );
}

/**
 * Warns of a gross mistake in the rig file while the robot stays localised. A robot that gets lost is stopped
 * instead.
 */
export function mistakeWarning({
  model,
  estimator,
  estimate$,
  context,
}: RobotController): Observable<string> {
  return ignoreErrors(estimate$).pipe(
    map(() => estimator.grossError !== undefined && !estimator.lost),
    distinctUntilChanged(),
    switchMap((mistaken) => (mistaken ? after(context.clock, MISTAKE_WARNING_DELAY) : EMPTY)),
    take(1),
    map(() => `Robot "${model.id}": ${rigFileMistake(model, estimator)}`),
  );
}

/** The bridge reports estimation errors itself. */
function ignoreErrors<T>(source$: Observable<T>): Observable<T> {
  return source$.pipe(catchError(() => EMPTY));
}
