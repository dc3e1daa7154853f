import { setImmediate as nextLoopTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Seconds } from '../../core/units.js';
import type { VirtualClock } from '../../core/virtual-clock.js';

/** Of virtual time. A move that a fault holds up must not keep sockets, timers and signals waiting. */
const BETWEEN_YIELDS: Seconds = 1;
/** The same, while it keeps to the wall clock. */
const BETWEEN_SLEEPS: Seconds = 0.04;

/**
 * Moves virtual time on only while robots have moves under way, and to the very event that ends one. Bots therefore think in no time at all,
 * and a run repeats exactly.
 */
export class Lockstep {
  private pumping: Promise<void> | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly clock: VirtualClock,
    private readonly robots: { readonly count: number; moving(): number },
    /** When only some robots have a move, how much wall time the others' players get to join in. */
    private readonly joinTimeout: Seconds,
    /** In times real time, or 0 for flat out. */
    private readonly speed: () => number,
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
        if (this.joinTimeout > 0 && this.robots.moving() < this.robots.count) await this.waitForOthers();
        const moving = this.robots.moving();
        await this.runUntil(() => moving === 0 || this.robots.moving() !== moving);
        await this.clock.advance(0);
      }
    } finally {
      this.pumping = undefined;
    }
  }

  private async runUntil(done: () => boolean): Promise<void> {
    for (;;) {
      const [began, beganMs] = [this.clock.now(), performance.now()];
      const slice = (): Seconds => (this.speed() > 0 ? BETWEEN_SLEEPS : BETWEEN_YIELDS);
      await this.clock.run(() => done() || this.clock.now() >= began + slice());
      if (done()) return;
      const dueMs = beganMs + (1000 * BETWEEN_SLEEPS) / (this.speed() || Infinity);
      await (dueMs > performance.now() ? sleep(Math.ceil(dueMs - performance.now())) : nextLoopTurn());
    }
  }

  private waitForOthers(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.joinTimeout * 1000);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
