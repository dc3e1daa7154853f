// The speed limiter. Both wheels are scaled alike, so that a limited robot keeps to its curve.

import type { RobotModel } from '../../config/model.js';
import { clamp } from '../../core/geometry.js';
import { type Displacement, scaleMotion, type Twist } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Command } from '../command.js';

/** How far, or how fast, the outer wheel goes. */
export function outerWheel({ forward, turn }: Displacement | Twist, track: Metres): number {
  return Math.abs(forward) + (Math.abs(turn) * track) / 2;
}

/** The shortest time in which the robot's limits allow it to drive `move`. */
export function timeNeeded(move: Displacement, { limits, track }: RobotModel): Seconds {
  return Math.max(outerWheel(move, track) / limits.speed, Math.abs(move.turn) / limits.turnRate);
}

export function withinLimits(twist: Twist, model: RobotModel, share = 1): Twist {
  return scaleMotion(twist, share / Math.max(share, timeNeeded(twist, model)));
}

export function limitSpeed({ twist, state }: Command): Command {
  return { twist: withinLimits(twist, state.model, state.speedShare), state };
}

export function limitAcceleration(command: Command): Command {
  const { twist, state } = command;
  const { model, velocity, step } = state;
  const change = { forward: twist.forward - velocity.forward, turn: twist.turn - velocity.turn };
  const needed = outerWheel(change, model.track);
  const allowed = model.limits.acceleration * step;
  if (needed <= allowed) return command;
  const share = allowed / needed;
  return {
    twist: { forward: velocity.forward + share * change.forward, turn: velocity.turn + share * change.turn },
    goal: twist,
    state,
  };
}

/** A person's steering, given in shares of the limits. Turns are gentler, since a full one is too quick to follow. */
export function teleopTwist({ forward, turn }: Twist, { limits }: RobotModel): Twist {
  return { forward: clamp(forward, -1, 1) * limits.speed, turn: (clamp(turn, -1, 1) * limits.turnRate) / 2 };
}
