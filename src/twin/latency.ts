import { Observable, type OperatorFunction } from 'rxjs';
import type { Cancel, Clock } from '../core/clock.js';
import type { Random } from '../core/random.js';
import type { Seconds } from '../core/units.js';

/** A link's one-way delay. */
export interface Latency {
  readonly min: Seconds;
  /** A uniform random delay of up to this much is added. */
  readonly jitter: Seconds;
  readonly stalls: boolean;
}

export const USB: Latency = { min: 0.001, jitter: 0.003, stalls: false };
export const WIFI: Latency = { min: 0.005, jitter: 0.035, stalls: true };

const STALL = { min: 0.15, max: 0.3 };
const BETWEEN_STALLS = { min: 5, max: 15 };

/** A Wi-Fi radio's stalls. All of a device's links stall together, in both directions, and lose nothing. */
export class Radio {
  private from: Seconds;
  private until: Seconds;

  constructor(
    now: Seconds,
    private readonly random: Random,
  ) {
    // A run may begin at any point between two stalls.
    this.from = this.until = now - random.between(0, BETWEEN_STALLS.min);
  }

  /** `now`, or the end of the stall that it is in. */
  clearAt(now: Seconds): Seconds {
    while (this.until <= now) {
      this.from = this.until + this.random.between(BETWEEN_STALLS.min, BETWEEN_STALLS.max);
      this.until = this.from + this.random.between(STALL.min, STALL.max);
    }
    return now < this.from ? now : this.until;
  }
}

/** Delays one direction of a link by a varying time, without reordering. */
export function delayLine<T>(
  clock: Clock,
  { min, jitter, stalls }: Latency,
  random: Random,
  radio: Radio,
): OperatorFunction<T, T> {
  return (source$) =>
    new Observable<T>((subscriber) => {
      const waiting: { readonly due: Seconds; readonly item: T }[] = [];
      let cancel: Cancel | undefined;
      const deliverFirst = (): void => {
        const first = waiting.shift();
        if (waiting.length > 0) cancel = clock.at(waiting[0].due, deliverFirst);
        if (first) subscriber.next(first.item);
      };
      subscriber.add(() => cancel?.());
      return source$.subscribe((item) => {
        const sent = stalls ? radio.clearAt(clock.now()) : clock.now();
        const due = sent + min + random.between(0, jitter);
        if (waiting.push({ due, item }) === 1) cancel = clock.at(due, deliverFirst);
      });
    });
}
