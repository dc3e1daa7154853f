import type { Cancel, Clock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';

const STUCK_AFTER: Seconds = 0.04;
const MAX_WAITING_BYTES = 4096;

/**
 * Feeds a port one write at a time. Frames sent during a healthy write follow it at once, in order. When a
 * write sticks they are thrown away, as is every frame until it ends: an old command must never arrive late.
 */
export class Outbox {
  private state: 'idle' | 'writing' | 'stuck' | 'shut' = 'idle';
  private waiting: Buffer = Buffer.alloc(0);
  private cancelStuckTimer: Cancel | undefined;
  private readonly whenFlushed: (() => void)[] = [];

  constructor(
    private readonly write: (bytes: Buffer, done: () => void) => void,
    private readonly clock: Clock,
  ) {}

  send(frame: Uint8Array): boolean {
    if (this.state === 'idle') {
      this.start(Buffer.from(frame));
      return true;
    }
    if (this.state !== 'writing' || this.waiting.length + frame.length > MAX_WAITING_BYTES) return false;
    this.waiting = Buffer.concat([this.waiting, frame]);
    return true;
  }

  /** Resolves when no write is under way. */
  flushed(): Promise<void> {
    if (this.state === 'idle' || this.state === 'shut') return Promise.resolve();
    return new Promise((resolve) => this.whenFlushed.push(resolve));
  }

  shut(): void {
    this.rest('shut');
  }

  private start(bytes: Buffer): void {
    this.state = 'writing';
    this.waiting = Buffer.alloc(0);
    // Two halves, with a turn of the event loop between them. After the process itself has stalled, a
    // single timer would fire before the news that the write had finished, and a stop could be lost.
    this.afterHalfTheWait(() =>
      this.afterHalfTheWait(() => {
        this.state = 'stuck';
      }),
    );
    this.write(bytes, () => this.written());
  }

  private written(): void {
    if (this.state === 'shut') return;
    this.cancelStuckTimer?.();
    if (this.state === 'writing' && this.waiting.length > 0) this.start(this.waiting);
    else this.rest('idle');
  }

  private rest(state: 'idle' | 'shut'): void {
    this.state = state;
    this.cancelStuckTimer?.();
    for (const resolve of this.whenFlushed.splice(0)) resolve();
  }

  private afterHalfTheWait(task: () => void): void {
    this.cancelStuckTimer = this.clock.at(this.clock.now() + STUCK_AFTER / 2, task);
  }
}
