import { bySide, SIDES, type Wheels } from '../core/kinematics.js';
import type { Seconds, Volts } from '../core/units.js';
import type { CountReport, DriverContext, Outage, PlainBoard } from '../plugins/driver.js';

/** A firmware's protocol of text lines. Each line that is sent must include its line ending. */
export interface LineProtocol {
  /** The line that sets both motors: duties from -1 to 1, or counts a second for a speed loop. */
  drive(wheels: Wheels): string;
  /** The line that asks for a reading. Leave it out for a board that sends 20 or more a second unasked. */
  readonly poll?: string;
  /** What a line from the board says, or undefined for any other line. `{}` says only that it is alive. */
  read(line: string): BoardReading | undefined;
  /** The width at which the board's counters wrap. The default is 32. */
  readonly counterBits?: 8 | 16 | 32;
}

export interface BoardReading {
  /** The encoders' running totals, as the board has them. */
  readonly counts?: Wheels;
  readonly battery?: Volts;
  /** Whether an emergency-stop switch is pressed. */
  readonly stopPressed?: boolean;
}

/**
 * In each period the board is polled and its command is repeated, which feeds its watchdog and replaces a garbled line.
 */
const POLL_PERIOD: Seconds = 0.02;
/** The timeout is counted in polls, so that a pause of the host is not blamed on the board. */
const MAX_UNANSWERED = 7;
/** Counts that imply more than this many times the top speed come from noise or a reboot. */
const MAX_SPEED_RATIO = 2;
/** The allowance for jitter in the arrival of lines. */
const JITTER: Seconds = 0.05;
/** Readings that are closer together than this give no usable speed. */
const MIN_REPORT_INTERVAL: Seconds = 0.005;
const NEVER = Number.NEGATIVE_INFINITY;

/** A board that is polled for lines. It is offline while it gives no readings, and its counts survive wraps and reboots. */
export function lineBoard(context: DriverContext<unknown>, protocol: LineProtocol): PlainBoard {
  return new LineBoard(context, protocol);
}

class LineBoard implements PlainBoard {
  battery: Volts | undefined;
  stopPressed: boolean | undefined;

  private isOnline = false;
  private unanswered = 0;
  private polledAt: Seconds = NEVER;
  private sent: string | undefined;
  private counts: Wheels = { left: 0, right: 0 };
  /** The board's last raw counters. Undefined while it is offline. */
  private last: CountReport | undefined;
  /** When counts last arrived, even implausible ones, so that a jump does not become plausible by being repeated. */
  private countsReceivedAt: Seconds = NEVER;
  private reportedAt: Seconds = NEVER;
  /** The stop command. It is built in advance, so that the motors stop even if the protocol's `drive` throws later. */
  private readonly stopLine: string;

  constructor(
    private readonly context: DriverContext<unknown>,
    private readonly protocol: LineProtocol,
  ) {
    this.stopLine = protocol.drive({ left: 0, right: 0 });
    if (typeof this.stopLine !== 'string') throw 'the "drive" of its lineBoard must return a line of text';
    context.port.onReset(() => this.goOffline());
    context.port.onLine((line) => this.onReading(protocol.read(line)));
  }

  get outage(): Outage | undefined {
    return this.isOnline ? undefined : { phase: 'offline', problem: this.context.port.whyNoAnswer() };
  }

  tend(): void {
    const { clock, port, reportCounts } = this.context;
    if (this.last && this.last.time - this.reportedAt >= MIN_REPORT_INTERVAL) {
      this.reportedAt = this.last.time;
      reportCounts({ time: this.last.time, counts: this.counts });
    }
    if (clock.now() - this.polledAt < 0.75 * POLL_PERIOD) return;
    this.polledAt = clock.now();
    this.sent = undefined;
    // Skip the poll when going offline, so that the host sees the outage and disarms before a reply can end it.
    if (++this.unanswered > MAX_UNANSWERED && this.isOnline) this.goOffline();
    else if (this.protocol.poll !== undefined) port.send(this.protocol.poll);
  }

  drive(wheels: Wheels): void {
    const line = wheels.left === 0 && wheels.right === 0 ? this.stopLine : this.protocol.drive(wheels);
    if (line !== this.sent && this.context.port.send(line)) this.sent = line;
  }

  /**
   * Stops the motors. The line is sent twice, since the first may only terminate a partial line in the board's buffer.
   */
  close(): void {
    this.context.port.send(this.stopLine + this.stopLine);
  }

  private goOffline(): void {
    this.isOnline = false;
    this.last = undefined;
  }

  private onReading(reading: BoardReading | undefined): void {
    if (!reading) return;
    this.battery = reading.battery ?? this.battery;
    this.stopPressed = reading.stopPressed ?? this.stopPressed;
    const { topCountRate } = this.context;
    // An implausible count is treated as no reply. If it persists, the board goes offline and counting starts again.
    if (topCountRate !== undefined && !(reading.counts && this.accumulate(reading.counts, topCountRate)))
      return;
    this.isOnline = true;
    this.unanswered = 0;
  }

  /** Accumulates the change in the counters. Returns false, and adds nothing, if it is implausibly large. */
  private accumulate(counters: Wheels, topRate: number): boolean {
    if (!SIDES.every((side) => Number.isFinite(counters[side]))) return false;
    const time = this.context.clock.now() - this.context.linkDelay;
    const { last = { time, counts: counters } } = this;
    const spareBits = 32 - (this.protocol.counterBits ?? 32);
    const rolled = bySide((side) => ((counters[side] - last.counts[side]) << spareBits) >> spareBits);
    const maxCounts =
      2 + MAX_SPEED_RATIO * topRate * (Math.min(time - this.countsReceivedAt, time - last.time) + JITTER);
    this.countsReceivedAt = time;
    if (SIDES.some((side) => Math.abs(rolled[side]) > maxCounts)) return false;
    this.counts = bySide((side) => this.counts[side] + rolled[side]);
    this.last = { time, counts: { ...counters } };
    return true;
  }
}
