import type { Command } from 'commander';
import { checkOutputs } from '../files/outputs.js';
import { mergeResults } from '../match/competition/tournament-results.js';
import { jsonOption } from './shared/arguments.js';
import { addStandingsFlags, publishResults, type StandingsFlags } from './shared/standings.js';

export function define(command: Command): void {
  command.argument('<file...>', "each shard's --results file, or what it printed with --json");
  addStandingsFlags(command)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\nExample:\n  twinrig merge 1.jsonl 2.jsonl 3.jsonl 4.jsonl --report standings.html',
    )
    .action((files: string[], flags: StandingsFlags) => {
      checkOutputs([flags.csv, flags.report], files);
      publishResults(mergeResults(files), flags);
    });
}
