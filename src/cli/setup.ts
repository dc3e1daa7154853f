import { relative } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { SetupOptions } from '../commands/setup/context.js';
import { FLOOR_SIZE_HELP, readFloorSize } from '../commands/setup/floor-size.js';
import type { SetupReport } from '../commands/setup/index.js';
import { InputError, Interrupted } from '../core/errors.js';
import { jsonOption } from './arguments.js';
import { seedOption } from './game-flags.js';
import { interruption } from './interrupts.js';

const EXAMPLES = `
If it is interrupted, run it again to resume. It exits with 1 if a round would not last on a twin of the rig.

Examples:
  twinrig setup
  twinrig setup --rig ./rig.yaml --yes
  twinrig setup --rig ./tracked.yaml --floor-size 3x4m`;

const EXIT = { checkFailed: 1, interrupted: 130 };

interface Flags extends SetupOptions {
  readonly yes?: boolean;
  readonly json?: boolean;
}

export function addSetup(program: Command): void {
  program
    .command('setup')
    .description(
      'take a robot from its parts to a first game: ports, firmware, wiring, calibration and the room',
    )
    .option('--rig <rig>', 'the rig file to mend and complete, or to write (default: ./rig.yaml)')
    .option('--floor-size <size>', 'the clear floor, such as 3x4m; a lidar needs none', floorSize)
    .option('--yes', 'ask nothing: the robot is on the floor, and steps that need hands are left out')
    .option('--restart', 'begin afresh, and not where an interrupted run left off')
    .option('--clear-emergency-stop', 'clear a latched emergency stop before starting')
    .addOption(seedOption(1, "a twin's room, flaws and noise"))
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: Flags) => {
      if (!flags.yes && !process.stdin.isTTY)
        throw new InputError('Set-up asks questions. Run it in a terminal, or add --yes.');
      const [{ setUpRig }, { Prompts }] = await Promise.all([
        import('../commands/setup/index.js'),
        import('./prompts.js'),
      ]);
      const signal = interruption();
      const prompts = new Prompts(
        'twinrig setup',
        !flags.yes,
        flags.json ? process.stderr : process.stdout,
        signal,
      );
      try {
        const report = await setUpRig({ ...flags, signal }, prompts);
        prompts.end(describe(report));
        if (flags.json) console.log(JSON.stringify(report));
        if (report.problems.length > 0) process.exitCode = EXIT.checkFailed;
      } catch (error) {
        prompts.end('Stopped. Run this again to resume.');
        if (error instanceof Interrupted) process.exitCode ??= EXIT.interrupted;
        throw error;
      }
    });
}

function floorSize(text: string): SetupOptions['floorSize'] {
  const size = readFloorSize(text);
  if (size) return size;
  throw new InvalidArgumentError(FLOOR_SIZE_HELP);
}

function describe({ rig, leftOut, problems, rigSeconds, game }: SetupReport): string {
  const path = relative('.', rig);
  const flag = `--rig ${/^[\w./-]+$/.test(path) ? path : JSON.stringify(path)}`;
  return [
    ...leftOut.map(({ step, later }) => `Left out: ${step}. ${later}`),
    problems.length > 0
      ? `${path} is not ready for a whole round: see above. Mend that, and run this again.`
      : `${path} is ready, after ${(rigSeconds / 60).toFixed(1)} minutes of rig time. Now: twinrig play ${game} ${flag} --view`,
  ].join('\n');
}
