// The last check on a command, as in Nav2's collision monitor: slow down for what is ahead, and stop short of it.
import { AT_REST, advance, type Twist } from '../../core/kinematics.js';
import type { MetresPerSecond } from '../../core/units.js';
import type { Command, ControlState } from '../command.js';
import { limitAcceleration } from '../tracking/limits.js';
import { tuningOf } from '../tracking/tuning.js';
import { clearanceAt, clearSpeed, isClear } from './clearance.js';

/** The lowest wheel speed at which a blocked robot still turns on the spot, as a multiple of `Tuning.minSpeed`. */
const MIN_SPIN_SPEED = 0.25;
/** The speed at which it backs out of its gap, as a multiple of `Tuning.minSpeed`. */
const RETREAT_SPEED = 2.5;
/**
 * This and `RETREAT_DEPTH` are hysteresis, as shares of the gap, so that pose noise neither restarts a blocked
 * robot nor backs it off.
 */
const RELEASE_CLEARANCE = 0.6;
const RETREAT_DEPTH = 0.4;

export interface SafeCommand {
  readonly twist: Twist;
  /** The part of the requested forward speed that was removed as unsafe. */
  readonly withheld: MetresPerSecond;
  /** Whether the robot is held at a standstill in this cycle. */
  readonly halted: boolean;
  /** The direction that was last found blocked: 1 for forward, -1 for backward, or 0. */
  readonly blocked: number;
  readonly retreating: boolean;
}

export const UNHINDERED: SafeCommand = {
  twist: AT_REST,
  withheld: 0,
  halted: false,
  blocked: 0,
  retreating: false,
};

/** A reducer: the command that is safe now, given the one before it. */
export function avoidCollisions(
  last: SafeCommand,
  { twist: wanted, goal = wanted, state }: Command,
): SafeCommand {
  const { mover, model, surroundings } = state;
  const reachable = (twist: Twist): Twist => limitAcceleration({ twist, state }).twist;
  if (wanted.forward === 0 && wanted.turn === 0) return { ...UNHINDERED, blocked: last.blocked };
  const forward = allowedSpeed(last, wanted, state);
  const { minSpeed } = tuningOf(model);
  const standing = Math.abs(forward) < minSpeed;
  const isBlocked = standing && forward !== wanted.forward;
  // Unequal motors shift a robot that turns on the spot, so it must back off to regain its clearance.
  const retreat = standing ? retreatDirection(last, state) * RETREAT_SPEED * minSpeed : 0;
  const blocked = isBlocked ? Math.sign(wanted.forward) : standing ? last.blocked : 0;
  if (forward === wanted.forward && retreat === 0) return { ...UNHINDERED, twist: wanted, blocked };

  const spin = (Math.abs(goal.turn) * model.track) / 2 < MIN_SPIN_SPEED * minSpeed ? 0 : goal.turn;
  const slowed = reachable(standing ? { forward: retreat, turn: spin } : { forward, turn: wanted.turn });
  return {
    // If the new arc is not clear at the reachable speed, brake along the old one, which was.
    twist: isClear(mover, retreat ? { ...slowed, turn: 0 } : slowed, surroundings)
      ? slowed
      : reachable(AT_REST),
    withheld: wanted.forward - forward,
    halted: standing,
    blocked,
    retreating: retreat !== 0,
  };
}

function allowedSpeed(
  { blocked }: SafeCommand,
  wanted: Twist,
  { mover, surroundings }: ControlState,
): MetresPerSecond {
  const probe = { forward: (blocked * RELEASE_CLEARANCE * mover.gap) / mover.stoppingTime, turn: 0 };
  if (blocked * wanted.forward > 0 && !isClear(mover, probe, surroundings)) return 0;
  return clearSpeed(mover, wanted, surroundings);
}

/**
 * 1 or -1 if driving forward or backward leads out of the gap, or else 0. Other robots count where they are, not
 * where they are going.
 */
function retreatDirection({ retreating }: SafeCommand, { mover, surroundings }: ControlState): number {
  const { pose, radius, gap } = mover;
  const standing = {
    ...surroundings,
    footprints: surroundings.footprints.map((one) => ({ ...one, to: one.from })),
  };
  const clearance = clearanceAt(pose, radius, standing);
  if (radius - clearance <= (retreating ? 0 : RETREAT_DEPTH * gap)) return 0;
  const step = (radius - clearance) / 2;
  const direction = [1, -1].find(
    (sign) =>
      clearanceAt(advance(pose, { forward: sign * step, turn: 0 }), radius, standing) > clearance + step / 3,
  );
  return direction ?? 0;
}
