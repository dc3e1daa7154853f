import type { Command } from 'commander';
import type { FlashOptions } from '../commands/flash.js';
import { jsonOption } from './arguments.js';
import { progressBar } from './progress.js';

export function addFlash(program: Command): void {
  program
    .command('flash')
    .description("write twinrig's firmware to an Uno, a Nano or a Mega 2560")
    .requiredOption('--rig <rig>', "the rig file, for the robot's id and its kind of board")
    .option('--robot <id>', 'which robot, if there are several')
    .option('--port <port>', "the board's port; by default the rig file's, or the only one")
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  twinrig flash --rig ./rig.yaml --port /dev/ttyACM0')
    .action(async (flags: FlashOptions & { json?: boolean }) => {
      const { flash } = await import('../commands/flash.js');
      const done = await flash({ ...flags, onProgress: progressBar('pages written or checked') });
      const words = `The board on ${done.port} is now robot "${done.id}": ${done.bytes} bytes written and verified.`;
      console.log(flags.json ? JSON.stringify(done) : words);
    });
}
