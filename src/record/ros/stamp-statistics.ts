import type { Seconds } from '../../core/units.js';
import { type Header, stampOf } from './messages.js';

/**
 * Messages may arrive out of order by this much. A stamp that goes farther back means that the sender's clock was
 * reset.
 */
const MAX_DISORDER: Seconds = 1;
/**
 * A stamp that jumps this far ahead of the recorder's clock also means a reset, as when a board with no real-time clock
 * first syncs.
 */
const MAX_JUMP: Seconds = 30;

/** Statistics of one topic's header stamps, from which to judge whether they can be used as times. */
export class StampStatistics {
  /** The smallest delay from stamp to receipt, which is the offset between the two clocks plus the least latency. */
  leastDelay = Infinity;
  private first: Seconds | undefined;
  private latest = -Infinity;
  private lastDelay = -Infinity;
  private wasReset = false;

  add(header: Header, logTime: Seconds): void {
    const stamp = stampOf(header);
    const delay = logTime - stamp;
    this.leastDelay = Math.min(this.leastDelay, delay);
    this.wasReset ||= stamp < this.latest - MAX_DISORDER || delay < this.lastDelay - MAX_JUMP;
    this.lastDelay = delay;
    this.first ??= stamp;
    this.latest = Math.max(this.latest, stamp);
  }

  /** Whether the stamps increase, with no reset of their clock. */
  get areIncreasing(): boolean {
    return !this.wasReset && this.latest !== this.first;
  }
}
