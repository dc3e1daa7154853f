import { EMPTY, map, type Observable, of, pairwise, switchMap, take } from 'rxjs';
import { describeTrouble, type Trouble } from '../bridge/trouble.js';
import { type Clock, every } from '../core/clock.js';
import type { Seconds } from '../core/units.js';

const LASTING: Seconds = 1;

/**
 * What to tell a person of a pause. Its first reason is given at once. A later one that may pass must last first,
 * or the chatter of a booting board would be blamed on the baud rate.
 */
export function troubleWarnings(trouble$: Observable<Trouble | undefined>, clock: Clock): Observable<string> {
  return trouble$.pipe(
    pairwise(),
    switchMap(([before, now]) => {
      if (!now) return before ? of(`Robot "${before.robot}" is back, and the game goes on.`) : EMPTY;
      const warning = `All robots are stopped. ${describeTrouble(now)}`;
      if (!before || !now.mayPass) return of(warning);
      return every(clock, LASTING).pipe(
        take(1),
        map(() => warning),
      );
    }),
  );
}
