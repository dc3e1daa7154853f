import type { RobotModel } from '../../config/model.js';
import type { Metres, MetresPerSecond, Radians, Seconds } from '../../core/units.js';

/** A wheel loop with a fine encoder follows within this, and a loop round it may be no quicker. */
const QUICKEST_RESPONSE: Seconds = 0.078;
/** Corrections are made at about this share of the speed limit, at which a coarse encoder counts seldom. */
const CORRECTION_SPEED = 0.12;
/** Of the cross-track error, at the speed limit. */
const DAMPING = 0.75;

/** A robot's gains and tolerances, from its size, limits, encoders and link. */
export interface Tuning {
  /** The time constant with which it makes up an error of distance or of heading. */
  readonly responseTime: Seconds;
  /** Per square metre: the curvature with which it steers back onto a path, for each metre that it is off. */
  readonly crossTrackGain: number;
  /** Nearer than this is there. It is above the pose's noise and one count, so a robot at rest does not fidget. */
  readonly tolerance: { readonly forward: Metres; readonly turn: Radians };
  /** Below this its wheels stick and slip more than they roll. */
  readonly slowestSpeed: MetresPerSecond;
}

const known = new WeakMap<RobotModel, Tuning>();

export function tuningOf(model: RobotModel): Tuning {
  let tuning = known.get(model);
  if (!tuning) {
    tuning = tune(model);
    known.set(model, tuning);
  }
  return tuning;
}

function tune({ radius, track, wheelDiameter, ticksPerTurn, limits, linkDelay }: RobotModel): Tuning {
  const count = ticksPerTurn ? (Math.PI * wheelDiameter.left) / ticksPerTurn : 0;
  const responseTime = QUICKEST_RESPONSE + linkDelay + count / (CORRECTION_SPEED * limits.speed);
  return {
    responseTime,
    crossTrackGain: 1 / (2 * DAMPING * responseTime * limits.speed) ** 2,
    tolerance: { forward: Math.max(radius / 32, count), turn: Math.max(0.012, (1.5 * count) / track) },
    slowestSpeed: Math.max(0.03 * limits.speed, count / responseTime),
  };
}
