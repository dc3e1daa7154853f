import type { Command } from 'commander';
import { printable } from '../files/user-file.js';
import type { PluginOptions } from '../plugins/plugin.js';
import { jsonOption } from './arguments.js';

const EXAMPLE = `
Example:
  twinrig markers --rig ./rig.yaml --out markers.html`;

export function addMarkers(program: Command): void {
  program
    .command('markers')
    .description("write a camera's markers as pages to print, with a plan of where to lay them")
    .requiredOption('--rig <rig>', 'a rig file that has a camera, or a bundled rig')
    .option('--out <file>', 'the pages, as HTML', 'markers.html')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLE)
    .action(async (flags: PluginOptions & { rig: string; out: string; json?: boolean }) => {
      const { loadRig } = await import('../config/load.js');
      const { writeMarkers } = await import('../commands/markers/index.js');
      const pages = await writeMarkers(loadRig(flags.rig, flags), flags.out);
      console.log(
        flags.json
          ? JSON.stringify({ out: flags.out, pages })
          : `Wrote ${pages} pages to ${printable(flags.out)}. Open it in a browser, and print it on A4 or Letter at 100%.`,
      );
    });
}
