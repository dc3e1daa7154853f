import type { DutyCurve } from '../../config/duty-curve.js';
import { countLength, dutyForSpin, isSingleChannel, type RobotModel } from '../../config/model.js';
import { isCoarse, motorForLoop, stallDuty } from '../../config/wheel-loop.js';
import { bySide, type Side } from '../../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond, RadiansPerSecond, Seconds } from '../../core/units.js';
import { CONTROL_PERIOD_MS } from '../../protocol/messages.js';

/** Of a board's speed loop, as firmware-protocol/README.md defines them. */
export interface Gains {
  readonly speedGain: number;
  /** Per second. */
  readonly positionGain: number;
  /** The weight of one period's measurement. */
  readonly smoothing: number;
  readonly stallDuty: Duty;
}

const PERIOD: Seconds = CONTROL_PERIOD_MS / 1000;
/** In rad/s: where the loop's gain falls to one, and below which its integral leads. */
const FINE = { crossover: 28, integral: 6 };
const COARSE = { crossover: 13, integral: 2.5 };
/** The speed filter's time constant is that of one count at this speed, and a little more. */
const FILTERED_SPEED: MetresPerSecond = 0.25;
const LEAST_FILTER: Seconds = 0.003;

/** Above 1 ÷ lag a motor is an integrator, so the speed gain is the crossover times the lag. */
export function gainsOf(model: RobotModel, side: Side): Gains {
  const { crossover, integral } = isCoarse(model, side) ? COARSE : FINE;
  const speedGain = crossover * model.motors[side].lag;
  const filter = LEAST_FILTER + (countLength(model, side) ?? 0) / FILTERED_SPEED;
  return {
    speedGain,
    positionGain: (1 + speedGain) * integral,
    smoothing: PERIOD / (PERIOD + filter),
    stallDuty: stallDuty(model, side),
  };
}

/** Revision 0's natural frequency in rad/s, with an encoder at least as fine as `FINE_COUNT`. */
const BANDWIDTH = 25;
const SLOWEST_BANDWIDTH = { nominal: 6, calibrated: 5 };
const LONGEST_LAG: Seconds = 0.125;
const MOST_BEHIND: Metres = 0.1;
const FINE_COUNT: Metres = 0.0002;
const DAMPING = 0.9;
/** How much faster than the loop its speed filter is. */
const FILTER_RATIO = 3;

/**
 * Revision 0 has no observer, and its error obeys lag·s² + (1 + speedGain)·s + positionGain, whose roots are placed
 * here. Its loop is slow on a coarse encoder, where each count would jolt the motor, and on one channel, where it
 * runs away once it has braked a wheel into reverse.
 */
export function gainsOfRevision0(model: RobotModel, side: Side): Gains {
  const { lag } = model.motors[side];
  const fineness = isSingleChannel(model) ? 0 : Math.min(1, FINE_COUNT / (countLength(model, side) ?? 0));
  const bandwidth = Math.max(
    SLOWEST_BANDWIDTH[model.calibrated ? 'calibrated' : 'nominal'],
    BANDWIDTH * Math.sqrt(fineness),
  );
  const positionGain = lag * bandwidth ** 2;
  // A wheel that jams at half speed must be named, even if a full integral gives less than the sure duty.
  const reach = (positionGain * MOST_BEHIND + model.limits.speed / 2) / (model.wheelDiameter[side] / 2);
  return {
    stallDuty: Math.min(stallDuty(model, side), dutyForSpin(model.motors[side].forward, reach)),
    speedGain: 2 * DAMPING * bandwidth * lag - 1,
    positionGain,
    smoothing: 1 - Math.exp(-FILTER_RATIO * bandwidth * PERIOD),
  };
}

/**
 * Revision 0 passes its corrections through the curve. That of a coasting bridge is many times steeper at its top,
 * which makes the loop swing, so it is told a curve that goes straight on from the speed limit, and no long lag.
 */
export function modelForRevision0(model: RobotModel): RobotModel {
  if (!model.ticksPerTurn) return model;
  const motors = bySide((side) => {
    const motor = motorForLoop(model, side);
    const limit = model.limits.speed / (model.wheelDiameter[side] / 2);
    return {
      forward: straightPast(motor.forward, limit),
      backward: straightPast(motor.backward, limit),
      lag: Math.min(model.motors[side].lag, LONGEST_LAG),
    };
  });
  return { ...model, motors };
}

function straightPast(curve: DutyCurve, spin: RadiansPerSecond): DutyCurve {
  const duty = dutyForSpin(curve, spin);
  const deadBand = curve[0].duty;
  if (duty >= 1 || duty <= deadBand) return curve;
  const kept = curve.slice(0, -1).filter(({ speed }) => speed < spin);
  return [...kept, { duty: 1, speed: (spin * (1 - deadBand)) / (duty - deadBand) }];
}
