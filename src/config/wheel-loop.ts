// The motor model that a wheel's speed controller uses, whether it runs on the board or on the host.

import { clamp } from '../core/geometry.js';
import { bySide, type Side } from '../core/kinematics.js';
import type { Duty, Metres, Seconds } from '../core/units.js';
import { bentCurve, type DutyCurve, speedAtFullDuty } from './duty-curve.js';
import { countLength, dutyForSpin, type MotorModel, type RobotModel } from './model.js';

/** An encoder is coarse if one count is at least this long, because most control steps then see no edge. */
const COARSE_COUNT: Metres = 0.001;
/**
 * An H-bridge that brakes between pulses gives a straight curve, and one that coasts gives a bent one. This is in
 * between.
 */
const INTERMEDIATE_BEND = 0.8;
/**
 * A coarse encoder is slow to reveal a sluggish wheel, so an uncalibrated motor's time constant is multiplied by this.
 */
const COARSE_LAG_FACTOR = 1.7;
/** The widest dead band to expect: a stiff gearbox on an H-bridge that coasts between pulses. */
const WIDEST_DEAD_BAND: Duty = 0.7;
const MIN_DUTY_SPAN: Duty = 0.01;

export function isCoarse(model: RobotModel, side: Side): boolean {
  return (countLength(model, side) ?? 0) >= COARSE_COUNT;
}

/**
 * The time constant at half speed, which matches `slopeOf`. With the longer one of a slow wheel, the loop's gain would
 * be too high and it would overshoot. The interpolation is logarithmic, as the time constant falls about exponentially
 * with duty.
 */
function lagAtHalfSpeed({ forward, fine, lag }: MotorModel): Seconds {
  const duty = dutyForSpin(forward, speedAtFullDuty(forward) / 2);
  const low = fine?.lags?.findLast((point) => point.duty <= duty);
  const high = fine?.lags?.find((point) => point.duty > duty);
  if (!low || !high) return lag;
  return Math.min(lag, low.lag * (high.lag / low.lag) ** ((duty - low.duty) / (high.duty - low.duty)));
}

/** The calibrated motor model, or else a middle guess that leaves the feedback the least to correct. */
export function motorForLoop(model: RobotModel, side: Side): MotorModel {
  const motor = model.motors[side];
  if (!model.ticksPerTurn) return motor;
  if (model.calibrated) return { ...motor, lag: lagAtHalfSpeed(motor) };
  const withIntermediateBend = (curve: DutyCurve): DutyCurve => {
    const top = speedAtFullDuty(curve);
    const shares = curve.map(({ speed }) => speed / top);
    return bentCurve(curve[0].duty, top, INTERMEDIATE_BEND, shares);
  };
  return {
    forward: withIntermediateBend(motor.forward),
    backward: withIntermediateBend(motor.backward),
    lag: motor.lag * (isCoarse(model, side) ? COARSE_LAG_FACTOR : 1),
  };
}

export function modelForLoop(model: RobotModel): RobotModel {
  return { ...model, motors: bySide((side) => motorForLoop(model, side)) };
}

/** The inverse motor gain, in duty per rad/s, over the lower half of a curve. */
export function slopeOf(curve: DutyCurve): number {
  const half = speedAtFullDuty(curve) / 2;
  return Math.max(MIN_DUTY_SPAN, dutyForSpin(curve, half) - curve[0].duty) / half;
}

/** A duty at which a free wheel is sure to break away: halfway from the end of its dead band to full duty. */
export function stallDuty({ motors, calibrated }: RobotModel, side: Side): Duty {
  const { forward, backward } = motors[side];
  return (1 + Math.max(forward[0].duty, backward[0].duty, calibrated ? 0 : WIDEST_DEAD_BAND)) / 2;
}

/**
 * How long `stallDuty` is given to turn or reverse a wheel. It is capped because a fault is reported only after two
 * windows.
 */
export function stallWindow({ motors }: RobotModel, side: Side): Seconds {
  return clamp(motors[side].lag, 0.2, 0.4);
}
