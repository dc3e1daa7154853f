import { percent } from '../core/format.js';
import { commandLine } from '../core/shell.js';
import { csvRow } from '../files/csv.js';
import { printable } from '../files/user-file.js';
import type { Leaderboard } from '../match/competition/leaderboard.js';
import type { Standing } from '../match/competition/standings.js';
import type { Plan, Played } from '../match/competition/tournament-results.js';
import type { Transfer } from '../match/competition/transfer.js';
import { explainTransfer } from '../match/competition/transfer-verdict.js';

export type Rate = Pick<Standing, 'winRate' | 'interval'>;

export function transferOf(
  standing: Standing | (Standing & Transfer) | undefined,
): (Standing & Transfer) | undefined {
  return standing && 'simulated' in standing ? standing : undefined;
}

export function standingsRows({ standings }: Leaderboard): string[][] {
  const rate = ({ winRate, interval }: Rate): string[] => [
    percent(winRate),
    interval.map((share) => percent(share)).join(' to '),
  ];
  const rates = transferOf(standings[0]) ? ['on twins', 'in simulation'] : ['won'];
  const matches = standings[0]?.matches === undefined ? [] : ['matches won'];
  return [
    ['name', 'points', 'games', ...rates.flatMap((name) => [name, '95% interval']), 'failures', ...matches],
    ...standings.map((standing) =>
      [
        printable(standing.bot),
        standing.points,
        standing.games,
        ...ratesOf(standing).flatMap(rate),
        standing.failures,
        standing.matches ?? [],
      ]
        .flat()
        .map(String),
    ),
  ];
}

/** An entrant's win rate, followed after a tournament on twins by its rate in simulation. */
export function ratesOf(standing: Standing): Rate[] {
  return [standing, transferOf(standing)?.simulated ?? []].flat();
}

/**
 * After a tournament on twins, each bot's verdict followed by what cost it games. Significant differences come
 * first.
 */
export function verdictsOf({ standings }: Leaderboard): [string, ...string[]][] {
  return standings
    .flatMap((standing) => transferOf(standing) ?? [])
    .sort((a, b) => Number(b.differs) - Number(a.differs))
    .map(explainTransfer);
}

/** With a byte order mark, without which Excel misreads accents. */
export function standingsCsv({ standings }: Leaderboard): string {
  const header = ['place', 'name', 'points', 'games', 'win rate', 'low', 'high', 'failures', 'matches won'];
  if (transferOf(standings[0]))
    header.push('simulated win rate', 'simulated low', 'simulated high', 'p', 'main cause');
  const rows = standings.map((standing, at) => {
    const { bot, points, games, winRate, interval, failures, matches } = standing;
    const twins = transferOf(standing);
    const more = twins
      ? [twins.simulated.winRate, ...twins.simulated.interval, twins.p, twins.causes[0]?.cause]
      : [];
    return [at + 1, bot, points, games, winRate, ...interval, failures, matches, ...more];
  });
  return `\ufeff${[header, ...rows].map(csvRow).join('\r\n')}\r\n`;
}

/** The command that plays this game of a tournament again. */
export function commandFor(
  { game, bots, settings, arena, rig }: Plan,
  { seed, lineUp, twins }: Played,
): string {
  const words = [
    ...['twinrig', 'play', game, '--seed', String(seed)],
    ...lineUp.flatMap((bot) => ['--bot', bots[bot].source]),
    ...Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`]),
    ...(arena ? ['--arena', arena.path] : []),
    ...(rig ? ['--rig', rig.path, '--truth', rig.truth, '--twins', String(twins)] : []),
  ];
  return commandLine(words);
}
