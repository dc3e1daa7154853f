import { type RobotModel, steadySpin } from '../config/model.js';
import { stallDuty } from '../config/wheel-loop.js';
import { bySide, SIDES, type Side } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { wheelReversed, wheelStalled } from '../core/wheel-problems.js';

/**
 * A wheel is checked only once its duty should have taken it to this share of top speed. It has had time to reverse
 * by then.
 */
const MIN_SPEED_SHARE = 0.35;
/** How much driven time is accumulated before a wheel is judged. */
const EVIDENCE_TIME: Seconds = 0.3;
const MAX_REPORT_GAP: Seconds = 0.1;
/** This and `REVERSED_RATIO` are thresholds on the counted travel, as a share of the expected travel. */
const STALLED_RATIO = 0.03;
const REVERSED_RATIO = -0.4;

/**
 * Detects a stalled wheel, or a dead or reversed encoder. The firmware does so too, but only under a sustained
 * duty, and a robot that is steered by a bad encoder keeps reversing. This check accumulates over reversals.
 */
export class WheelHealth {
  /** The cause and the fix. It does not clear. */
  problem: string | undefined;
  private readonly wheels = bySide(() => ({ spin: 0, time: 0, expected: 0, counted: 0, moved: 0 }));
  private last: WheelSample | undefined;

  constructor(private readonly model: RobotModel) {}

  /** Whether the evidence so far points to a fault, although there is too little of it for a verdict. */
  get suspectsFault(): boolean {
    return SIDES.some((side) => this.wheels[side].counted < STALLED_RATIO * this.wheels[side].expected);
  }

  take(sample: WheelSample): void {
    const { last } = this;
    this.last = sample;
    if (!last?.travel || !sample.travel) return;
    const elapsed = sample.time - last.time;
    for (const side of SIDES) {
      if (elapsed > MAX_REPORT_GAP) this.wheels[side].spin = 0;
      else this.add(side, last.duty[side], sample.travel[side] - last.travel[side], elapsed);
    }
  }

  private add(side: Side, duty: number, travel: number, elapsed: Seconds): void {
    const motor = this.model.motors[side];
    const wheel = this.wheels[side];
    // The real dead band may be far wider than the model's, so a lesser duty is not expected to turn the wheel.
    const isAboveStall = Math.abs(duty) >= stallDuty(this.model, side);
    wheel.spin +=
      ((isAboveStall ? steadySpin(motor, duty) : 0) - wheel.spin) * Math.min(1, elapsed / motor.lag);
    const minSpin = MIN_SPEED_SHARE * motor.forward[motor.forward.length - 1].speed;
    if (!isAboveStall || Math.sign(duty) * wheel.spin < minSpin) return;
    wheel.time += elapsed;
    wheel.expected += (Math.abs(wheel.spin) * elapsed * this.model.wheelDiameter[side]) / 2;
    wheel.counted += Math.sign(wheel.spin) * travel;
    wheel.moved += Math.abs(travel);
    if (wheel.time < EVIDENCE_TIME) return;
    if (wheel.moved < STALLED_RATIO * wheel.expected) this.problem ??= wheelStalled(side);
    else if (wheel.counted < REVERSED_RATIO * wheel.expected) this.problem ??= wheelReversed(side);
    wheel.time = wheel.expected = wheel.counted = wheel.moved = 0;
  }
}
