import { type Clock, sleep, WallClock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { VirtualClock } from '../core/virtual-clock.js';

/** Runs the clock until `work` settles. */
export async function runUntilSettled<T>(
  clock: VirtualClock,
  work: Promise<T>,
  between: () => Promise<void> | undefined = breather(),
): Promise<T> {
  let settled = false;
  const settle = (): void => {
    settled = true;
  };
  work.then(settle, settle);
  // Promises settle only between turns of this loop, so it goes in short slices.
  while (!settled) {
    await clock.advance(0.01);
    await between();
  }
  return work;
}

/** Now and then yields to the event loop, where signals are handled. */
function breather(): () => Promise<void> | undefined {
  let slices = 0;
  return () => (++slices % 100 === 0 ? new Promise((resolve) => setImmediate(resolve)) : undefined);
}

/**
 * Moves virtual time on only while robots have moves under way. Bots therefore think in no time at all,
 * and a run repeats exactly.
 */
export class TimePump {
  private pumping: Promise<void> | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly clock: VirtualClock,
    private readonly robots: { readonly count: number; moving(): number },
    /** When only some robots have a move, how much wall time the others' players get to join in. */
    private readonly patience: Seconds,
  ) {}

  /** To be called after a move has begun. */
  prime(): void {
    if (this.robots.moving() === this.robots.count) this.wake?.();
    this.pumping ??= this.pump();
  }

  async idle(): Promise<void> {
    this.wake?.();
    await this.pumping;
  }

  private async pump(): Promise<void> {
    // Lets the caller begin every seat's move before time starts.
    await Promise.resolve();
    try {
      while (this.robots.moving() > 0) {
        if (this.patience > 0 && this.robots.moving() < this.robots.count) await this.waitForOthers();
        const moving = this.robots.moving();
        await this.clock.run(() => moving === 0 || this.robots.moving() !== moving);
        await this.clock.advance(0);
      }
    } finally {
      this.pumping = undefined;
    }
  }

  private waitForOthers(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.patience * 1000);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Waits for `work`, which on a virtual clock needs somebody to move time on. */
export function passTime<T>({ clock }: { readonly clock: Clock }, work: Promise<T>): Promise<T> {
  return clock instanceof VirtualClock ? runUntilSettled(clock, work) : work;
}

/** The same, but no faster than the wall clock, for when a person takes part. */
export async function passRealTime<T>({ clock }: { readonly clock: Clock }, work: Promise<T>): Promise<T> {
  if (!(clock instanceof VirtualClock)) return work;
  const wall = new WallClock();
  const start = clock.now();
  return runUntilSettled(clock, work, () => sleep(wall, clock.now() - start - wall.now()));
}
