import type { Seconds } from '../../core/units.js';

/** What the rules of a match need to know of one round. */
interface RoundOutcome {
  /** `cat` or `rat`, or null if the round was void. */
  readonly winner: string | null;
  readonly ending: string;
  /** How much of the round's time was used. */
  readonly seconds: Seconds;
  /** The distance between the cat and the rat at the end. */
  readonly gap?: number;
}

export interface Decision {
  /** 0 or 1, or null if both are out. */
  readonly side: number | null;
  readonly reason: string;
}

/** Side 0 is the cat in the first round, and side 1 in the second. `lot` is the side that wins an exact tie. */
export function decideMatch(rounds: readonly RoundOutcome[], lot: number): Decision {
  const [first, second] = rounds;
  const [one, other] = rounds.map(({ winner }, cat) =>
    winner === null ? null : winner === 'cat' ? cat : 1 - cat,
  );
  if (one === null && other === null)
    return { side: null, reason: 'both rounds were void, so both are disqualified' };
  if (one === null || other === null)
    return { side: one ?? other, reason: 'won the only round that counted' };
  if (one === other) return { side: one, reason: 'won both rounds' };

  const lesser = (a = 0, b = 0, reason: string): Decision =>
    a === b ? drawn(lot) : { side: a < b ? 0 : 1, reason };
  if (first.ending === 'catch' && second.ending === 'catch')
    return lesser(first.seconds, second.seconds, 'caught with more time left');
  if (first.ending === 'time' && second.ending === 'time')
    return lesser(first.gap, second.gap, 'ended nearer as the cat');
  if (first.ending === second.ending) return drawn(lot);
  return {
    side: first.ending === 'forfeit' ? other : one,
    reason: 'won on the field, against a win by forfeit',
  };
}

export function drawn(lot: number): Decision {
  return { side: lot, reason: 'won an exact tie by lot' };
}
