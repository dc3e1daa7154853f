import { type Command, InvalidArgumentError } from 'commander';
import type { TournamentOptions } from '../match/competition/tournament.js';
import { playTournament } from '../match/competition/tournament.js';
import {
  gameArgument,
  jsonOption,
  repeated,
  restartOption,
  seedOption,
  settingOption,
  wholeNumber,
} from './shared/arguments.js';
import type { GameFlags } from './shared/game-flags.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { warn } from './shared/output.js';
import type { PluginFlags } from './shared/plugin-flag.js';
import { progressBar } from './shared/progress.js';
import { addStandingsFlags, publishResults, type StandingsFlags } from './shared/standings.js';

const HELP = `
Module and program bots are not sandboxed: they run with your own permissions.
If this is interrupted, run it again to resume.

Examples:
  twinrig tournament soccer --bot striker --bot keeper --games 10
  twinrig tournament maze --bot old=cat.ts --bot new=cat2.ts --games 100
  twinrig tournament maze --bot mine=cat.ts --bot rat --rig twin --turns 1000 --report twins.html
  twinrig tournament soccer --bot striker --bot keeper --bot mine.ts --shard 1/4 --results 1.jsonl`;

type Flags = StandingsFlags &
  PluginFlags &
  Pick<GameFlags, 'bot' | 'set' | 'turns'> &
  Omit<TournamentOptions, 'game' | 'bots' | 'warn'>;

export function define(command: Command): void {
  command
    .addArgument(gameArgument())
    .option('--bot <[name=]bot>', 'an entrant; may be repeated', repeated)
    .option(
      '--games <n>',
      'games per pair of bots, half from each side; in soccer, the total',
      wholeNumber(1, 200_000),
      20,
    )
    .addOption(seedOption(1))
    .addOption(settingOption())
    .option('--turns <n>', 'end each game after this many turns', wholeNumber(1, 100_000_000))
    .option('--arena <file>', "an arena file, in place of the seeds' mazes")
    .option('--rig <rig>', 'also play each game on twins of this rig, and compare the win rates')
    .option('--jobs <n>', 'how many games to play at once (default: one for each core)', wholeNumber(1, 256))
    .option('--shard <i/n>', 'play only part i of n, to share the work between machines', shard)
    .option('--results <file>', 'save each result to this file, which merge reads')
    .addOption(restartOption())
    .option('--record <folder>', 'record each game in this folder, as MCAP');
  addStandingsFlags(command)
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (game: string, { bot: bots = [], set, turns, ...flags }: Flags) => {
      const settings = { ...set, ...(turns !== undefined && { turns }) };
      const outputs = [flags.csv, flags.report];
      const results = await playTournament({
        ...flags,
        pluginFiles: flags.plugin,
        game,
        bots,
        settings,
        outputs,
        signal: abortOnInterrupt(),
        warn,
        onProgress: progressBar('games'),
      });
      publishResults(results, flags);
    });
}

function shard(text: string): TournamentOptions['shard'] {
  const [index, count] = (/^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it like 2/4. Shards count from 1.');
}
