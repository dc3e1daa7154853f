import type { Command } from 'commander';
import { jsonOption } from './arguments.js';

const EXAMPLES = `
Templates:
  uno-l298n, uno-tt (20-slot discs), uno-sonars, mega-l298n, esp32-mqtt, firmata, ros-arduino-bridge,
  or any bundled rig, such as twin

Examples:
  twinrig init my-robot --port /dev/ttyACM0
  twinrig init --template twin`;

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented rig file and a starter bot')
    .argument('[folder]', 'where to write them', '.')
    .option('--template <name>', 'the kind of robot', 'uno-l298n')
    .option('--port <port>', "the board's serial port")
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (folder: string, flags: { template: string; port?: string; json?: boolean }) => {
      const { init } = await import('../commands/init.js');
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
