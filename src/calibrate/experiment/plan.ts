import type { RobotModel } from '../../config/model.js';
import type { Duty } from '../../core/units.js';
import { cutAtSpeed, type Move, motorRamp, pulse, spin, square, straight } from './moves.js';
import type { ReferenceName, Trial } from './trial.js';

/** A trial that is yet to be made. */
export interface PlannedTrial extends Move, Pick<Trial, 'name' | 'use'> {}

/** `brief` is `runs`, with fewer and shorter ones. */
export type Pattern = 'runs' | 'squares' | 'brief';

/**
 * How many moves of each kind, and how many turns in a spin. Random slip averages out only with distance, so the full
 * plan takes about three minutes.
 */
const MOVE_COUNTS = {
  sensor: { straights: 12, spins: 4, turns: 8, checks: 3, checkTurns: 5 },
  brief: { straights: 4, spins: 2, turns: 3, checks: 2, checkTurns: 3 },
  tape: { straights: 4, spins: 2, turns: 5, checks: 2, checkTurns: 7 },
};

/** A tape's error is the same for any length, so this run is as long as the floor allows. */
const TAPED_RUN: Move = { ...straight(1), from: -1 };

/**
 * The trials to make, in order. Short moves come first, because their fit is needed to count the whole turns of the
 * long ones.
 */
export function planFor(
  model: RobotModel,
  reference: ReferenceName,
  pattern: Pattern,
  tapedRun = false,
): PlannedTrial[] {
  if (!model.ticksPerTurn) return pulsePlan(reference === 'tape');
  const { straights, spins, turns, checks, checkTurns } =
    MOVE_COUNTS[reference === 'tape' ? 'tape' : pattern === 'brief' ? 'brief' : 'sensor'];
  const halfTurns = reference === 'lidar' ? alternating(4, (sign) => spin(sign / 2)) : [];
  const long = (count: number): Move[] => alternating(count, (sign) => straight(-sign));
  const fit = [
    straight(0.3),
    spin(1),
    ...halfTurns,
    ...(pattern === 'squares' ? alternating(6, square) : alternating(spins, (sign) => spin(sign * turns))),
    ...long(straights),
  ];
  const check = [...long(checks), ...alternating(2, (sign) => spin(sign * checkTurns))];
  return [
    ...named('fit', fit),
    ...named('check', check),
    ...named('scale', tapedRun ? [TAPED_RUN] : []),
    ...named('coast', alternating(2, cutAtSpeed)),
    ...named('motors', alternating(2, motorRamp)),
  ];
}

/**
 * With no encoders, each pulse's travel gives the wheel speeds at its duty. Pulses come in opposite pairs, so the robot
 * stays in place.
 */
function pulsePlan(byTape: boolean): PlannedTrial[] {
  const pulsesAt = (duties: readonly Duty[], size: number): Move[] =>
    duties.flatMap((duty) =>
      [1, -1].flatMap((rightSign) => alternating(2, (sign) => pulse(duty, sign, sign * rightSign, size))),
    );
  const fit = byTape
    ? [...pulsesAt([0.6], 2), ...pulsesAt([0.38, 1], 3)]
    : [
        ...pulsesAt([0.6, 0.42, 1], 0.5),
        ...pulsesAt([0.5, 0.35, 0.8], 1.5),
        ...pulsesAt([0.32, 0.38, 0.45, 0.6, 1], 3),
      ];
  return [...named('fit', fit), ...named('check', pulsesAt(byTape ? [0.5] : [0.4, 0.55, 0.7], 3))];
}

function named(use: PlannedTrial['use'], moves: readonly Move[]): PlannedTrial[] {
  return moves.map((move, at) => ({ ...move, use, name: `${use} ${at + 1}` }));
}

function alternating(count: number, make: (sign: number) => Move): Move[] {
  return Array.from({ length: count }, (_, at) => make(at % 2 === 0 ? 1 : -1));
}
