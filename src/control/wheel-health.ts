import { type RobotModel, steadySpin } from '../config/model.js';
import { stallDuty } from '../config/wheel-loop.js';
import { bySide, SIDES, type Side } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import type { Seconds } from '../core/units.js';
import { wheelReversed, wheelStalled } from '../core/wheel-problems.js';

/** Of top speed. A wheel that its duty should have taken this fast has had time to turn round. */
const SURELY_TURNING = 0.35;
/** How much time under a sure duty is gathered before a wheel is judged. */
const EVIDENCE: Seconds = 0.3;
const LONGEST_GAP: Seconds = 0.1;
/** Counted travel, as a share of what was expected. */
const STILL = 0.03;
const BACKWARD = -0.4;

/**
 * Notices a wheel that does not count as it is driven. A board does so too, but only when pushed one way for a
 * while, and a robot that is steered by a bad encoder is thrown to and fro. This adds up all the pushes.
 */
export class WheelHealth {
  /** The cause and the fix. It does not clear. */
  problem: string | undefined;
  private readonly wheels = bySide(() => ({ spin: 0, time: 0, expected: 0, counted: 0, moved: 0 }));
  private last: WheelSample | undefined;

  constructor(private readonly model: RobotModel) {}

  /** Whether the evidence so far, though too little to judge by, is against a wheel. */
  get suspectsFault(): boolean {
    return SIDES.some((side) => this.wheels[side].counted < STILL * this.wheels[side].expected);
  }

  take(sample: WheelSample): void {
    const { last } = this;
    this.last = sample;
    if (!last?.travel || !sample.travel) return;
    const elapsed = sample.time - last.time;
    for (const side of SIDES) {
      if (elapsed > LONGEST_GAP) this.wheels[side].spin = 0;
      else this.add(side, last.duty[side], sample.travel[side] - last.travel[side], elapsed);
    }
  }

  private add(side: Side, duty: number, travel: number, elapsed: Seconds): void {
    const motor = this.model.motors[side];
    const wheel = this.wheels[side];
    // The real dead band may be far wider than the model's, so a lesser duty is not expected to turn the wheel.
    const sure = Math.abs(duty) >= stallDuty(this.model, side);
    wheel.spin += ((sure ? steadySpin(motor, duty) : 0) - wheel.spin) * Math.min(1, elapsed / motor.lag);
    const surely = SURELY_TURNING * motor.forward[motor.forward.length - 1].speed;
    if (!sure || Math.sign(duty) * wheel.spin < surely) return;
    wheel.time += elapsed;
    wheel.expected += (Math.abs(wheel.spin) * elapsed * this.model.wheelDiameter[side]) / 2;
    wheel.counted += Math.sign(wheel.spin) * travel;
    wheel.moved += Math.abs(travel);
    if (wheel.time < EVIDENCE) return;
    if (wheel.moved < STILL * wheel.expected) this.problem ??= wheelStalled(side);
    else if (wheel.counted < BACKWARD * wheel.expected) this.problem ??= wheelReversed(side);
    wheel.time = wheel.expected = wheel.counted = wheel.moved = 0;
  }
}
