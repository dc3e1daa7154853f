import { countLength, type RobotModel } from '../../config/model.js';
import { isCoarse, stallDuty } from '../../config/wheel-loop.js';
import type { Side } from '../../core/kinematics.js';
import type { Duty, MetresPerSecond, Seconds } from '../../core/units.js';
import { CONTROL_PERIOD_MS } from '../../protocol/messages.js';

/** The gains of a board's speed loop, as firmware-protocol/README.md defines them. */
export interface Gains {
  readonly speedGain: number;
  /** Per second. */
  readonly positionGain: number;
  /** The weight of one period's measurement. */
  readonly smoothing: number;
  readonly stallDuty: Duty;
}

export const PERIOD: Seconds = CONTROL_PERIOD_MS / 1000;
/**
 * In rad/s, for fine and coarse encoders: the loop's crossover frequency, and the corner frequency of its integral
 * term.
 */
const FINE = { crossover: 28, integral: 6 };
const COARSE = { crossover: 13, integral: 2.5 };
/** The speed filter's time constant is the time between counts at this speed, plus `MIN_FILTER_TIME`. */
const FILTER_SPEED: MetresPerSecond = 0.25;
const MIN_FILTER_TIME: Seconds = 0.003;

/** Above 1 ÷ lag a motor is an integrator, so the speed gain is the crossover times the lag. */
export function gainsOf(model: RobotModel, side: Side): Gains {
  const { crossover, integral } = isCoarse(model, side) ? COARSE : FINE;
  const speedGain = crossover * model.motors[side].lag;
  const filter = MIN_FILTER_TIME + (countLength(model, side) ?? 0) / FILTER_SPEED;
  return {
    speedGain,
    positionGain: (1 + speedGain) * integral,
    smoothing: PERIOD / (PERIOD + filter),
    stallDuty: stallDuty(model, side),
  };
}
