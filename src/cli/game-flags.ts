import { type Command, Option } from 'commander';
import type { PoseAuthority } from '../bridge/couplings/coupling.js';
import type { Pace } from '../control/tracking/follower.js';
import type { PlayOptions } from '../match/options.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption, pairs, recordOption, repeated, wholeNumber } from './arguments.js';
import { interruption } from './interrupts.js';
import { warn } from './report.js';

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

export function seedOption(seed: number | undefined, what = 'everything random'): Option {
  return new Option('--seed <n>', `fixes ${what}`).argParser(wholeNumber(0, 2 ** 53 - 1)).default(seed);
}

/** The flags that `play` and `serve` share. */
export function addGameFlags(command: Command, seed = seedOption(1)): Command {
  command
    .addOption(seed)
    .option('--arena <file>', "a maze file, a list of walls or a ROS map, in place of the seed's maze");
  return addRunFlags(command);
}

export function withoutOption(): Option {
  return new Option(
    '--without <effect>',
    "switch off one of a twin's effects, such as backlash; may be repeated",
  ).argParser(repeated);
}

/** Those of them that `replay` takes too. */
export function addRunFlags(command: Command): Command {
  return addRoundFlags(command)
    .addOption(withoutOption())
    .addOption(
      new Option(
        '--truth <truth>',
        'whose poses count on a rig (default: robot in the maze, else sim)',
      ).choices(['robot', 'sim']),
    )
    .addOption(
      new Option('--pace <pace>', 'hold each move for one tick, or drive it to its end')
        .choices(['realtime', 'stepped'])
        .default('realtime'),
    )
    .option(
      '--mirror <body>',
      "the body for the rig's next robot, such as PLAYER1.3; may be repeated",
      repeated,
    );
}

/** Those that `join` takes too, where another's server runs the game. */
export function addRoundFlags(command: Command): Command {
  return command
    .option('--set <key=value>', 'change a game setting; may be repeated', pairs('--set walls=stop'))
    .option('--turns <n>', 'end the round after this many turns', wholeNumber(1, 100_000_000))
    .option('--rig <rig>', 'a rig file, or a bundled rig such as twin; without it, pure simulation')
    .option(
      '--room <file>',
      "a list of walls or a ROS map of what is really there; a game's walls are then virtual",
    )
    .option('--calibration <file>', "a calibration file, in place of the rig's own")
    .option(
      '--start <id=x,y,heading>',
      'where a robot stands now, if not at its starting place; may be repeated',
      repeated,
    )
    .option('--clear-emergency-stop', 'clear a latched emergency stop before starting')
    .option('--no-time-limit', "lift the bots' time limits, for debugging")
    .option('--trace <file>', 'write the poses, a JSON line a turn')
    .addOption(recordOption())
    .option(
      '--fault <fault>',
      'make something go wrong, such as unplug,at=5s,for=2s; may be repeated',
      repeated,
    )
    .option('--faults <file>', 'a YAML file of faults')
    .addOption(jsonOption());
}

export function playOptionsOf(
  flags: GameFlags,
): Omit<PlayOptions, 'bots'> & { bots?: string[]; signal: AbortSignal } {
  const { seed, arena, room, rig, calibration, truth, pace, clearEmergencyStop, trace, turns } = flags;
  return {
    seed,
    // The settings' own parser takes the text of --set.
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
    signal: interruption(),
    onWarning: warn,
    onBotLog: (seat, line) => console.error(`[${seat}] ${line}`),
  };
}
