/** The normal quantile for a two-sided 95% interval. */
const Z = 1.96;

export interface Standing {
  readonly bot: string;
  /** One for each win. */
  readonly points: number;
  /** Seats taken: a bot that is duplicated in a game counts once for each. */
  readonly games: number;
  readonly winRate: number;
  /** Wilson's 95% interval for the win rate. */
  readonly interval: readonly [number, number];
  /** Games in which it crashed, hung or flooded. */
  readonly failures: number;
  /** In a maze tournament: the pairs of games that it won by the rules of a match. They break ties. */
  readonly matches?: number;
}

/** Seats are indexes into `lineUp`. */
export interface Scored {
  readonly lineUp: readonly number[];
  readonly winningSeats: readonly number[];
  readonly failedSeats: readonly number[];
}

/** Each bot's standing, in the order of `names`. */
export function standingsOf(names: readonly string[], played: readonly Scored[]): Standing[] {
  const tallies = names.map(() => ({ points: 0, games: 0, failures: 0, trials: 0 }));
  for (const { lineUp, winningSeats, failedSeats } of played) {
    for (const bot of lineUp) tallies[bot].games++;
    for (const seat of winningSeats) tallies[lineUp[seat]].points++;
    for (const seat of failedSeats) tallies[lineUp[seat]].failures++;
    // Copies of a bot in one game are not independent, so they count as one trial for the interval.
    for (const bot of new Set(lineUp)) tallies[bot].trials++;
  }
  return tallies.map(({ points, games, failures, trials }, index) => {
    const winRate = games > 0 ? points / games : 0;
    return { bot: names[index], points, games, winRate, interval: wilson(winRate, trials), failures };
  });
}

/** The Wilson score interval for a proportion. */
export function wilson(rate: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const correction = Z ** 2 / trials;
  const middle = (rate + correction / 2) / (1 + correction);
  const half = (Z * Math.sqrt((rate * (1 - rate) + correction / 4) / trials)) / (1 + correction);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}
