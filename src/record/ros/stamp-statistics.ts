import type { Seconds } from '../../core/units.js';
import { type Header, stampOf } from './messages.js';

/** Messages may overtake each other by this much. A stamp that is farther back is from a clock that was set. */
const DISORDER: Seconds = 1;
/** So is one that gains this much on the recorder's clock at once, as when a board with no clock first finds the network. */
const LEAP: Seconds = 30;

/** What a stream's stamps are worth. */
export class StampStatistics {
  /** From stamp to receipt: the sender's clock's offset from the recorder's, and the quickest delivery. */
  leastDelay = Infinity;
  private first: Seconds | undefined;
  private latest = -Infinity;
  private lastDelay = -Infinity;
  private wasSet = false;

  add(header: Header, logTime: Seconds): void {
    const stamp = stampOf(header);
    const delay = logTime - stamp;
    this.leastDelay = Math.min(this.leastDelay, delay);
    this.wasSet ||= stamp < this.latest - DISORDER || delay < this.lastDelay - LEAP;
    this.lastDelay = delay;
    this.first ??= stamp;
    this.latest = Math.max(this.latest, stamp);
  }

  get advance(): boolean {
    return !this.wasSet && this.latest !== this.first;
  }
}
