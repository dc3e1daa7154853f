import { type Command, InvalidArgumentError } from 'commander';
import { writeAtomically } from '../files/atomic-write.js';
import { checkOutputs } from '../files/outputs.js';
import { printable } from '../files/user-file.js';
import { diffRuns } from '../record/diff/diff.js';
import { bodyTable, diffJunit, diffPage } from '../record/diff/reports.js';
import { explainDiff } from '../record/diff/summary.js';
import { openRecording } from '../record/open-recording.js';
import { jsonOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { table, warn } from './shared/output.js';

const HELP = `
Example:
  twinrig diff strategy.mcap floor.mcap --max-error 2 --report diff.html`;

interface DiffFlags {
  readonly maxError?: number;
  readonly report?: string;
  readonly junit?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<a>', 'a recording')
    .argument('<b>', 'a recording of the same game')
    .option(
      '--max-error <units>',
      'exit with 1 if the two runs are ever more than this many game units apart',
      units,
    )
    .option('--report <file>', 'write the paths and the errors as one HTML file')
    .option('--junit <file>', 'write a JUnit report, with a test for each body')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action((first: string, second: string, { maxError, report, junit, json }: DiffFlags) => {
      checkOutputs([report, junit], [first, second]);
      const [a, b] = [first, second].map((path) => openRecording(path, warn));
      const diff = diffRuns(a, b, maxError);
      if (report !== undefined) writeAtomically(report, diffPage(diff, a, b));
      if (junit !== undefined) writeAtomically(junit, diffJunit(diff, a, b));
      if (!diff.passed) process.exitCode = EXIT.checkFailed;

      const verdict =
        maxError === undefined
          ? []
          : [`\n${diff.passed ? 'Within' : 'FAILED: past'} --max-error ${maxError}.`];
      const bodies = diff.bodies.map(({ paths: _paths, ...figures }) => figures);
      const lines = [
        ...explainDiff(diff).map(printable),
        ...(diff.max > 0 ? ['', table(bodyTable(diff))] : []),
        ...verdict,
      ];
      console.log(json ? JSON.stringify({ ...diff, bodies }) : lines.join('\n'));
    });
}

function units(text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.'));
  if (value >= 0 && value < Infinity) return value;
  throw new InvalidArgumentError('Use a number of game units, from 0 up.');
}
