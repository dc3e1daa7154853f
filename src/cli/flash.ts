import type { Command } from 'commander';
import type { FlashOptions } from '../commands/flash.js';
import { flash } from '../commands/flash.js';
import { jsonOption } from './shared/arguments.js';
import { progressBar } from './shared/progress.js';

export function define(command: Command): void {
  command
    .requiredOption('--rig <rig>', "the rig file, for the robot's id and its kind of board")
    .option('--robot <id>', 'which robot, if there are several')
    .option('--port <port>', "the board's port; by default the rig file's, or the only one")
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  twinrig flash --rig ./rig.yaml --port /dev/ttyACM0')
    .action(async (flags: FlashOptions & { json?: boolean }) => {
      const done = await flash({ ...flags, onProgress: progressBar('pages written or checked') });
      const words = `The board on ${done.port} is now robot "${done.id}": ${done.bytes} bytes written and verified.`;
      console.log(flags.json ? JSON.stringify(done) : words);
    });
}
