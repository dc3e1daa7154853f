import { type Command, Option } from 'commander';
import type { PoseAuthority } from '../../bridge/couplings/coupling.js';
import type { Pace } from '../../control/tracking/follower.js';
import type { PlayOptions } from '../../match/options.js';
import type { PluginOptions } from '../../plugins/plugin.js';
import {
  calibrationOption,
  clearStopOption,
  faultFileOption,
  faultOption,
  jsonOption,
  recordOption,
  repeated,
  seedOption,
  settingOption,
  wholeNumber,
  withoutOption,
} from './arguments.js';
import { abortOnInterrupt } from './interrupts.js';
import { warn } from './output.js';

export interface GameFlags extends PluginOptions {
  readonly bot?: string[];
  readonly seed?: number;
  readonly set?: Record<string, string>;
  readonly turns?: number;
  readonly arena?: string;
  readonly room?: string;
  readonly rig?: string;
  readonly calibration?: string;
  readonly without?: string[];
  readonly truth?: PoseAuthority;
  readonly start?: string[];
  readonly mirror?: string[];
  readonly pace: Pace;
  readonly clearEmergencyStop?: boolean;
  readonly timeLimit: boolean;
  readonly trace?: string;
  readonly record?: string;
  readonly fault?: string[];
  readonly faults?: string;
  readonly json?: boolean;
}

export function botOption(): Option {
  return new Option(
    '--bot <[seat=]bot>',
    'a bundled bot, a .ts, .js or .tcl file, or exec:COMMAND; may be repeated',
  ).argParser(repeated);
}

/** The flags that `play` and `serve` share. */
export function addGameFlags(command: Command, seed = seedOption(1)): Command {
  command
    .addOption(seed)
    .option('--arena <file>', "a maze file, a list of walls or a ROS map, in place of the seed's maze");
  return addReplayableFlags(command);
}

/** The flags that `play`, `serve` and `replay` share. */
export function addReplayableFlags(command: Command): Command {
  return addRoundFlags(command)
    .addOption(withoutOption())
    .addOption(
      new Option(
        '--truth <truth>',
        "robot: the game uses the robots' measured poses; sim: the robots mirror the simulation (default: robot in the maze, else sim)",
      ).choices(['robot', 'sim']),
    )
    .addOption(
      new Option(
        '--pace <pace>',
        'realtime holds each move for one tick; stepped drives each move to its end',
      )
        .choices(['realtime', 'stepped'])
        .default('realtime'),
    )
    .option(
      '--mirror <body>',
      "the game's body that the rig's next robot mirrors, such as PLAYER1.3; may be repeated",
      repeated,
    );
}

/** The flags that `play`, `serve`, `replay` and `join` share. */
export function addRoundFlags(command: Command): Command {
  return command
    .addOption(settingOption())
    .option('--turns <n>', 'end the round after this many turns', wholeNumber(1, 100_000_000))
    .option('--rig <rig>', 'a rig file, or a bundled rig such as twin; without it, pure simulation')
    .option(
      '--room <file>',
      "a list of walls or a ROS map of the real room; the game's walls are then virtual",
    )
    .addOption(calibrationOption())
    .option(
      '--start <id=x,y,heading>',
      'where a robot stands now, if not at its starting place; may be repeated',
      repeated,
    )
    .addOption(clearStopOption())
    .option('--no-time-limit', "lift the bots' time limits, for debugging")
    .option('--trace <file>', 'write the poses, a JSON line a turn')
    .addOption(recordOption())
    .addOption(faultOption())
    .addOption(faultFileOption())
    .addOption(jsonOption());
}

export function playOptionsOf(
  flags: GameFlags,
): Omit<PlayOptions, 'bots'> & { bots?: string[]; signal: AbortSignal } {
  const { seed, arena, room, rig, calibration, truth, pace, clearEmergencyStop, trace, turns } = flags;
  return {
    seed,
    // The values of --set stay text here. The game's settings schema parses them.
    settings: { ...flags.set, ...(turns !== undefined && { turns }) },
    arena,
    room,
    bots: flags.bot,
    noTimeLimit: !flags.timeLimit,
    rig,
    calibration,
    plugins: flags.plugins,
    without: flags.without,
    truth,
    pace,
    starts: flags.start,
    mirror: flags.mirror,
    clearEmergencyStop,
    trace,
    record: flags.record,
    faults: flags.fault,
    faultFile: flags.faults,
    signal: abortOnInterrupt(),
    onWarning: warn,
    onBotLog: (seat, line) => console.error(`[${seat}] ${line}`),
  };
}
