import { clamp } from '../../core/geometry.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import type { Duty, Seconds } from '../../core/units.js';
import type { Board, BoardInputs } from '../board.js';

const FRAME_MS = 33;
const AUTO_STOP_MS = 2000;
const FULL_PWM = 255;
const MAX_LINE_LENGTH = 64;
const STILL: Wheels = { left: 0, right: 0 };

/** Simulates the ros_arduino_bridge sketch, for the commands that twinrig sends. */
export class RosArduinoBridgeStandIn implements Board {
  private pwm = STILL;
  /** At first the sketch's defaults. The integral gain is left out, since it is always zero. */
  private gains = { error: 20, change: 12, divisor: 50 };
  /** In counts a frame, while the speed loop runs. */
  private target: Wheels | undefined;
  private lastRate = STILL;
  private frameCounts: Wheels | undefined;
  private bootCounts: Wheels | undefined;
  private unread = '';
  private millis = 0;
  private nextFrame = FRAME_MS;
  private commandedAt = 0;

  /** `rawPwm` is whether it is a fork with the `o` command. */
  constructor(private readonly rawPwm: boolean) {}

  get duty(): Wheels<Duty> {
    return bySide((side) => this.pwm[side] / FULL_PWM);
  }

  receive(bytes: Uint8Array): void {
    this.unread += Buffer.from(bytes).toString('latin1');
  }

  run(duration: Seconds, { ticks }: BoardInputs): Uint8Array | undefined {
    this.millis += Math.round(duration * 1000);
    this.bootCounts ??= ticks;
    const { bootCounts } = this;
    const counts = bySide((side) => (ticks[side] - bootCounts[side]) | 0);
    const lines = this.unread.split('\r');
    this.unread = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    const answers = lines.map((line) => `${this.execute(line, counts)}\r\n`).join('');
    for (; this.millis > this.nextFrame; this.nextFrame += FRAME_MS) this.regulate(counts);
    if (this.millis - this.commandedAt > AUTO_STOP_MS) this.hold(STILL);
    return answers === '' ? undefined : Buffer.from(answers, 'latin1');
  }

  private execute(line: string, counts: Wheels): string {
    const [word, ...values] = line.split(' ');
    const [left = 0, right = 0] = values.map((value) => Number.parseInt(value, 10) || 0);
    const letter = word.at(-1);
    if (letter === 'e') return `${counts.left} ${counts.right}`;
    if (letter === 'u') {
      const [error, change, , divisor] = (values[0] ?? '').split(':').map(Number);
      if (divisor) this.gains = { error, change, divisor };
      return 'OK';
    }
    if (letter !== 'm' && !(letter === 'o' && this.rawPwm)) return 'Invalid Command';
    this.commandedAt = this.millis;
    if (letter === 'm' && (left !== 0 || right !== 0)) {
      if (!this.target) this.pwm = STILL;
      this.target = { left, right };
    } else this.hold({ left, right });
    return 'OK';
  }

  private hold(pwm: Wheels): void {
    this.pwm = bySide((side) => clamp(pwm[side], -FULL_PWM, FULL_PWM));
    this.target = undefined;
    this.lastRate = STILL;
  }

  /** The sketch's incremental PID: each frame adds to the last output, in integer arithmetic. */
  private regulate(counts: Wheels): void {
    const { target, gains, frameCounts = counts } = this;
    this.frameCounts = counts;
    if (!target) return;
    const rate = bySide((side) => counts[side] - frameCounts[side]);
    const pwm = { ...this.pwm };
    for (const side of SIDES) {
      const correction =
        gains.error * (target[side] - rate[side]) - gains.change * (rate[side] - this.lastRate[side]);
      pwm[side] = clamp(pwm[side] + Math.trunc(correction / gains.divisor), -FULL_PWM, FULL_PWM);
    }
    this.pwm = pwm;
    this.lastRate = rate;
  }
}
