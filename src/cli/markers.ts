import type { Command } from 'commander';
import { writeMarkers } from '../commands/markers/index.js';
import { loadRig } from '../config/load.js';
import { printable } from '../files/user-file.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption } from './shared/arguments.js';

const HELP = `
Examples:
  twinrig markers --rig twin-camera
  twinrig markers --rig ./rig.yaml --out markers.html`;

export function define(command: Command): void {
  command
    .requiredOption('--rig <rig>', 'a rig file that has a camera, or a bundled rig')
    .option('--out <file>', 'the HTML file to write', 'markers.html')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(async (flags: PluginOptions & { rig: string; out: string; json?: boolean }) => {
      const pages = await writeMarkers(loadRig(flags.rig, flags), flags.out);
      console.log(
        flags.json
          ? JSON.stringify({ out: flags.out, pages })
          : `Wrote ${pages} pages to ${printable(flags.out)}. Open it in a browser, and print it on A4 or Letter at 100%.`,
      );
    });
}
