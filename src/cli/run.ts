import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { runController } from '../commands/run/run.js';
import { messageOf } from '../core/errors.js';
import { printable } from '../files/user-file.js';
import type { RigResult } from '../session/open-rig.js';
import {
  calibrationOption,
  faultFileOption,
  faultOption,
  positiveNumber,
  repeated,
  withoutOption,
} from './shared/arguments.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { table, warn } from './shared/output.js';
import { addRobotFlags, type RobotFlags } from './shared/robot-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
The examples folder is in the twinrig package.

Examples:
  twinrig run examples/controllers/follow-wall.ts --rig twin --seconds 60 --record wall.mcap
  twinrig run examples/controllers/square.ts --rig ./rig.yaml --view`;
/** Time for the last output to be written before the exit is forced. */
const EXIT_DELAY_MS = 200;
const SIGNAL_DELAY_MS = 50;

interface RunFlags extends RobotFlags {
  readonly start?: string[];
  readonly fault?: string[];
  readonly faults?: string;
  readonly without?: string[];
}

export function define(command: Command): void {
  command.argument(
    '<controller>',
    'a .ts, .js or .mjs file that exports (robot, rig) => an Observable of commands',
  );
  addRobotFlags(command, 'by default the first')
    .option('--seconds <n>', "end after this long on the rig's clock", positiveNumber)
    .option('--room <file>', 'a list of walls or a ROS map of the real room')
    .option('--start <id=x,y,heading>', 'where a robot stands in that room; may be repeated', repeated)
    .addOption(calibrationOption())
    .addOption(withoutOption())
    .option('--real-time', 'run a twin in real time, for input from a person or another program')
    .addOption(faultOption())
    .addOption(faultFileOption())
    .addHelpText('after', HELP)
    .action(async (path: string, flags: RunFlags) => {
      const print = process.stdout.write.bind(process.stdout);
      try {
        const result = await withConsole({ ...flags, awaitPage: true }, ({ emergencyStop }, live) => {
          // The controller's own console.log must not spoil the JSON on stdout.
          if (flags.json) process.stdout.write = process.stderr.write.bind(process.stderr);
          return runController(path, {
            ...flags,
            starts: flags.start,
            faults: flags.fault,
            faultFile: flags.faults,
            signal: abortOnInterrupt(),
            onWarning: warn,
            emergencyStop,
            live,
          });
        });
        print(`${flags.json ? JSON.stringify(result) : describe(result)}\n`);
      } catch (error) {
        // A stalled controller delays signal handlers. Let them run, so that a signal's exit status is kept.
        await sleep(SIGNAL_DELAY_MS);
        if (process.exitCode === undefined) throw error;
        console.error(`error: ${messageOf(error)}`);
      } finally {
        // A controller may have left a timer, a socket or stdin open.
        setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
      }
    });
}

function describe({ robots }: RigResult): string {
  const rows = robots.map(({ id, contacts }) => [printable(id), String(contacts ?? '-')]);
  return table([['robot', 'contacts'], ...rows]);
}
