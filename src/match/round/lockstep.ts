import { setImmediate as nextLoopTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Seconds } from '../../core/units.js';
import type { VirtualClock } from '../../core/virtual-clock.js';

/**
 * The most virtual time that runs without yielding to the event loop, so that a move held up by a fault does not starve
 * sockets, timers and signals.
 */
const BETWEEN_YIELDS: Seconds = 1;
/** The same limit while virtual time is paced to the wall clock. */
const BETWEEN_SLEEPS: Seconds = 0.04;

/**
 * Advances virtual time only while robots have moves under way, and exactly to the event that ends one. Bots therefore
 * take no virtual time to think, and a run is repeatable.
 */
export class Lockstep {
  private running: Promise<void> | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly clock: VirtualClock,
    private readonly robots: { readonly count: number; moving(): number },
    /** When only some robots have a move, how long to wait on the wall clock for the other players' moves. */
    private readonly joinTimeout: Seconds,
    /** The speed as a multiple of real time, or 0 for as fast as possible. */
    private readonly speed: () => number,
  ) {}

  /** Call this after a move has begun, to set time running. */
  notifyMoveStarted(): void {
    if (this.robots.moving() === this.robots.count) this.wake?.();
    this.running ??= this.runWhileMoving();
  }

  async idle(): Promise<void> {
    this.wake?.();
    await this.running;
  }

  private async runWhileMoving(): Promise<void> {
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
      this.running = undefined;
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
