import type { Command } from 'commander';
import { commandFor, standingsCsv, standingsRows, verdictsOf } from '../../console/standings.js';
import { tournamentPage } from '../../console/standings-pages.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { printable } from '../../files/user-file.js';
import { RESULTS_VERSION } from '../../match/competition/results-file.js';
import type { Results } from '../../match/competition/tournament-results.js';
import { leaderboardOf } from '../../match/competition/tournament-results.js';
import { table } from './output.js';

export interface StandingsFlags {
  readonly csv?: string;
  readonly report?: string;
  readonly json?: boolean;
}

export function addStandingsFlags(command: Command): Command {
  return command
    .option('--csv <file>', 'write the standings as CSV')
    .option('--report <file>', 'write the standings and the bracket as one HTML file');
}

/** Writes and prints a tournament's standings. The JSON is itself a results file that `merge` reads. */
export function publishResults(results: Results, { csv, report, json }: StandingsFlags): void {
  const { plan, games } = results;
  const ranked = leaderboardOf(results);
  if (csv !== undefined) writeAtomically(csv, standingsCsv(ranked));
  if (report !== undefined) writeAtomically(report, tournamentPage(ranked, results));
  if (json) {
    console.log(JSON.stringify({ version: RESULTS_VERSION, standings: ranked.standings, plan, games }));
    return;
  }

  const failed = games.find(({ failure }) => failure !== undefined);
  console.log(
    `${games.length < plan.games ? `${games.length} of ` : ''}${plan.games} games of ${plan.game}${plan.rig ? ', each in simulation and on twins' : ''}.\n\n${table(standingsRows(ranked))}`,
  );
  for (const [verdict, ...causes] of verdictsOf(ranked))
    console.log(['', verdict, ...causes.map((cause) => `  ${cause}`)].map(printable).join('\n'));
  const lost = games.find(({ cost }) => cost !== undefined && cost !== 'chance');
  if (lost)
    console.log(
      `\n${printable(`To watch a win that was lost (${lost.cost}): ${commandFor(plan, lost)} --view`)}`,
    );
  const faulted = games.find(({ fault }) => fault !== undefined);
  if (faulted)
    console.log(printable(`A fault ended game ${faulted.number}, which nobody won. ${faulted.fault}`));
  if (!failed) return;
  console.log(
    printable(
      `In game ${failed.number}, ${ranked.names[failed.lineUp[failed.failedSeats[0]]]} ${failed.failure}`,
    ),
  );
  console.log(printable(`To play it again: ${commandFor(plan, failed)}`));
}
