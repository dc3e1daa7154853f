import { Random } from '../../core/random.js';
import type { Decision } from './ituro-match.js';

/**
 * An entrant's index in the list, null for a bye or a disqualification, or undefined while an earlier match is
 * undecided.
 */
export type Slot = number | null | undefined;

export interface Match {
  /** Counted from 1, stage by stage. */
  readonly id: number;
  readonly sides: readonly [Slot, Slot];
  readonly winner: Slot;
  readonly reason?: string;
}

/** Decides a match, or returns undefined if it has yet to be played. `lot` is the side that wins an exact tie. */
type Decide = (id: number, sides: readonly [number, number], lot: number) => Decision | undefined;

/** A single-elimination bracket, stage by stage, as far as it is decided. The draw and its byes come from the seed. */
export function bracketOf(entrants: number, seed: number, decide: Decide): Match[][] {
  const random = new Random(seed, 'draw');
  const drawn = random.shuffled([...Array(entrants).keys()]);
  const openers = 2 ** Math.ceil(Math.log2(entrants)) / 2;
  // Every opening match has one entrant before any has two, so no bye meets a bye.
  let slots = random
    .shuffled(drawn.slice(0, openers).map((entrant, at): Slot[] => [entrant, drawn[openers + at] ?? null]))
    .flat();
  const stages: Match[][] = [];
  let id = 0;
  while (slots.length > 1) {
    const pairs = slots.flatMap((slot, at): [Slot, Slot][] => (at % 2 === 0 ? [[slot, slots[at + 1]]] : []));
    const stage = pairs.map((sides) => matchOf(++id, sides, seed, decide));
    stages.push(stage);
    slots = stage.map(({ winner }) => winner);
  }
  return stages;
}

function matchOf(id: number, sides: Match['sides'], seed: number, decide: Decide): Match {
  const [a, b] = sides;
  if (a === undefined || b === undefined) return { id, sides, winner: undefined };
  if (a === null || b === null) return { id, sides, winner: a ?? b, reason: 'a bye' };
  const decision = decide(id, [a, b], new Random(seed, `lot ${id}`).below(2));
  const winner = decision && (decision.side === null ? null : sides[decision.side]);
  return { id, sides, winner, reason: decision?.reason };
}
