import { firstValueFrom, ignoreElements, map, merge, mergeMap, type Observable, takeUntil, tap } from 'rxjs';
import { type Clock, every, nowAndEvery } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { decode, encode, type MessageOf } from '../../protocol/codec.js';
import { Deframer } from '../../protocol/framing.js';

/** An Uno is silent for up to two seconds after its port opens. */
export const BOOT_TIME: Seconds = 3;
const HELLO_PERIOD: Seconds = 0.25;

/** The id in a board's firmware, or undefined if nothing answers as ours. `hello` changes nothing on a board. */
export function askIdentity(link: Link, clock: Clock, patience: Seconds): Promise<string | undefined> {
  const id$ = answers(link, clock, patience).pipe(map(({ id }) => Buffer.from(id).toString()));
  return firstValueFrom(id$, { defaultValue: undefined });
}

/** The revision of a board's speed loop, or undefined if nothing answers. */
export function askRevision(link: Link, clock: Clock, patience: Seconds): Promise<number | undefined> {
  const revision$ = answers(link, clock, patience).pipe(map(({ revision = 0 }) => revision));
  return firstValueFrom(revision$, { defaultValue: undefined });
}

/** How long an answer takes, or `patience` if none comes. */
export function timeToAnswer(link: Link, clock: Clock, patience: Seconds): Promise<Seconds> {
  const askedAt = clock.now();
  // Read as the answer arrives: a virtual clock has moved on by the time that a promise is heard.
  const taken$ = answers(link, clock, patience).pipe(map(() => clock.now() - askedAt));
  return firstValueFrom(taken$, { defaultValue: patience });
}

function answers(link: Link, clock: Clock, patience: Seconds): Observable<MessageOf<'identity'>> {
  const asking$ = nowAndEvery(clock, HELLO_PERIOD).pipe(
    tap(() => link.send(encode({ kind: 'hello' }))),
    ignoreElements(),
  );
  return merge(identitiesOn(link), asking$).pipe(takeUntil(every(clock, patience)));
}

function identitiesOn(link: Link): Observable<MessageOf<'identity'>> {
  const deframer = new Deframer();
  return link.bytes$.pipe(
    mergeMap((bytes) => deframer.push(bytes).map(decode)),
    mergeMap((message) => (message?.kind === 'identity' ? [message] : [])),
  );
}
