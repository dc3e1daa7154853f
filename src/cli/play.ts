import { type Command, Option } from 'commander';
import { gameArgument, wholeNumber } from './arguments.js';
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
  twinrig play maze --bot my-cat.ts --bot still --watch
  twinrig play maze --rig mock-serial --arena apec2018.txt --bot "exec:python3 cat.py"
  twinrig play soccer --bot team1=my-bot.ts --rig twin-soccer --set edges=walls
  twinrig play droidwarz --bot my-fleet.tcl --bot bomber --record war.mcap`;

interface PlayFlags extends GameFlags, ViewFlags {
  readonly watch?: boolean;
  readonly twins?: number;
  readonly forecast: boolean;
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one round, in simulation or on a rig')
    .addArgument(gameArgument())
    .addOption(botOption());
  addViewFlags(addGameFlags(command))
    .addOption(
      new Option('--watch', "play again, in the same page, whenever a bot's files change").implies({
        view: true,
      }),
    )
    .option(
      '--twins <n>',
      "build the twins of a tournament's game, by the number that it gives",
      wholeNumber(0, 2 ** 53 - 1),
    )
    .option('--no-forecast', 'play even if twins of the rig are all lost long before the last turn')
    .addHelpText('after', HELP)
    .action(async (name: string, flags: PlayFlags) => {
      const { play } = await import('../match/play.js');
      const game = (await import('../match/games/index.js')).gameCalled(name, flags.plugins);
      const watching = flags.watch ? await import('./watch.js') : undefined;
      const chosen = { ...playOptionsOf(flags), twins: flags.twins };
      const watched = watching?.botsToWatch(game, chosen) ?? [];
      if (flags.forecast && flags.rig !== undefined)
        await (await import('../commands/forecast/hopeless.js')).refuseHopelessRound(game.name, chosen);
      await withConsole({ ...flags, awaitPage: true, signal: chosen.signal }, (viewing, live) => {
        const playOnce = async (signal: AbortSignal): Promise<void> => {
          const report = await withProgress({ ...chosen, signal }, (options) =>
            play(game, { ...options, ...viewing }),
          );
          printReport(game, report, flags.json);
        };
        return watching && live
          ? watching.playOnChange(watched, live, chosen.signal, playOnce)
          : playOnce(chosen.signal);
      });
    });
}
