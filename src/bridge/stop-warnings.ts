import { defer, EMPTY, map, type Observable, of, pairwise, switchMap } from 'rxjs';
import { after, type Clock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { describeStop, type StopReason } from './stop-reason.js';

const TRANSIENT_WARNING_DELAY: Seconds = 1;

/**
 * The warnings to show while `activity` is paused. The first reason is shown at once. A later, transient one is
 * shown only if it persists, so that a booting board's output is not reported as a wrong baud rate.
 */
export function stopWarnings(
  reason$: Observable<StopReason | undefined>,
  clock: Clock,
  activity: string,
): Observable<string> {
  return defer(() => {
    // Several robots may be at fault in one pause. The all-clear names each robot that a warning named.
    const named = new Set<string>();
    const warning = (reason: StopReason): string => {
      named.add(reason.robot);
      return `All robots are stopped. ${describeStop(reason)}`;
    };
    const allClear = (): string => {
      const robots = new Intl.ListFormat('en-GB').format([...named].map((robot) => `"${robot}"`));
      const subject = named.size > 1 ? `Robots ${robots} are` : `Robot ${robots} is`;
      named.clear();
      return `${subject} back, and the ${activity} goes on.`;
    };
    return reason$.pipe(
      pairwise(),
      switchMap(([before, now]) => {
        if (!now) return named.size > 0 ? of(allClear()) : EMPTY;
        return before && now.mayPass
          ? after(clock, TRANSIENT_WARNING_DELAY).pipe(map(() => warning(now)))
          : of(warning(now));
      }),
    );
  });
}
