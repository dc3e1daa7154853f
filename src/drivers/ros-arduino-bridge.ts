import type { BoardSpec } from '../config/board-schema.js';
import { bySide, SIDES, type Wheels } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import { quote } from '../files/user-file.js';
import type { CountReport, Driver, DriverContext, Outage, PlainBoard } from '../plugins/driver.js';

/** The period of the sketch's PID loop, 1000 / 30 in whole milliseconds. Its speeds are in counts per frame. */
const FRAME: Seconds = 0.033;
const FULL_PWM = 255;
const POLL_PERIOD: Seconds = 0.02;
const REPLY_TIMEOUT: Seconds = 0.1;
const MAX_UNANSWERED = 2;
/** There is no checksum, so an unchanged command is repeated in case it was garbled. */
const REPEAT_PERIOD: Seconds = 0.1;
/** Counts that imply more than this many times the top speed come from noise or a reboot. */
const MAX_SPEED_RATIO = 3;
/** The sketch's default PID gains, and the top speed, in counts per frame, that they suit. */
const DEFAULT_PID = { Kp: 20, Kd: 12, Ko: 50, topRate: 120 };
/** The gains are rescaled for encoders whose top count rate is below this fraction of `topRate`. */
const COARSE_FRACTION = 0.75;
const STOP_COMMAND = 'm 0 0\r';
const ZERO: Wheels = { left: 0, right: 0 };
const NEVER = Number.NEGATIVE_INFINITY;

/** Drives a board that runs the ros_arduino_bridge sketch. It connects and reconnects by itself. */
export const rosArduinoBridge: Driver<BoardSpec> = {
  kind: 'driver',
  name: 'ros-arduino-bridge',
  watchdog: 2,
  connect: (context) => new RosArduinoBridgeBoard(context),
};

class RosArduinoBridgeBoard implements PlainBoard {
  private readonly rawPwm: boolean;
  private readonly stopLines: string;
  private readonly gains: string;
  private readonly rounding = new ErrorDiffusion();
  private previousLine = '';
  /** The last line that came in place of the counts. */
  private wrongAnswer: string | undefined;
  private refusesPwm = false;
  private askedAt: Seconds = NEVER;
  private unanswered = 0;
  private sent = { command: '', at: NEVER };
  private counts = ZERO;
  /** The board's last raw counters. Undefined while it is offline. */
  private last: CountReport | undefined;

  constructor(private readonly context: DriverContext<BoardSpec>) {
    this.rawPwm = context.options.rawPwm === true;
    // The leading carriage return terminates any partial line in the board's buffer.
    this.stopLines = this.rawPwm ? `\r${STOP_COMMAND}o 0 0\r` : `\r${STOP_COMMAND}`;
    this.gains = gainsFor(context.topCountRate);
    context.port.onLine((line) => this.receive(line));
    context.port.onReset(() => this.goOffline());
  }

  get outage(): Outage | undefined {
    if (this.last) return undefined;
    const mismatch = mismatchOf(this.wrongAnswer);
    if (mismatch) return { phase: 'faulted', problem: mismatch };
    if (!this.refusesPwm)
      return { phase: 'offline', problem: this.context.port.whyNoAnswer('ros_arduino_bridge', 57_600) };
    return { phase: 'faulted', problem: 'its sketch has no "o" command. Remove "rawPwm" from the rig file.' };
  }

  /** Replies do not identify their request, so only one request is ever outstanding. */
  tend(): void {
    const now = this.context.clock.now();
    if (now - this.askedAt < (this.unanswered > 0 ? REPLY_TIMEOUT : POLL_PERIOD) - 1e-6) return;
    if (this.unanswered++ >= MAX_UNANSWERED) {
      this.wrongAnswer = this.last ? undefined : this.previousLine;
      this.goOffline();
    }
    this.askedAt = now;
    this.context.port.send(this.last ? 'e\r' : `${this.stopLines}e\r`);
  }

  drive(wheels: Wheels): void {
    const { left, right } = this.rawPwm
      ? bySide((side) => Math.round(wheels[side] * FULL_PWM))
      : this.rounding.round(
          bySide((side) => wheels[side] * FRAME),
          this.context.clock.now(),
        );
    this.command(`${this.rawPwm ? 'o' : 'm'} ${left} ${right}\r`);
  }

  close(): void {
    this.context.port.send(this.stopLines);
  }

  private command(command: string): void {
    const now = this.context.clock.now();
    const due = command !== this.sent.command || (this.last && now - this.sent.at >= REPEAT_PERIOD);
    // The gains are sent at each start from rest, since a board that has rebooted is back on its defaults.
    const gains = this.sent.command === STOP_COMMAND && command !== STOP_COMMAND ? this.gains : '';
    if (due && this.context.port.send(gains + command)) this.sent = { command, at: now };
  }

  private goOffline(): void {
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
      // An implausible count is treated as no reply. If it persists, the board goes offline and counting starts again.
      if (!this.isPlausible(rolled, time - last.time)) return;
      this.counts = bySide((side) => this.counts[side] + rolled[side]);
    } else this.refusesPwm = this.rawPwm && this.previousLine.startsWith('Invalid');
    this.unanswered = 0;
    this.wrongAnswer = undefined;
    if (this.refusesPwm) return;
    this.last = { time, counts: counters };
    this.context.reportCounts({ time, counts: this.counts });
  }

  private isPlausible(rolled: Wheels, duration: Seconds): boolean {
    const { topCountRate = Number.POSITIVE_INFINITY } = this.context;
    return SIDES.every((side) => Math.abs(rolled[side]) <= 2 + MAX_SPEED_RATIO * topCountRate * duration);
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
 * The command that sets the PID gains, or nothing if the defaults will do. In each frame the sketch adds Kp/Ko of the
 * speed error to its PWM value, in integers. With coarse encoders that is slow or rounds to zero, so the gains are
 * scaled up.
 */
function gainsFor(topCountRate = Number.POSITIVE_INFINITY): string {
  const share = (topCountRate * FRAME) / DEFAULT_PID.topRate;
  if (share >= COARSE_FRACTION) return '';
  return `u ${Math.round(DEFAULT_PID.Kp / share)}:${Math.round(DEFAULT_PID.Kd / share)}:0:${DEFAULT_PID.Ko}\r`;
}

/** Rounds speeds to whole counts per frame by error diffusion, so that their mean is the speed that was asked. */
class ErrorDiffusion {
  private whole = ZERO;
  private error = ZERO;
  private roundedAt: Seconds = NEVER;

  round(rates: Wheels, now: Seconds): Wheels {
    const frames = Math.min(1, (now - this.roundedAt) / FRAME);
    this.roundedAt = now;
    if (rates.left === 0 && rates.right === 0) {
      this.whole = this.error = ZERO;
      return ZERO;
    }
    this.error = bySide((side) => this.error[side] + frames * (rates[side] - this.whole[side]));
    const due = bySide((side) => rates[side] + this.error[side]);
    const whole = bySide((side) => Math.round(due[side]));
    // Two zeros would reset the sketch's PID, and lose the duty that it has built up.
    const side = Math.abs(due.left) > Math.abs(due.right) ? 'left' : 'right';
    this.whole = whole.left === 0 && whole.right === 0 ? { ...whole, [side]: due[side] < 0 ? -1 : 1 } : whole;
    return this.whole;
  }
}
