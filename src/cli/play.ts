import { Argument, type Command } from 'commander';
import { addGameFlags, botOption, type GameFlags, playOptionsOf } from './game-flags.js';
import { withProgress } from './progress.js';
import { printReport } from './report.js';

const HELP = `
Games, with their seats and bundled bots:
  maze        the cat, then the rat                     cat, rat, still
  soccer      one for all, one a team, or one a seat    striker, keeper, winger

Examples:
  twinrig play maze --bot my-cat.ts --bot still
  twinrig play maze --rig mock-serial --arena apec2018.txt --bot "exec:python3 cat.py"
  twinrig play soccer --bot team1=my-bot.ts --rig twin-soccer --set edges=walls`;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one round, in simulation or on a rig')
    .addArgument(new Argument('<game>', 'the game').choices(['maze', 'soccer']))
    .addOption(botOption());
  addGameFlags(command)
    .addHelpText('after', HELP)
    .action(async (name: string, flags: GameFlags) => {
      const { play } = await import('../runtime/play.js');
      const game = (await import('../runtime/games/index.js')).GAMES[name];
      printReport(
        game,
        await withProgress(playOptionsOf(flags), (options) => play(game, options)),
        flags.json,
      );
    });
}
