import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkOutputs } from '../files/outputs.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption } from './arguments.js';

const EXAMPLE = `
Examples:
  twinrig twin --rig uno-tt --out twin.yaml
  twinrig twin --rig ./rig.yaml --calibration calibration.yaml --out twin.yaml`;

interface Flags extends PluginOptions {
  readonly rig: string;
  readonly calibration?: string;
  readonly out: string;
  readonly json?: boolean;
}

export function addTwin(program: Command): void {
  program
    .command('twin')
    .description('write a rig file that simulates your robots, from their calibration if they have one')
    .requiredOption('--rig <rig>', "your robots' rig file")
    .option('--calibration <file>', "a calibration file, in place of the rig's own")
    .requiredOption('--out <file>', 'the rig file to write')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLE)
    .action(async (flags: Flags) => {
      const [{ loadRig }, { writeTwinRig }] = await Promise.all([
        import('../config/load.js'),
        import('../config/twin-rig.js'),
      ]);
      const rig = loadRig(flags.rig, flags);
      checkOutputs([flags.out], (await import('../config/rig.js')).filesOf(rig));
      writeTwinRig(rig, flags.out);
      console.log(
        flags.json ? JSON.stringify({ rig: resolve(flags.out) }) : `Wrote ${flags.out}. Give it to --rig.`,
      );
    });
}
