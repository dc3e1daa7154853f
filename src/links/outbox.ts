import type { Cancel, Clock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';

const WRITE_TIMEOUT: Seconds = 0.04;
const MAX_WAITING_BYTES = 4096;

/**
 * Feeds a port one write at a time. Frames sent during a write follow it at once, in order. If a write gets stuck, they
 * are dropped, as is every frame until it finishes: a stale command must never arrive late.
 */
export class Outbox {
  private state: 'idle' | 'writing' | 'stuck' | 'closed' = 'idle';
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
    if (this.state === 'idle' || this.state === 'closed') return Promise.resolve();
    return new Promise((resolve) => this.whenFlushed.push(resolve));
  }

  close(): void {
    this.settle('closed');
  }

  private start(bytes: Buffer): void {
    this.state = 'writing';
    this.waiting = Buffer.alloc(0);
    // The timeout runs as two halves, with a turn of the event loop between them. After the process itself has stalled,
    // a single timer would fire before the write's callback, and a stop command could be dropped.
    this.afterHalfTimeout(() =>
      this.afterHalfTimeout(() => {
        this.state = 'stuck';
      }),
    );
    this.write(bytes, () => this.onWritten());
  }

  private onWritten(): void {
    if (this.state === 'closed') return;
    this.cancelStuckTimer?.();
    if (this.state === 'writing' && this.waiting.length > 0) this.start(this.waiting);
    else this.settle('idle');
  }

  private settle(state: 'idle' | 'closed'): void {
    this.state = state;
    this.cancelStuckTimer?.();
    for (const resolve of this.whenFlushed.splice(0)) resolve();
  }

  private afterHalfTimeout(task: () => void): void {
    this.cancelStuckTimer = this.clock.at(this.clock.now() + WRITE_TIMEOUT / 2, task);
  }
}
