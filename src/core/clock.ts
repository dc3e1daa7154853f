import { Observable, take } from 'rxjs';
import type { Seconds } from './units.js';

/** A timer that fires this close to its deadline polls until the deadline, and does not sleep again. */
const POLL_WITHIN: Seconds = 0.0005;

export type Cancel = () => void;

/** Time is injected everywhere, so the same code runs on the wall clock and on a virtual one. */
export interface Clock {
  now(): Seconds;
  /** Runs `task` once at `time`, or as soon as possible if that has passed. Never runs it in this call. */
  at(time: Seconds, task: () => void): Cancel;
}

export class WallClock implements Clock {
  private readonly epoch = performance.now();

  now(): Seconds {
    return (performance.now() - this.epoch) / 1000;
  }

  at(time: Seconds, task: () => void): Cancel {
    // Node's timers can fire over a millisecond early, and setting another would then make this one late.
    let poll: NodeJS.Immediate | undefined;
    const runIfDue = (): void => {
      const remaining = time - this.now();
      if (remaining <= 0) task();
      else if (remaining < POLL_WITHIN) poll = setImmediate(runIfDue);
      else timer = wait();
    };
    const wait = (): NodeJS.Timeout =>
      setTimeout(runIfDue, Math.min(2 ** 31 - 1, Math.max(0, (time - this.now()) * 1000)));
    let timer = wait();
    return () => {
      clearTimeout(timer);
      clearImmediate(poll);
    };
  }
}

/** Emits the time once each period. Deadlines are absolute, so nothing drifts, and missed ones are skipped. */
export function every(clock: Clock, period: Seconds): Observable<Seconds> {
  return new Observable<Seconds>((subscriber) => {
    const start = clock.now();
    let count = 1;
    const tick = (): void => {
      const now = clock.now();
      count = Math.max(count + 1, Math.ceil((now - start) / period));
      cancel = clock.at(start + count * period, tick);
      subscriber.next(now);
    };
    let cancel = clock.at(start + period, tick);
    return () => cancel();
  });
}

/** Like `every`, but it also emits at once. */
export function nowAndEvery(clock: Clock, period: Seconds): Observable<Seconds> {
  return new Observable<Seconds>((subscriber) => {
    subscriber.next(clock.now());
    return subscriber.closed ? undefined : every(clock, period).subscribe(subscriber);
  });
}

/** Emits the time once, after `wait`. */
export function after(clock: Clock, wait: Seconds): Observable<Seconds> {
  return every(clock, wait).pipe(take(1));
}

export function sleep(clock: Clock, duration: Seconds): Promise<void> {
  return new Promise((resolve) => clock.at(clock.now() + duration, resolve));
}
