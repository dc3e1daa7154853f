import type { RobotModel } from '../../config/model.js';
import { slopeOf } from '../../config/wheel-loop.js';
import { SIDES } from '../../core/kinematics.js';
import type { Duty, Metres, Radians } from '../../core/units.js';
import { diagonal, type Matrix } from './matrix.js';

/** The standard deviations that odometry accumulates over one metre driven, one radian turned and one second. */
export interface ProcessNoise {
  readonly alongPerMetre: Metres;
  readonly headingPerMetre: Radians;
  readonly headingPerRadian: Radians;
  readonly positionPerRadian: Metres;
  /** Under power, for a robot whose wheel speeds are only guessed. */
  readonly alongPerSecond: Metres;
  readonly headingPerSecond: Radians;
  /** Added at all times, so that a standing robot's filter does not stop responding to its sensors. */
  readonly randomWalk: Metres;
}

/** The error in an uncalibrated wheel's modelled travel, over one second. */
const NOMINAL_WHEEL: Metres = 0.08;
/** The effect of the battery, temperature and floor on a calibrated motor, as an equivalent error in duty. */
const DUTY_ERROR: Duty = 0.012;
/** What slip adds to the difference between the wheels' travels, over a metre. */
const SLIP: Metres = 0.005;

export function processNoiseOf(model: RobotModel): ProcessNoise {
  const { calibrated, track } = model;
  const factor = calibrated ? 1 : 3;
  const wheel = model.ticksPerTurn ? 0 : guessedWheelError(model);
  return {
    alongPerMetre: 0.008 * factor,
    headingPerMetre: Math.max(0.06, SLIP / track) * factor,
    headingPerRadian: 0.015 * factor,
    positionPerRadian: 0.001 * factor,
    alongPerSecond: wheel / Math.SQRT2,
    headingPerSecond: (wheel * Math.SQRT2) / track,
    randomWalk: model.lidar || model.marker || model.rangeSensors?.length ? 0.0005 : 0,
  };
}

/** An error of duty counts for more where the curve is steep, as it is on a bridge that coasts between pulses. */
function guessedWheelError({ calibrated, motors, wheelDiameter }: RobotModel): Metres {
  if (!calibrated) return NOMINAL_WHEEL;
  const speedsPerDuty = SIDES.map((side) => wheelDiameter[side] / 2 / slopeOf(motors[side].forward));
  return DUTY_ERROR * Math.max(...speedsPerDuty);
}

/**
 * The covariance that counting whole ticks adds to a pose. Each wheel is anywhere within its tick, so this does not
 * accumulate as process noise does: it is added to each measurement, and to the estimate.
 */
export function quantisationOf({ ticksPerTurn, wheelDiameter, track }: RobotModel): Matrix {
  const tick = ticksPerTurn ? (Math.PI * wheelDiameter.left) / ticksPerTurn : 0;
  const wheel = tick ** 2 / 12;
  return diagonal(wheel / 2, wheel / 2, (2 * wheel) / track ** 2);
}
