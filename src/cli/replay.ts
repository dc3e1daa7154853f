import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.js';
import { printable } from '../files/user-file.js';
import type { ReplayOptions } from '../match/replay/replay.js';
import type { PoseReplayReport } from '../match/replay/replay-poses.js';
import { addRunFlags, botOption, type GameFlags, playOptionsOf, seedOption } from './game-flags.js';
import { withProgress } from './progress.js';
import { printReport, table } from './report.js';
import { addViewFlags, type ViewFlags, withConsole } from './view-flags.js';

const HELP = `
With no rig, the run is made again exactly. On a rig:
  --as path        the robots follow the recorded poses (the default)
  --as commands    they are sent the recorded moves, with no correction of the pose
  --as bot         bots play again from the recorded start

A CSV needs the columns time, x and y, and may have heading and body. Its units are seconds, metres and radians,
unless its headings name others. With no --room, the path starts where the robot stands.

Examples:
  twinrig replay strategy.mcap --rig mock-serial --record floor.mcap
  twinrig replay strategy.mcap --as bot --bot cat=better-cat.ts
  twinrig replay poses.csv --rig twin --room room.yaml`;

interface ReplayFlags extends GameFlags, ViewFlags, Pick<ReplayOptions, 'as'> {
  readonly room?: string;
  readonly robot?: string;
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('play a recording again, or have robots follow a CSV of poses')
    .argument('<file>', 'an MCAP recording, or a CSV of times and poses')
    .addOption(new Option('--as <what>', 'what to replay').choices(['commands', 'path', 'bot']))
    .addOption(botOption())
    .option('--robot <id>', 'for a CSV: the one robot to use')
    .addOption(seedOption(undefined, "a twin's noise (default: the recorded seed)"));
  addViewFlags(addRunFlags(command))
    .addHelpText('after', HELP)
    .action(async (file: string, flags: ReplayFlags) => {
      const { logKindOf } = await import('../record/log-kind.js');
      if (logKindOf(file) !== 'recording') return replayTable(file, flags);
      if (flags.robot)
        throw new InputError(
          '--robot belongs to a CSV of poses. A recording has its own seats, so leave it out.',
        );
      const { replay } = await import('../match/replay/replay.js');
      const { findGame } = await import('../match/games/index.js');
      const { describeOutcome } = await import('../match/games/definition.js');
      const report = await withConsole({ ...flags, awaitPage: true }, (viewing) =>
        withProgress(playOptionsOf(flags), (options) =>
          replay(file, { ...options, ...viewing, as: flags.as }),
        ),
      );
      printReport(findGame(report.game, flags.plugins) ?? { describe: describeOutcome }, report, flags.json);
      if (report.exact === false) {
        console.error(
          'The rules did not make the recorded poses again. The file was altered, or a rule has been corrected since.',
        );
        process.exitCode = 1;
      } else if (report.replay === 'exact' && !flags.json) console.log('Every pose is exactly as recorded.');
    });
}

async function replayTable(file: string, flags: ReplayFlags): Promise<void> {
  const forGames = (['as', 'bot', 'set', 'turns', 'truth', 'trace'] as const).find(
    (flag) => flags[flag] !== undefined && flags[flag] !== 'path',
  );
  if (forGames)
    throw new InputError(
      `--${forGames} belongs to a game's recording, and ${printable(file)} is not one. Leave it out.`,
    );
  const { replayPoses } = await import('../match/replay/replay-poses.js');
  const options = { ...playOptionsOf(flags), robot: flags.robot };
  const report = await withConsole({ ...flags, awaitPage: true }, ({ emergencyStop }, live) =>
    replayPoses(file, { ...options, emergencyStop }, live?.rigHooks({})),
  );
  console.log(flags.json ? JSON.stringify(report) : describe(report));
}

function describe({ ending, pathSeconds, rigSeconds, robots }: PoseReplayReport): string {
  const rows = robots.map(({ id, trackingRmsMetres, contacts }) => [
    printable(id),
    `${(1000 * trackingRmsMetres).toFixed(1)} mm`,
    String(contacts ?? '-'),
  ]);
  const headline =
    ending === 'done'
      ? `A path of ${pathSeconds.toFixed(1)} s took ${rigSeconds.toFixed(1)} s.`
      : 'Interrupted.';
  return `${headline}\n\n${table([['robot', 'tracking RMS', 'contacts'], ...rows])}`;
}
