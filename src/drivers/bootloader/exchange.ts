import { takeUntil, takeWhile, tap } from 'rxjs';
import { after, type Clock } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';

/** Sends a request, and returns the next `length` bytes received, or fewer on a timeout. */
export type Exchange = (request: readonly number[], length: number) => Promise<Buffer>;

/** Each call rejects with `OutOfSync` unless the reply is complete and well formed. Addresses are in bytes. */
export interface Bootloader {
  sync(): Promise<unknown>;
  signature(): Promise<Buffer>;
  /**
   * Pages must be written in order from address 0: the Mega's bootloader erases them in sequence, whatever address it
   * is given.
   */
  writePage(address: number, bytes: Uint8Array): Promise<unknown>;
  readPage(address: number, length: number): Promise<Buffer>;
  /** Starts the program. */
  leave(): Promise<unknown>;
}

export class OutOfSync extends Error {}

export function exchangeOver(link: Link, clock: Clock, timeout: Seconds): Exchange {
  return (request, length) =>
    new Promise((resolve) => {
      const received: number[] = [];
      const answer$ = link.bytes$.pipe(
        tap((bytes) => received.push(...bytes)),
        takeWhile(() => received.length < length),
        takeUntil(after(clock, timeout)),
      );
      answer$.subscribe({ complete: () => resolve(Buffer.from(received.slice(0, length))) });
      link.send(Uint8Array.from(request));
    });
}
