import { resolve } from 'node:path';
import type { Command } from 'commander';
import { loadRig } from '../config/load.js';
import { filesOf } from '../config/rig.js';
import { writeTwinRig } from '../config/twin-rig.js';
import { checkOutputs } from '../files/outputs.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { calibrationOption, jsonOption } from './shared/arguments.js';

const HELP = `
The twins take their sizes and motors from the calibration, if there is one.

Examples:
  twinrig twin --rig uno-tt --out twin.yaml
  twinrig twin --rig ./rig.yaml --calibration calibration.yaml --out twin.yaml`;

interface Flags extends PluginOptions {
  readonly rig: string;
  readonly calibration?: string;
  readonly out: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--rig <rig>', "your robots' rig file")
    .addOption(calibrationOption())
    .requiredOption('--out <file>', 'the rig file to write')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action((flags: Flags) => {
      const rig = loadRig(flags.rig, flags);
      checkOutputs([flags.out], filesOf(rig));
      writeTwinRig(rig, flags.out);
      console.log(
        flags.json ? JSON.stringify({ rig: resolve(flags.out) }) : `Wrote ${flags.out}. Give it to --rig.`,
      );
    });
}
