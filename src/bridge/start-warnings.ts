import { catchError, distinctUntilChanged, EMPTY, filter, map, type Observable, switchMap, take } from 'rxjs';
import { after } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { ambiguity, rigFileMistake } from './pose-problems.js';
import type { RobotController } from './robot-controller.js';

const LASTING: Seconds = 2;

/** For a twin whose place in a room was settled by its mark. A real robot has none, and would stop there. */
export function ambiguityWarning({ model, estimator, estimate$ }: RobotController): Observable<string> {
  return quietly(estimate$).pipe(
    filter(() => !estimator.lost),
    take(1),
    filter(() => estimator.restsOnStart === true),
    map(() => `A real robot in place of "${model.id}" would not start. ${ambiguity(model)}`),
  );
}

/** For a robot that keeps its place in spite of a gross mistake. One that loses it is stopped. */
export function mistakeWarning({
  model,
  estimator,
  estimate$,
  context,
}: RobotController): Observable<string> {
  return quietly(estimate$).pipe(
    map(() => estimator.grossError !== undefined && !estimator.lost),
    distinctUntilChanged(),
    switchMap((mistaken) => (mistaken ? after(context.clock, LASTING) : EMPTY)),
    take(1),
    map(() => `Robot "${model.id}": ${rigFileMistake(model, estimator)}`),
  );
}

/** The bridge reports a failure. */
function quietly<T>(source$: Observable<T>): Observable<T> {
  return source$.pipe(catchError(() => EMPTY));
}
