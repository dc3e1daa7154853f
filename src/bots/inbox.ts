import { WallClock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';

/** Where a host waits for a bot's next answer, or for the news that none will come. */
export class Inbox<Answer> {
  private readonly clock = new WallClock();
  private delivered: { readonly answer: Answer } | undefined;
  private failure: string | undefined;
  private wake: (() => void) | undefined;

  get failed(): boolean {
    return this.failure !== undefined;
  }

  put(answer: Answer): void {
    if (this.failed) return;
    this.delivered = { answer };
    this.wake?.();
  }

  /** The first reason stands. An answer that came before it still counts. */
  fail(reason: string): void {
    this.failure ??= reason;
    this.wake?.();
  }

  /** Resolves once there is an answer or a failure. Past `limit`, the failure is `lateness()`. */
  arrival(limit: Seconds, lateness: () => string): Promise<void> {
    if (this.delivered !== undefined || this.failed) return Promise.resolve();
    return new Promise((resolve) => {
      const cancel = this.clock.at(this.clock.now() + limit, () => this.fail(lateness()));
      this.wake = () => {
        this.wake = undefined;
        cancel();
        resolve();
      };
    });
  }

  /** After `arrival`: the answer, or else the failure, thrown. */
  take(): Answer {
    const delivered = this.delivered;
    this.discard();
    if (delivered === undefined) throw new Error(this.failure);
    return delivered.answer;
  }

  discard(): void {
    this.delivered = undefined;
  }
}
