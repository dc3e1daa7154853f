import type { Command } from 'commander';
import { gameArgument } from './arguments.js';
import { addGameFlags, botOption, type GameFlags, playOptionsOf } from './game-flags.js';
import { withProgress } from './progress.js';
import { printReport } from './report.js';
import { addViewFlags, type ViewFlags, withConsole } from './view-flags.js';

const HELP = `
Games, with their seats and bundled bots:
  maze        the cat, then the rat                     cat, rat, still
  soccer      one for all, one a team, or one a seat    striker, keeper, winger
  droidwarz   one a player, from 2 to 8                 swarm, bomber, ambush (Tcl), swarm-ts, still

Examples:
  twinrig play maze --bot my-cat.ts --bot still
  twinrig play maze --rig mock-serial --arena apec2018.txt --bot "exec:python3 cat.py"
  twinrig play soccer --bot team1=my-bot.ts --rig twin-soccer --set edges=walls
  twinrig play droidwarz --bot my-fleet.tcl --bot bomber --record war.mcap`;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one round, in simulation or on a rig')
    .addArgument(gameArgument())
    .addOption(botOption());
  addViewFlags(addGameFlags(command))
    .option('--no-forecast', 'play even if twins of the rig are all lost long before the last turn')
    .addHelpText('after', HELP)
    .action(async (name: string, flags: GameFlags & ViewFlags & { forecast: boolean }) => {
      const { play } = await import('../match/play.js');
      const game = (await import('../match/games/index.js')).gameCalled(name, flags.plugins);
      const chosen = playOptionsOf(flags);
      if (flags.forecast && flags.rig !== undefined)
        await (await import('../commands/forecast/hopeless.js')).refuseHopelessRound(game.name, chosen);
      const report = await withConsole({ ...flags, awaitPage: true }, (viewing) =>
        withProgress(chosen, (options) => play(game, { ...options, ...viewing })),
      );
      printReport(game, report, flags.json);
    });
}
