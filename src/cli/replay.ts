import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.js';
import { millimetres } from '../core/format.js';
import { fileError, printable } from '../files/user-file.js';
import { describeOutcome } from '../match/games/definition.js';
import { findGame } from '../match/games/index.js';
import type { ReplayOptions } from '../match/replay/replay.js';
import { replay } from '../match/replay/replay.js';
import type { PoseReplayReport } from '../match/replay/replay-poses.js';
import { replayPoses } from '../match/replay/replay-poses.js';
import { logKindOf } from '../record/log-kind.js';
import { seedOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { addReplayableFlags, botOption, type GameFlags, playOptionsOf } from './shared/game-flags.js';
import { printReport } from './shared/game-report.js';
import { addOdomFlag } from './shared/log-flags.js';
import { table } from './shared/output.js';
import { withProgress } from './shared/progress.js';
import { addViewFlags, type ViewFlags } from './shared/view-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
With no rig, a recording is simulated again exactly. On a rig:
  --as path        the robots follow the recorded poses (the default)
  --as commands    they are sent the recorded moves, with no correction of the pose
  --as bot         bots play again from the recorded start

A CSV needs the columns time, x and y, and may have heading and body. Its units are seconds, metres and radians,
unless its headings name others. With no --room, the path starts where the robot stands.

A ROS 2 bag is replayed by one robot, from where it stands: --as path follows the bag's odometry (the default),
and --as commands sends its velocity commands.

Examples:
  twinrig replay strategy.mcap --rig mock-serial --record floor.mcap
  twinrig replay strategy.mcap --as bot --bot cat=better-cat.ts
  twinrig replay poses.csv --rig twin --room room.yaml
  twinrig replay my_bag --rig twin --as commands`;

interface ReplayFlags extends GameFlags, ViewFlags, Pick<ReplayOptions, 'as'> {
  readonly robot?: string;
  readonly odomTopic?: string;
  readonly cmdTopic?: string;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'an MCAP recording, a ROS 2 bag, or a CSV of times and poses')
    .addOption(new Option('--as <what>', 'what to replay').choices(['commands', 'path', 'bot']))
    .addOption(botOption())
    .option('--robot <id>', 'for a bag or a CSV: the one robot to use')
    .option('--cmd-topic <topic>', 'for a ROS 2 bag: the topic of velocity commands')
    .addOption(seedOption(undefined, "a twin's noise (default: the recorded seed)"));
  addViewFlags(addReplayableFlags(addOdomFlag(command)))
    .addHelpText('after', HELP)
    .action(async (file: string, flags: ReplayFlags) => {
      const kind = logKindOf(file);
      if (kind !== 'bag' && (flags.odomTopic ?? flags.cmdTopic) !== undefined)
        throw fileError(file, 'This is not a ROS 2 bag. Leave out --odom-topic and --cmd-topic.');
      if (kind !== 'recording') return replayPath(file, kind, flags);
      if (flags.robot)
        throw new InputError(
          '--robot belongs to a bag or a CSV of poses. A recording has its own seats, so leave it out.',
        );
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
        process.exitCode = EXIT.checkFailed;
      } else if (report.replay === 'exact' && !flags.json) console.log('Every pose is exactly as recorded.');
    });
}

async function replayPath(file: string, kind: 'bag' | 'text', flags: ReplayFlags): Promise<void> {
  const modes: unknown[] = kind === 'bag' ? ['path', 'commands'] : ['path'];
  const gameOnlyFlag = (['as', 'bot', 'set', 'turns', 'truth', 'trace'] as const).find(
    (flag) => flags[flag] !== undefined && !(flag === 'as' && modes.includes(flags.as)),
  );
  if (gameOnlyFlag)
    throw new InputError(
      `--${gameOnlyFlag} belongs to a game's recording, and ${printable(file)} is not one. Leave it out.`,
    );
  const follow = kind === 'bag' ? (await import('../match/replay/replay-bag.js')).replayBag : replayPoses;
  const { room, robot, odomTopic, cmdTopic, as } = flags;
  const options = {
    ...playOptionsOf(flags),
    room,
    robot,
    odomTopic,
    cmdTopic,
    as: as === 'bot' ? undefined : as,
  };
  const report = await withConsole({ ...flags, awaitPage: true }, ({ emergencyStop }, live) =>
    follow(file, { ...options, emergencyStop }, live?.rigHooks({})),
  );
  console.log(flags.json ? JSON.stringify(report) : describe(report));
}

function describe({ ending, pathSeconds, rigSeconds, robots }: PoseReplayReport): string {
  const rows = robots.map(({ id, trackingRmsMetres, contacts }) => [
    printable(id),
    millimetres(trackingRmsMetres, 1),
    String(contacts ?? '-'),
  ]);
  const headline =
    ending === 'done'
      ? `A path of ${pathSeconds.toFixed(1)} s took ${rigSeconds.toFixed(1)} s.`
      : 'Interrupted.';
  return `${headline}\n\n${table([['robot', 'tracking RMS', 'contacts'], ...rows])}`;
}
