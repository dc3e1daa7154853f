import type { RobotModel } from '../../config/model.js';
import type { Metres, MetresPerSecond, Radians, Seconds } from '../../core/units.js';

/** The response time of the wheel speed loop with a fine encoder. The outer loop must not be faster. */
const MIN_RESPONSE_TIME: Seconds = 0.078;
/**
 * Corrections are driven at about this share of the speed limit. The time between encoder counts at that speed adds
 * to the lag.
 */
const CORRECTION_SPEED = 0.12;
/** The damping ratio of the cross-track error, at the speed limit. */
const DAMPING = 0.75;

/** A robot's gains and tolerances, from its size, limits, encoders and link. */
export interface Tuning {
  /** The time constant with which it corrects an error in distance or heading. */
  readonly responseTime: Seconds;
  /** In 1/m²: the curvature that it steers for each metre of cross-track error. */
  readonly crossTrackGain: number;
  /**
   * The goal tolerance. It is above the pose's noise and one encoder count, so that a robot at rest does not
   * jitter.
   */
  readonly tolerance: { readonly forward: Metres; readonly turn: Radians };
  /** Below this its wheels stick and slip more than they roll. */
  readonly minSpeed: MetresPerSecond;
}

const cache = new WeakMap<RobotModel, Tuning>();

export function tuningOf(model: RobotModel): Tuning {
  let tuning = cache.get(model);
  if (!tuning) {
    tuning = tune(model);
    cache.set(model, tuning);
  }
  return tuning;
}

function tune({ radius, track, wheelDiameter, ticksPerTurn, limits, linkDelay }: RobotModel): Tuning {
  const countLength = ticksPerTurn ? (Math.PI * wheelDiameter.left) / ticksPerTurn : 0;
  const responseTime = MIN_RESPONSE_TIME + linkDelay + countLength / (CORRECTION_SPEED * limits.speed);
  return {
    responseTime,
    crossTrackGain: 1 / (2 * DAMPING * responseTime * limits.speed) ** 2,
    tolerance: {
      forward: Math.max(radius / 32, countLength),
      turn: Math.max(0.012, (1.5 * countLength) / track),
    },
    minSpeed: Math.max(0.03 * limits.speed, countLength / responseTime),
  };
}
