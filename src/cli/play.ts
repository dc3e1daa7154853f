import { Argument, type Command } from 'commander';
import { repeated } from './arguments.js';
import { addGameFlags, type GameFlags, mazeOptionsOf } from './game-flags.js';
import { withProgress } from './progress.js';
import { printReport } from './report.js';

const EXAMPLES = `
Examples:
  twinrig play maze --bot my-cat.ts --bot still
  twinrig play maze --rig mock-serial --arena apec2018.txt --bot "exec:python3 cat.py"`;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one round, in simulation or on a rig')
    .addArgument(new Argument('<game>', 'the game').choices(['maze']))
    .option(
      '--bot <bot>',
      'the cat, then the rat: cat, rat, still, a .ts or .js file, or exec:COMMAND',
      repeated,
    );
  addGameFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (_game: string, flags: GameFlags) => {
      const { playMaze } = await import('../runtime/play-maze.js');
      printReport(await withProgress(mazeOptionsOf(flags), playMaze), flags.json);
    });
}
