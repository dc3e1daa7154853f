import { clamp } from '../core/geometry.js';
import { type Arc, scaleArc } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import type { RobotModel } from '../rig/model.js';

/** How far, or how fast, the outer wheel goes. */
export function outerWheel(arc: Arc, track: Metres): number {
  return Math.abs(arc.forward) + (Math.abs(arc.turn) * track) / 2;
}

/** The least time in which this robot may drive `arc`. */
export function timeNeeded(arc: Arc, { limits, track }: RobotModel): Seconds {
  return Math.max(outerWheel(arc, track) / limits.speed, Math.abs(arc.turn) / limits.turnRate);
}

/** Slows a velocity to the speed and turn-rate limits, keeping its curve. */
export function limitSpeed(velocity: Arc, model: RobotModel): Arc {
  return scaleArc(velocity, 1 / Math.max(1, timeNeeded(velocity, model)));
}

/** As much of the change from `present` to `wanted` as the acceleration limit allows in `duration`. */
export function limitAcceleration(present: Arc, wanted: Arc, duration: Seconds, model: RobotModel): Arc {
  const change = { forward: wanted.forward - present.forward, turn: wanted.turn - present.turn };
  const needed = outerWheel(change, model.track);
  const allowed = model.limits.acceleration * duration;
  if (needed <= allowed) return wanted;
  const share = allowed / needed;
  return { forward: present.forward + share * change.forward, turn: present.turn + share * change.turn };
}

/** A person's steering, in shares of the limits. Turns are gentler, since a full one is too quick to follow. */
export function byHand({ forward, turn }: Arc, { limits }: RobotModel): Arc {
  return { forward: clamp(forward, -1, 1) * limits.speed, turn: (clamp(turn, -1, 1) * limits.turnRate) / 2 };
}
