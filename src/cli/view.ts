import { once } from 'node:events';
import type { Command } from 'commander';
import { viewRecordings } from '../console/viewer.js';
import { jsonOption } from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { addBagFlags, type BagFlags, logOptionsOf } from './shared/log-flags.js';
import { warn } from './shared/output.js';
import { addAddressFlags, type ViewFlags } from './shared/view-flags.js';
import { printLinks } from './shared/with-console.js';

export function define(command: Command): void {
  command
    .argument('<file>', 'an MCAP recording, or a ROS 2 bag')
    .argument('[other]', 'a second one, to overlay on the first');
  addAddressFlags(addBagFlags(command))
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  twinrig view floor.mcap strategy.mcap')
    .action(async (file: string, other: string | undefined, flags: ViewFlags & BagFlags) => {
      const server = await viewRecordings(
        other === undefined ? [file] : [file, other],
        flags,
        warn,
        logOptionsOf(flags),
      );
      const interrupted = once(abortOnInterrupt(), 'abort');
      printLinks(server, flags.json);
      await interrupted;
      await server.close();
    });
}
