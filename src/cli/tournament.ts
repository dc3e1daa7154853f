import { type Command, InvalidArgumentError } from 'commander';
import type { TournamentOptions } from '../match/competition/tournament.js';
import { gameArgument, jsonOption, pairs, repeated, wholeNumber } from './arguments.js';
import { type GameFlags, seedOption } from './game-flags.js';
import { interruption } from './interrupts.js';
import type { PluginFlags } from './plugin-flag.js';
import { progressBar } from './progress.js';
import { warn } from './report.js';
import { addStandingsFlags, publishResults, type StandingsFlags } from './standings.js';

const EXAMPLES = `
Examples:
  twinrig tournament maze --bot old=cat.ts --bot new=cat2.ts --games 100
  twinrig tournament maze --bot mine=cat.ts --bot rat --rig twin --turns 1000 --report twins.html
  twinrig tournament soccer --bot striker --bot keeper --bot mine.ts --shard 1/4 --results 1.jsonl

Module and program bots run with your own rights. If this is interrupted, run it again to carry on.`;

type Flags = StandingsFlags &
  PluginFlags &
  Pick<GameFlags, 'bot' | 'set' | 'turns'> &
  Omit<TournamentOptions, 'game' | 'bots' | 'warn'>;

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rank bots over many games, on every core')
    .addArgument(gameArgument())
    .option('--bot <[name=]bot>', 'an entrant; may be repeated', repeated)
    .option(
      '--games <n>',
      'for each pair of bots, half from each side; in soccer, in all',
      wholeNumber(1, 200_000),
      20,
    )
    .addOption(seedOption(1))
    .option('--set <key=value>', 'change a game setting; may be repeated', pairs('--set walls=stop'))
    .option('--turns <n>', 'end each game after this many turns', wholeNumber(1, 100_000_000))
    .option('--arena <file>', "an arena file, in place of the seeds' mazes")
    .option('--rig <rig>', 'play each game on twins of this rig too, and say whose wins carry over')
    .option('--jobs <n>', 'how many games to play at once (default: one for each core)', wholeNumber(1, 256))
    .option('--shard <i/n>', 'play only every nth game, from the ith', shard)
    .option('--results <file>', 'keep the games here as they are played, for merge')
    .option('--restart', 'begin afresh, and not where an interrupted run left off')
    .option('--record <folder>', 'record each game there, as MCAP');
  addStandingsFlags(command)
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, { bot: bots = [], set, turns, ...flags }: Flags) => {
      const { playTournament } = await import('../match/competition/tournament.js');
      const settings = { ...set, ...(turns !== undefined && { turns }) };
      const outputs = [flags.csv, flags.report];
      const results = await playTournament({
        ...flags,
        pluginFiles: flags.plugin,
        game,
        bots,
        settings,
        outputs,
        signal: interruption(),
        warn,
        onProgress: progressBar('games'),
      });
      await publishResults(results, flags);
    });
}

function shard(text: string): TournamentOptions['shard'] {
  const [index, count] = (/^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it like 2/4. Shards count from 1.');
}
