import type { Command } from 'commander';
import { defaultGame } from '../commands/game-fit.js';
import { init } from '../commands/init.js';
import { bundledRig, loadRig } from '../config/load.js';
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
      console.log(
        flags.json ? JSON.stringify({ files }) : `Wrote ${files.join(', ')}.\n${nextSteps(flags.template)}`,
      );
    });
}

function nextSteps(template: string): string {
  const rig = loadRig(bundledRig(template));
  // The starter bot plays only the maze.
  const play =
    defaultGame(rig) === 'maze' ? 'play maze --rig rig.yaml --bot bot.ts' : 'play soccer --rig rig.yaml';
  return rig.robots[0].twin
    ? `The robots are simulated, so there is nothing to wire. In the rig file's folder:\n\n  twinrig ${play}`
    : `Put your robot's pins in rig.yaml. Then, in its folder:\n\n  twinrig setup\n  twinrig ${play}`;
}
