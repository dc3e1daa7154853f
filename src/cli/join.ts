import type { Command } from 'commander';
import { HardwareError } from '../core/errors.js';
import { joinMaze } from '../match/ituro/join.js';
import { seedOption } from './shared/arguments.js';
import { addRoundFlags, type GameFlags, playOptionsOf } from './shared/game-flags.js';
import { printReport } from './shared/game-report.js';
import { withProgress } from './shared/progress.js';
import { addViewFlags, type ViewFlags } from './shared/view-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
The server sends no map. Unless --arena or the rig file names one,
the robot assumes an empty walled square.

Examples:
  twinrig join ws://127.0.0.1:8080/game/local/match/1/cat --password secret --bot my-cat.ts
  twinrig join ws://127.0.0.1:8080/game/local/match/1/rat --password secret --bot "exec:python3 rat.py" --rig twin`;

interface JoinFlags extends Omit<GameFlags, 'bot'>, ViewFlags {
  readonly password: string;
  readonly bot?: string;
  readonly robot?: string;
}

export function define(command: Command): void {
  command
    .argument('<url>', "the round's address, ending in /cat or /rat")
    .requiredOption('--password <text>', "the role's password for this round")
    .option('--bot <bot>', "a bundled bot, a .ts or .js file, or exec:COMMAND (default: the role's own)")
    .option('--robot <id>', "which of the rig's robots mirrors it (default: the role's own, or the first)")
    .option('--arena <file>', 'a maze file, a list of walls or a ROS map of the real arena')
    .addOption(seedOption(1, "a twin's noise"));
  addViewFlags(addRoundFlags(command))
    .addHelpText('after', HELP)
    .action(async (url: string, { password, bot, robot, ...flags }: JoinFlags) => {
      const report = await withConsole({ ...flags, awaitPage: true }, (viewing) =>
        withProgress(playOptionsOf(flags), ({ bots: _, ...options }) =>
          joinMaze(url, { ...options, ...viewing, password, bot, robot }),
        ),
      );
      const { ending, message } = report;
      const headline = ending === 'disconnected' ? 'The game was cut short.' : message || 'The game is over.';
      printReport({ describe: () => [headline] }, report, flags.json);
      if (ending === 'disconnected') throw new HardwareError(`${message} Check the server, and join again.`);
    });
}
