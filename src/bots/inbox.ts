import { WallClock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { MissedMove } from './hosted.js';

/**
 * A bot's answers, which its host awaits with a time limit. They are numbered, so that a late answer is never taken for
 * a later turn's.
 */
export class Inbox<Answer> {
  /** The number of the answer that is wanted next. */
  wanted = 0;
  private readonly clock = new WallClock();
  private readonly answers = new Map<number, Answer>();
  private received = 0;
  private lateInARow = 0;
  private failure: string | undefined;
  private wake: (() => void) | undefined;

  /** A bot fails when it has been late `lateLimit` times in a row. */
  constructor(private readonly lateLimit = 1) {}

  get failed(): boolean {
    return this.failure !== undefined;
  }

  get unread(): number {
    return this.answers.size;
  }

  put(answer: Answer, number: number = this.received++): void {
    if (this.failed || number < this.wanted) return;
    this.answers.set(number, answer);
    if (number === this.wanted) this.wake?.();
  }

  /** Marks the bot as failed. Only the first reason is kept, and answers that came before it can still be taken. */
  fail(reason: string): void {
    this.failure ??= reason;
    this.wake?.();
  }

  /** Resolves once there is an answer or a failure. After `limit` the bot fails with `timeoutReason()`. */
  arrival(limit: Seconds, timeoutReason: () => string): Promise<void> {
    return this.wait(limit, () => this.fail(timeoutReason()));
  }

  /** Waits for the next answer and takes it. A timeout within `lateLimit` rejects with a MissedMove. */
  async next(limit: Seconds): Promise<Answer> {
    await this.wait(limit, () => this.wake?.());
    if (this.answers.has(this.wanted) || this.failed) return this.take();
    const reason = noMoveWithin(limit);
    if (++this.lateInARow < this.lateLimit) {
      this.wanted++;
      throw new MissedMove(reason);
    }
    this.fail(this.lateLimit > 1 ? `${reason} (${this.lateLimit} turns in a row)` : reason);
    return this.take();
  }

  /** Call this after `arrival`. It returns the answer, or throws the failure. */
  take(): Answer {
    if (!this.answers.has(this.wanted)) throw new Error(this.failure);
    const answer = this.answers.get(this.wanted) as Answer;
    this.discard();
    return answer;
  }

  discard(): void {
    this.lateInARow = 0;
    this.answers.delete(this.wanted++);
  }

  private wait(limit: Seconds, onLate: () => void): Promise<void> {
    if (this.answers.has(this.wanted) || this.failed) return Promise.resolve();
    return new Promise((resolve) => {
      // If twinrig itself was blocked, the answer may be waiting in a pipe. Pipes are read after timers, so the timeout
      // waits for that.
      let finalCheck: NodeJS.Immediate | undefined;
      const cancel = this.clock.at(this.clock.now() + limit, () => {
        finalCheck = setImmediate(onLate);
      });
      this.wake = () => {
        this.wake = undefined;
        cancel();
        clearImmediate(finalCheck);
        resolve();
      };
    });
  }
}

export function noMoveWithin(limit: Seconds): string {
  return `made no move within ${limit} s`;
}
