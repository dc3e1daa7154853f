// Tuning for revision 0 of the firmware's speed loop, which boards flashed with an earlier release still run.

import type { DutyCurve } from '../../config/duty-curve.js';
import { countLength, dutyForSpin, isSingleChannel, type RobotModel } from '../../config/model.js';
import { motorForLoop, stallDuty } from '../../config/wheel-loop.js';
import { bySide, type Side } from '../../core/kinematics.js';
import type { Metres, RadiansPerSecond, Seconds } from '../../core/units.js';
import { type Gains, PERIOD } from './gains.js';

/** Revision 0's natural frequency in rad/s, with an encoder at least as fine as `FINE_COUNT`. */
const BANDWIDTH = 25;
const MIN_BANDWIDTH = { nominal: 6, calibrated: 5 };
const MAX_LAG: Seconds = 0.125;
/** The firmware's limit on the position error, which bounds its integral term. */
const MAX_POSITION_ERROR: Metres = 0.1;
const FINE_COUNT: Metres = 0.0002;
const DAMPING = 0.9;
/** How much faster than the loop its speed filter is. */
const FILTER_RATIO = 3;

/**
 * Pole placement. Revision 0 has no observer, and its error has the characteristic polynomial lag·s² + (1 +
 * speedGain)·s + positionGain. The loop is slowed for a coarse encoder, where each count would jolt the motor, and for
 * a single-channel one, where it would run away after braking a wheel into reverse.
 */
export function gainsOfRevision0(model: RobotModel, side: Side): Gains {
  const { lag } = model.motors[side];
  const fineness = isSingleChannel(model) ? 0 : Math.min(1, FINE_COUNT / (countLength(model, side) ?? 0));
  const bandwidth = Math.max(
    MIN_BANDWIDTH[model.calibrated ? 'calibrated' : 'nominal'],
    BANDWIDTH * Math.sqrt(fineness),
  );
  const positionGain = lag * bandwidth ** 2;
  // A wheel that jams at half speed must be reported as stalled, even if a saturated integral gives less than the usual
  // stall duty.
  const saturatedSpin =
    (positionGain * MAX_POSITION_ERROR + model.limits.speed / 2) / (model.wheelDiameter[side] / 2);
  return {
    stallDuty: Math.min(stallDuty(model, side), dutyForSpin(model.motors[side].forward, saturatedSpin)),
    speedGain: 2 * DAMPING * bandwidth * lag - 1,
    positionGain,
    smoothing: 1 - Math.exp(-FILTER_RATIO * bandwidth * PERIOD),
  };
}

/**
 * Revision 0 passes its feedback through the duty curve. A fast-decay H-bridge's curve is many times steeper at its
 * top, which makes the loop oscillate. So the board gets a curve that is linear above the speed limit, and a capped
 * lag.
 */
export function modelForRevision0(model: RobotModel): RobotModel {
  if (!model.ticksPerTurn) return model;
  const motors = bySide((side) => {
    const motor = motorForLoop(model, side);
    const limit = model.limits.speed / (model.wheelDiameter[side] / 2);
    return {
      forward: linearAbove(motor.forward, limit),
      backward: linearAbove(motor.backward, limit),
      lag: Math.min(model.motors[side].lag, MAX_LAG),
    };
  });
  return { ...model, motors };
}

function linearAbove(curve: DutyCurve, spin: RadiansPerSecond): DutyCurve {
  const duty = dutyForSpin(curve, spin);
  const deadBand = curve[0].duty;
  if (duty >= 1 || duty <= deadBand) return curve;
  const kept = curve.slice(0, -1).filter(({ speed }) => speed < spin);
  return [...kept, { duty: 1, speed: (spin * (1 - deadBand)) / (duty - deadBand) }];
}
