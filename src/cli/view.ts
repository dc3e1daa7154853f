import { once } from 'node:events';
import type { Command } from 'commander';
import { jsonOption } from './arguments.js';
import { interruption } from './interrupts.js';
import { addBagFlags, type BagFlags, logOptionsOf } from './log-flags.js';
import { warn } from './report.js';
import { addAddressFlags, printLinks, type ViewFlags } from './view-flags.js';

export function addView(program: Command): void {
  const command = program
    .command('view')
    .description('play and scrub a recording or a ROS 2 bag in a browser')
    .argument('<file>', 'an MCAP recording, or a ROS 2 bag')
    .argument('[other]', 'another, to lay over it');
  addAddressFlags(addBagFlags(command))
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  twinrig view floor.mcap strategy.mcap')
    .action(async (file: string, other: string | undefined, flags: ViewFlags & BagFlags) => {
      const { viewRecordings } = await import('../console/viewer.js');
      const server = await viewRecordings(
        other === undefined ? [file] : [file, other],
        flags,
        warn,
        await logOptionsOf(flags),
      );
      const interrupted = once(interruption(), 'abort');
      printLinks(server, flags.json);
      await interrupted;
      await server.close();
    });
}
