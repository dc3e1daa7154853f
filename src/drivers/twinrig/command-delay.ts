import { MovingMedian } from '../../core/moving-median.js';
import type { Seconds } from '../../core/units.js';
import { DEFAULT_TELEMETRY_MS } from '../../protocol/messages.js';

/** On average a command was accepted half a period before the report that echoes it. */
const ECHO_WAIT: Seconds = DEFAULT_TELEMETRY_MS / 2000;
const ECHOES = 9;
const MAX_UNECHOED = 200;

/**
 * How long commands take to reach a board, measured from the sequence numbers that its telemetry echoes. Reports are
 * timestamped as if they had the minimum delay, so this includes the rest of the round trip, in whichever direction.
 */
export class CommandDelay {
  private readonly unechoed: { readonly sequence: number; readonly time: Seconds }[] = [];
  private delays = new MovingMedian(ECHOES);

  /** The median of the last few. Undefined while none is known. */
  get value(): Seconds | undefined {
    const { value } = this.delays;
    return Number.isNaN(value) ? undefined : value;
  }

  sent(sequence: number, time: Seconds): void {
    if (this.unechoed.push({ sequence, time }) > MAX_UNECHOED) this.unechoed.shift();
  }

  echoed(sequence: number, reportedAt: Seconds): void {
    const index = this.unechoed.findIndex((command) => command.sequence === sequence);
    if (index < 0) return;
    const delay = Math.max(0, reportedAt - ECHO_WAIT - this.unechoed[index].time);
    this.unechoed.splice(0, index + 1);
    this.delays.add(delay);
  }

  /**
   * Discards the estimate after a command has expired in flight. Late commands are never echoed, so it would be too
   * low.
   */
  forget(): void {
    this.delays = new MovingMedian(ECHOES);
  }
}
