import type { BoardSpec } from '../config/board-schema.js';
import { bySide, SIDES, type Wheels } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import { quote } from '../files/user-file.js';
import type { CountReport, Driver, DriverContext, Outage, PlainBoard } from '../plugins/driver.js';

/** The sketch's speeds are counts for each run of its loop, which is every 1000 / 30 whole milliseconds. */
const FRAME: Seconds = 0.033;
const FULL_PWM = 255;
const POLL_EVERY: Seconds = 0.02;
const ANSWER_WITHIN: Seconds = 0.1;
const MOST_UNANSWERED = 2;
/** There is no checksum, so a command that stands is repeated in case it was garbled. */
const REPEAT_EVERY: Seconds = 0.1;
/** Counts that mean this many times the top speed are noise or a reboot. */
const IMPOSSIBLE_SPEED = 3;
/** The sketch's own gains, and a top speed in counts a frame for which they are good. */
const USUAL = { error: 20, change: 12, divisor: 50, topRate: 120 };
/** Encoders that count under this share of that are given gains of their own. */
const COARSE_SHARE = 0.75;
const REST = 'm 0 0\r';
const STILL: Wheels = { left: 0, right: 0 };
const NEVER = Number.NEGATIVE_INFINITY;

/** Drives a board that runs the ros_arduino_bridge sketch. It connects and reconnects by itself. */
export const rosArduinoBridge: Driver<BoardSpec> = {
  kind: 'driver',
  name: 'ros-arduino-bridge',
  watchdog: 2,
  connect: (context) => new Sketch(context),
};

class Sketch implements PlainBoard {
  private readonly rawPwm: boolean;
  private readonly halt: string;
  private readonly gains: string;
  private readonly rounding = new Rounding();
  private previousLine = '';
  /** What last came in place of the counts. */
  private wrongAnswer: string | undefined;
  private refusesPwm = false;
  private askedAt: Seconds = NEVER;
  private unanswered = 0;
  private sent = { command: '', at: NEVER };
  private counts = STILL;
  /** The board's own counters, while it is in touch. */
  private last: CountReport | undefined;

  constructor(private readonly context: DriverContext<BoardSpec>) {
    this.rawPwm = context.options.rawPwm === true;
    // The first return ends whatever half a line the board was left with.
    this.halt = this.rawPwm ? `\r${REST}o 0 0\r` : `\r${REST}`;
    this.gains = gainsFor(context.topCountRate);
    context.port.onLine((line) => this.receive(line));
    context.port.onReset(() => this.loseTouch());
  }

  get outage(): Outage | undefined {
    if (this.last) return undefined;
    const mismatch = mismatchOf(this.wrongAnswer);
    if (mismatch) return { phase: 'faulted', problem: mismatch };
    if (!this.refusesPwm)
      return { phase: 'offline', problem: this.context.port.whyNoAnswer('ros_arduino_bridge', 57_600) };
    return { phase: 'faulted', problem: 'its sketch has no "o" command. Remove "rawPwm" from the rig file.' };
  }

  /** Answers carry no mark of their question, so only one is ever awaited. */
  tend(): void {
    const now = this.context.clock.now();
    if (now - this.askedAt < (this.unanswered > 0 ? ANSWER_WITHIN : POLL_EVERY) - 1e-6) return;
    if (this.unanswered++ >= MOST_UNANSWERED) {
      this.wrongAnswer = this.last ? undefined : this.previousLine;
      this.loseTouch();
    }
    this.askedAt = now;
    this.context.port.send(this.last ? 'e\r' : `${this.halt}e\r`);
  }

  drive(wheels: Wheels): void {
    const { left, right } = this.rawPwm
      ? bySide((side) => Math.round(wheels[side] * FULL_PWM))
      : this.rounding.take(
          bySide((side) => wheels[side] * FRAME),
          this.context.clock.now(),
        );
    this.command(`${this.rawPwm ? 'o' : 'm'} ${left} ${right}\r`);
  }

  close(): void {
    this.context.port.send(this.halt);
  }

  private command(command: string): void {
    const now = this.context.clock.now();
    const due = command !== this.sent.command || (this.last && now - this.sent.at >= REPEAT_EVERY);
    // At each start, since a board that has restarted has its own gains again.
    const gains = this.sent.command === REST && command !== REST ? this.gains : '';
    if (due && this.context.port.send(gains + command)) this.sent = { command, at: now };
  }

  private loseTouch(): void {
    this.last = undefined;
    this.previousLine = '';
  }

  private receive(line: string): void {
    const counts = /^(-?\d{1,10}) (-?\d{1,10})$/.exec(line);
    if (counts && this.unanswered > 0) this.onCounts({ left: Number(counts[1]), right: Number(counts[2]) });
    this.previousLine = line;
  }

  private onCounts(counters: Wheels): void {
    const { last } = this;
    const time = Math.max(last?.time ?? NEVER, (this.askedAt + this.context.clock.now()) / 2);
    if (last) {
      const rolled = bySide((side) => (counters[side] - last.counts[side]) | 0);
      // Left unanswered, a jump that stays puts the board out of touch, and counting starts afresh.
      if (!this.isPossible(rolled, time - last.time)) return;
      this.counts = bySide((side) => this.counts[side] + rolled[side]);
    } else this.refusesPwm = this.rawPwm && this.previousLine.startsWith('Invalid');
    this.unanswered = 0;
    this.wrongAnswer = undefined;
    if (this.refusesPwm) return;
    this.last = { time, counts: counters };
    this.context.reportCounts({ time, counts: this.counts });
  }

  private isPossible(rolled: Wheels, duration: Seconds): boolean {
    const { topCountRate = Number.POSITIVE_INFINITY } = this.context;
    return SIDES.every((side) => Math.abs(rolled[side]) <= 2 + IMPOSSIBLE_SPEED * topCountRate * duration);
  }
}

/** Why a sketch that answers "e" with this line cannot be driven. */
function mismatchOf(answer = ''): string | undefined {
  if (answer.startsWith('Invalid Command'))
    return `its sketch answers ${quote(answer)} when asked for its encoders, so it was built with no motor control. Put "#define USE_BASE" at its top, choose its motor driver and encoders there, and upload it again.`;
  const numbers = answer.match(/-?\d+/g) ?? [];
  if (numbers.length <= 2 || /[^-\d\s]/.test(answer)) return undefined;
  return `its sketch answers "e" with ${numbers.length} counts (${quote(answer)}), where two are needed. Make it print only the left and the right, and take two speeds after "m".`;
}

/**
 * Each frame the sketch adds 20/50 of the speed error, in whole counts, to a whole PWM value. With coarse encoders that
 * is slow, or nothing. These gains give such a loop the speed of a usual one.
 */
function gainsFor(topCountRate = Number.POSITIVE_INFINITY): string {
  const share = (topCountRate * FRAME) / USUAL.topRate;
  if (share >= COARSE_SHARE) return '';
  return `u ${Math.round(USUAL.error / share)}:${Math.round(USUAL.change / share)}:0:${USUAL.divisor}\r`;
}

/** Whole counts a frame whose mean is the speed that was asked, by error diffusion. */
class Rounding {
  private whole = STILL;
  private owed = STILL;
  private takenAt: Seconds = NEVER;

  take(rates: Wheels, now: Seconds): Wheels {
    const frames = Math.min(1, (now - this.takenAt) / FRAME);
    this.takenAt = now;
    if (rates.left === 0 && rates.right === 0) {
      this.whole = this.owed = STILL;
      return STILL;
    }
    this.owed = bySide((side) => this.owed[side] + frames * (rates[side] - this.whole[side]));
    const due = bySide((side) => rates[side] + this.owed[side]);
    const whole = bySide((side) => Math.round(due[side]));
    // Two zeros would make the sketch drop the duty that it has built up.
    const side = Math.abs(due.left) > Math.abs(due.right) ? 'left' : 'right';
    this.whole = whole.left === 0 && whole.right === 0 ? { ...whole, [side]: due[side] < 0 ? -1 : 1 } : whole;
    return this.whole;
  }
}
