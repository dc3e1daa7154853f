import type { MazeReport } from '../runtime/options.js';

export function printReport(report: MazeReport, json: boolean | undefined): void {
  console.log(json ? JSON.stringify(report) : describe(report));
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}

function describe(report: MazeReport): string {
  const { turns, seed, rigSeconds, wallSeconds, robots, botFailures } = report;
  const lines = [
    `${headline(report)} (seed ${seed})`,
    ...botFailures.map(({ seat, turn, reason }) => `The ${seat}'s bot failed on turn ${turn}: ${reason}`),
    `${turns} turn${turns === 1 ? '' : 's'}: ${rigSeconds.toFixed(1)} s of ${robots.length > 0 ? 'rig' : 'game'} time, ` +
      `played in ${wallSeconds.toFixed(1)} s.`,
  ];
  if (robots.length === 0) return lines.join('\n');
  const units = (rms: number | undefined): string => (rms === undefined ? '-' : `${rms.toFixed(2)} units`);
  const rows = robots.map(({ id, trackingRms, poseErrorRms, contacts, timesLost }) => [
    id,
    units(trackingRms),
    units(poseErrorRms),
    String(contacts ?? '-'),
    String(timesLost),
  ]);
  return [
    ...lines,
    '',
    table([['robot', 'tracking RMS', 'pose error RMS', 'contacts', 'times lost'], ...rows]),
  ].join('\n');
}

function headline({ winner, ending, gap }: MazeReport): string {
  if (ending === 'catch') return 'The cat caught the rat.';
  if (ending === 'time') return `Time is up. The rat won, ${gap?.toFixed(1)} units from the cat.`;
  if (ending === 'interrupted') return 'Interrupted.';
  return winner === null ? 'The round is void.' : `The ${winner} won by forfeit.`;
}
