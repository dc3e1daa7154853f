import type { Command } from 'commander';
import { writeAtomically } from '../files/atomic-write.js';
import { printable } from '../files/user-file.js';
import type { Results } from '../match/competition/tournament-results.js';
import { table } from './report.js';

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

/** What `--json` prints is itself a results file, for `merge`. */
export async function publishResults(results: Results, { csv, report, json }: StandingsFlags): Promise<void> {
  const { tableOf } = await import('../match/competition/tournament-results.js');
  const { RESULTS_VERSION } = await import('../match/competition/saved.js');
  const { commandFor, standingsCsv, standingsRows, tournamentPage, verdictsOf } = await import(
    '../console/standings.js'
  );
  const { plan, games } = results;
  const ranked = tableOf(results);
  if (csv !== undefined) writeAtomically(csv, standingsCsv(ranked));
  if (report !== undefined) writeAtomically(report, tournamentPage(ranked, results));
  if (json)
    return console.log(
      JSON.stringify({ version: RESULTS_VERSION, standings: ranked.standings, plan, games }),
    );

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
