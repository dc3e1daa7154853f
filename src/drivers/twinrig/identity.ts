import { firstValueFrom, ignoreElements, map, merge, mergeMap, type Observable, takeUntil, tap } from 'rxjs';
import { after, type Clock, nowAndEvery } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { decode, encode, type MessageOf } from '../../protocol/codec.js';
import { Deframer } from '../../protocol/framing.js';

/** An Uno is silent for up to two seconds after its port opens. */
export const BOOT_TIME: Seconds = 3;
const HELLO_PERIOD: Seconds = 0.25;

/** The id stored in a board, or undefined if twinrig's firmware does not answer. `hello` changes nothing on a board. */
export function askIdentity(link: Link, clock: Clock, timeout: Seconds): Promise<string | undefined> {
  const id$ = answers(link, clock, timeout).pipe(map(({ id }) => Buffer.from(id).toString()));
  return firstValueFrom(id$, { defaultValue: undefined });
}

/** The revision of a board's speed loop, or undefined if nothing answers. */
export function askRevision(link: Link, clock: Clock, timeout: Seconds): Promise<number | undefined> {
  const revision$ = answers(link, clock, timeout).pipe(map(({ revision = 0 }) => revision));
  return firstValueFrom(revision$, { defaultValue: undefined });
}

/** How long an answer takes, or `timeout` if none comes. */
export function timeToAnswer(link: Link, clock: Clock, timeout: Seconds): Promise<Seconds> {
  const askedAt = clock.now();
  // The time is read as the answer arrives, since a virtual clock has moved on by the time that a promise resolves.
  const taken$ = answers(link, clock, timeout).pipe(map(() => clock.now() - askedAt));
  return firstValueFrom(taken$, { defaultValue: timeout });
}

function answers(link: Link, clock: Clock, timeout: Seconds): Observable<MessageOf<'identity'>> {
  const asking$ = nowAndEvery(clock, HELLO_PERIOD).pipe(
    tap(() => link.send(encode({ kind: 'hello' }))),
    ignoreElements(),
  );
  return merge(identitiesOn(link), asking$).pipe(takeUntil(after(clock, timeout)));
}

function identitiesOn(link: Link): Observable<MessageOf<'identity'>> {
  const deframer = new Deframer();
  return link.bytes$.pipe(
    mergeMap((bytes) => deframer.push(bytes).map(decode)),
    mergeMap((message) => (message?.kind === 'identity' ? [message] : [])),
  );
}
