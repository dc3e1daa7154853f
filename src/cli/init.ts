import type { Command } from 'commander';
import { init } from '../commands/init.js';
import { jsonOption } from './shared/arguments.js';

const HELP = `
Templates:
  uno-l298n, uno-tt (20-slot discs), uno-sonars, mega-l298n, esp32-mqtt, firmata, ros-arduino-bridge,
  or any bundled rig, such as twin

Examples:
  twinrig init my-robot --port /dev/ttyACM0
  twinrig init --template twin`;

export function define(command: Command): void {
  command
    .argument('[folder]', 'where to write them', '.')
    .option('--template <name>', 'the kind of robot', 'uno-l298n')
    .option('--port <port>', "the board's serial port")
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action((folder: string, flags: { template: string; port?: string; json?: boolean }) => {
      const files = init({ folder, ...flags });
      const steps = ['setup', 'play maze --rig rig.yaml --bot bot.ts'];
      const words = [
        `Wrote ${files.join(', ')}.`,
        "Put your robot's pins in rig.yaml. Then, in its folder:\n",
        ...steps.map((step) => `  twinrig ${step}`),
      ];
      console.log(flags.json ? JSON.stringify({ files }) : words.join('\n'));
    });
}
