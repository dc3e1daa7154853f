import { type Command, Option } from 'commander';
import type { Pace } from '../control/follower.js';
import { InputError } from '../core/errors.js';
import type { MazeOptions } from '../runtime/options.js';
import { pairs, wholeNumber } from './arguments.js';
import { interruption } from './interrupts.js';

const SEATS = ['cat', 'rat'];
const NAMED_SEAT = /^(cat|rat)=(.*)$/is;

export interface GameFlags {
  readonly bot?: string[];
  readonly seed: number;
  readonly set?: Record<string, string>;
  readonly turns?: number;
  readonly arena?: string;
  readonly rig?: string;
  readonly calibration?: string;
  readonly truth?: 'robot' | 'sim';
  readonly pace: Pace;
  readonly clearEmergencyStop?: boolean;
  readonly timeLimit: boolean;
  readonly trace?: string;
  readonly json?: boolean;
}

export function seedOption(seed: number): Option {
  return new Option('--seed <n>', 'fixes everything random')
    .argParser(wholeNumber(0, 2 ** 53 - 1))
    .default(seed);
}

/** The flags that `play` and `serve` share. */
export function addGameFlags(command: Command): Command {
  return command
    .addOption(seedOption(1))
    .option('--set <key=value>', 'change a game setting; may be repeated', pairs('--set walls=stop'))
    .option('--turns <n>', 'end the round after this many turns', wholeNumber(1, 100_000_000))
    .option('--arena <file>', "a micromouse maze file, in place of the seed's maze")
    .option('--rig <rig>', 'a rig file, or a bundled rig such as twin; without it, pure simulation')
    .option('--calibration <file>', "a calibration file, in place of the rig's own")
    .addOption(new Option('--truth <truth>', 'whose poses count; robot on a rig').choices(['robot', 'sim']))
    .addOption(
      new Option('--pace <pace>', 'hold each move for one tick, or drive it to its end')
        .choices(['realtime', 'stepped'])
        .default('realtime'),
    )
    .option('--clear-emergency-stop', 'clear a latched emergency stop before starting')
    .option('--no-time-limit', "lift the bots' time limits, for debugging")
    .option('--trace <file>', 'write the poses, a JSON line a turn')
    .option('--json', 'print JSON, and nothing else, on stdout');
}

export function mazeOptionsOf(flags: GameFlags): MazeOptions {
  const { seed, arena, rig, calibration, pace, clearEmergencyStop, trace, turns } = flags;
  if (flags.truth === 'sim' && rig !== undefined) {
    throw new InputError('On a rig the measured poses count. Leave out --truth sim, or leave out --rig.');
  }
  if (flags.truth === 'robot' && rig === undefined) {
    throw new InputError('--truth robot needs robots. Add --rig twin, or the path of your rig file.');
  }
  return {
    seed,
    // The settings' own parser takes the text of --set.
    settings: { ...flags.set, ...(turns !== undefined && { turns }) },
    arena,
    bots: seatBots(flags.bot ?? []),
    noTimeLimit: !flags.timeLimit,
    rig,
    calibration,
    pace,
    clearEmergencyStop,
    trace,
    signal: interruption(),
    onWarning: (message) => console.error(`warning: ${message}`),
    onBotLog: (role, line) => console.error(`[${role}] ${line}`),
  };
}

/** `ROLE=B` takes that seat, and the other bots take the free seats in order. */
function seatBots(given: readonly string[]): Record<string, string> {
  const bots: Record<string, string> = {};
  const namedFirst = given.toSorted((a, b) => Number(NAMED_SEAT.test(b)) - Number(NAMED_SEAT.test(a)));
  for (const text of namedFirst) {
    const [, role, source = text] = NAMED_SEAT.exec(text) ?? [];
    const seat = role?.toLowerCase() ?? SEATS.find((name) => !(name in bots));
    if (seat === undefined || seat in bots) {
      throw new InputError(
        `There is no seat left for the bot "${source}". Give at most one cat and one rat.`,
      );
    }
    bots[seat] = source;
  }
  return bots;
}
