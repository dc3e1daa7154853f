// Whether each bot's results in simulation carry over to twins.

import { percent } from '../../core/format.js';
import { sum } from '../../core/statistics.js';
import type { Cost, OnTwins } from './scoring.js';
import { type Scored, type Standing, standingsOf } from './standings.js';

const SIGNIFICANCE = 0.05;
/** With fewer wins than this to lose, the test cannot find a difference even if all are lost. */
const FEWEST_WINS = 6;

const COSTS: Readonly<Record<Cost, string>> = {
  sliding:
    'sliding along walls. Its simulated body slides where a robot is blocked, and it also loses in simulation with --set walls=stop',
  walls: 'being blocked at walls. It drives nearer to them than a robot may go',
  'keeping clear':
    'keeping clear. Robots must stay farther from each other, and from walls, than its simulated body does',
  limits: 'the speed or turn limits. It asks for more than they allow, and wins when each move is given time',
  lag: 'lag. It wins when each move is given time to finish',
  'sensor noise': "sensor noise. It wins on the same twins when it is given the simulation's rays",
  fault: 'a fault that stopped the robots',
  chance: 'chance. Other twins of the same rig win the same game',
  unknown: 'no single cause',
};

export interface Transfer {
  /** In the same games with no robots. */
  readonly simulated: Pick<Standing, 'points' | 'winRate' | 'interval'>;
  /** The games in which it did worse on twins, and those in which it did better. */
  readonly lost: number;
  readonly gained: number;
  /** How likely so uneven a split is by chance: McNemar's exact test, two-sided. */
  readonly p: number;
  /** Whether `p` is under 5%. */
  readonly differs: boolean;
  /** What cost it the games that it lost, the commonest first. */
  readonly causes: readonly { readonly cause: Cost; readonly games: number }[];
  /** The shares of its turns on twins in which a wall blocked it, and in which it asked for more than the limits. */
  readonly blocked: number;
  readonly limited: number;
}

export type PlayedOnTwins = Scored & OnTwins & { readonly turns: number };

/** In the order of `names`. */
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
    const share = (counts: (game: PlayedOnTwins) => readonly number[]): number => {
      const total = (of: typeof counts): number =>
        sum(own.map((game) => sum(of(game).filter((_, seat) => game.lineUp[seat] === bot))));
      return (
        total(counts) /
        Math.max(
          1,
          total(({ lineUp, turns }) => lineUp.map(() => turns)),
        )
      );
    };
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
      blocked: share(({ blocked }) => blocked),
      limited: share(({ limited }) => limited),
    };
  });
}

/** The chance that a fair coin splits at least as unevenly. Terms are kept as logarithms, since 2^-n underflows. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  let [logTerm, tail] = [-tosses * Math.LN2, 0];
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** For people: the verdict on one bot, and then what cost it games. */
export function explainTransfer(standing: Standing & Transfer): [string, ...string[]] {
  const { bot, winRate, simulated, lost, gained, p, differs, causes, blocked } = standing;
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  const changes = lost + gained > 0 ? ` It lost ${lost} of its wins and gained ${gained} (${odds}).` : '';
  const rates = `${percent(winRate)} won against ${percent(simulated.winRate)} in simulation.${changes}`;
  const verdict = (): string => {
    if (differs) return `${lost > gained ? 'loses' : 'survives, and does better'} on twins: ${rates}`;
    if (lost > gained) return `may do worse on twins: ${rates} That could be chance, so play more games.`;
    if (simulated.points === 0) return `has no win in simulation to carry over: ${rates}`;
    return `survives on twins${simulated.points < FEWEST_WINS ? ', though in few games' : ''}: ${rates}`;
  };
  const atWalls = ` A wall blocked it in ${percent(blocked)} of its turns.`;
  return [
    `${bot} ${verdict()}`,
    ...causes.map(
      ({ cause, games }) =>
        `${games} lost to ${COSTS[cause]}.${cause === 'sliding' || cause === 'walls' ? atWalls : ''}`,
    ),
  ];
}
