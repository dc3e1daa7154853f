import { distinctUntilChanged, firstValueFrom, ignoreElements, merge, Observable, skip, tap } from 'rxjs';
import { HardwareError } from '../../core/errors.js';
import type { Link } from '../../core/link.js';
import { onAbort } from '../../core/on-abort.js';

/** Runs `work$` until `signal` aborts, and warns when a link drops or returns. Rejects if one closes for good. */
export async function serveUntil(
  signal: AbortSignal,
  links: readonly Link[],
  work$: Observable<unknown>,
  warn: (message: string) => void,
): Promise<void> {
  const watching = links.flatMap((link) => [
    link.up$.pipe(
      distinctUntilChanged(),
      skip(1),
      tap((up) => warn(`${link.name} is ${up ? 'back' : 'down'}.`)),
    ),
    link.bytes$.pipe(
      tap({
        complete: () => {
          throw new HardwareError(link.problem ?? `${link.name} has closed.`);
        },
      }),
    ),
  ]);

  const aborted$ = new Observable<void>((subscriber) => onAbort(signal, () => subscriber.next()));
  await firstValueFrom(merge(merge(work$, ...watching).pipe(ignoreElements()), aborted$));
}
