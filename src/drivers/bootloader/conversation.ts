import { takeUntil, takeWhile, tap } from 'rxjs';
import { after, type Clock } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';

/** Sends a request, and gives the first `length` bytes that follow it, or fewer if they do not come in time. */
export type Ask = (request: readonly number[], length: number) => Promise<Buffer>;

/** Each call rejects with `OutOfStep` unless the answer is whole and well-formed. Addresses are in bytes. */
export interface Bootloader {
  sync(): Promise<unknown>;
  signature(): Promise<Buffer>;
  /** In order from address 0, since the Mega's bootloader erases the next page whichever is written. */
  writePage(address: number, bytes: Uint8Array): Promise<unknown>;
  readPage(address: number, length: number): Promise<Buffer>;
  /** Starts the program. */
  leave(): Promise<unknown>;
}

export class OutOfStep extends Error {}

export function askOver(link: Link, clock: Clock, patience: Seconds): Ask {
  return (request, length) =>
    new Promise((resolve) => {
      const heard: number[] = [];
      const answer$ = link.bytes$.pipe(
        tap((bytes) => heard.push(...bytes)),
        takeWhile(() => heard.length < length),
        takeUntil(after(clock, patience)),
      );
      answer$.subscribe({ complete: () => resolve(Buffer.from(heard.slice(0, length))) });
      link.send(Uint8Array.from(request));
    });
}
