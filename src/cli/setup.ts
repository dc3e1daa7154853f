import { relative } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { SetupOptions } from '../commands/setup/context.js';
import { FLOOR_SIZE_HELP, readFloorSize } from '../commands/setup/floor-size.js';
import type { SetupReport } from '../commands/setup/index.js';
import { setUpRig } from '../commands/setup/index.js';
import { InputError, Interrupted } from '../core/errors.js';
import { commandLine } from '../core/shell.js';
import { Prompts } from './setup-prompts.js';
import { clearStopOption, jsonOption, restartOption, seedOption } from './shared/arguments.js';
import { EXIT } from './shared/exit-status.js';
import { abortOnInterrupt } from './shared/interrupts.js';

const HELP = `
If this is interrupted, run it again to resume. The exit status is 1 if a twin of
the finished rig gets lost in a trial round.

Examples:
  twinrig setup
  twinrig setup --rig ./rig.yaml --yes
  twinrig setup --rig ./tracked.yaml --floor-size 3x4m`;

interface Flags extends SetupOptions {
  readonly yes?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .option('--rig <rig>', 'the rig file to correct and complete, or to create (default: ./rig.yaml)')
    .option('--floor-size <size>', 'the clear floor, such as 3x4m; a lidar needs none', floorSize)
    .option(
      '--yes',
      'ask nothing: assume that the robot is on the floor, and skip the steps that need a person',
    )
    .addOption(restartOption())
    .addOption(clearStopOption())
    .addOption(seedOption(1, "a twin's room, flaws and noise"))
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: Flags) => {
      if (!flags.yes && !process.stdin.isTTY)
        throw new InputError('Set-up asks questions. Run it in a terminal, or add --yes.');
      const signal = abortOnInterrupt();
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
  const play = commandLine(['twinrig', 'play', game, '--rig', path, '--view']);
  return [
    ...leftOut.map(({ step, later }) => `Left out: ${step}. ${later}`),
    problems.length > 0
      ? `${path} is not ready for a whole round: see above. Fix that, and run this again.`
      : `${path} is ready, after ${(rigSeconds / 60).toFixed(1)} minutes of rig time. Now: ${play}`,
  ].join('\n');
}
