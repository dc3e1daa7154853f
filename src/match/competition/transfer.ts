// Sim-to-real transfer: whether each bot's results in simulation carry over to twins.

import { sum } from '../../core/statistics.js';
import type { LossCause, OnTwins } from './scoring.js';
import { type Scored, type Standing, standingsOf } from './standings.js';

const SIGNIFICANCE = 0.05;
export interface Transfer {
  /** Its results in the same games with no robots. */
  readonly simulated: Pick<Standing, 'points' | 'winRate' | 'interval'>;
  /** The games in which it did worse on twins, and those in which it did better. */
  readonly lost: number;
  readonly gained: number;
  /** How likely so uneven a split is by chance: McNemar's exact test, two-sided. */
  readonly p: number;
  /** Whether `p` is under 5%. */
  readonly differs: boolean;
  /** The causes of the games that it lost, the most common first. */
  readonly causes: readonly { readonly cause: LossCause; readonly games: number }[];
  /** The shares of its turns on twins in which a wall blocked it, and in which it asked for more than the limits. */
  readonly blocked: number;
  readonly limited: number;
}

export type PlayedOnTwins = Scored & OnTwins & { readonly turns: number };

/** Each bot's transfer figures, in the order of `names`. */
export function transfersOf(names: readonly string[], games: readonly PlayedOnTwins[]): Transfer[] {
  const inSimulation = standingsOf(
    names,
    games.map(({ lineUp, simulated }) => ({ lineUp, ...simulated })),
  );
  return inSimulation.map(({ points, winRate, interval }, bot) => {
    const own = games.filter(({ lineUp }) => lineUp.includes(bot));
    const change = ({ lineUp, winningSeats, simulated }: PlayedOnTwins): number => {
      const [now, before] = [winningSeats, simulated.winningSeats].map((seats) =>
        seats.filter((seat) => lineUp[seat] === bot),
      );
      return now.length - before.length;
    };
    const sumOverOwnSeats = (count: (game: PlayedOnTwins, seat: number) => number): number =>
      sum(own.flatMap((game) => game.lineUp.map((one, seat) => (one === bot ? count(game, seat) : 0))));
    const turns = sumOverOwnSeats((game) => game.turns);
    const shareOfTurns = (key: 'blocked' | 'limited'): number =>
      sumOverOwnSeats((game, seat) => game[key][seat] ?? 0) / Math.max(1, turns);
    const costs = own.filter((game) => change(game) < 0).map(({ cost = 'unknown' }) => cost);
    const [lost, gained] = [costs.length, own.filter((game) => change(game) > 0).length];
    const p = signTest(lost, gained);
    return {
      simulated: { points, winRate, interval },
      lost,
      gained,
      p,
      differs: p < SIGNIFICANCE,
      causes: [...new Set(costs)]
        .map((cause) => ({ cause, games: costs.filter((cost) => cost === cause).length }))
        .sort((a, b) => b.games - a.games),
      blocked: shareOfTurns('blocked'),
      limited: shareOfTurns('limited'),
    };
  });
}

/**
 * The two-sided sign test: the probability that a fair coin splits at least this unevenly. Terms are kept as
 * logarithms, since 2^-n underflows.
 */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  let [logTerm, tail] = [-tosses * Math.LN2, 0];
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}
