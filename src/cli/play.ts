import { type Command, Option } from 'commander';
import { refuseHopelessRound } from '../commands/forecast/refuse-round.js';
import { loadRig } from '../config/load.js';
import { gameCalled } from '../match/games/index.js';
import { play } from '../match/play.js';
import { botsToWatch, playOnChange } from './play-watch.js';
import { gameArgument, wholeNumber } from './shared/arguments.js';
import { addGameFlags, botOption, type GameFlags, playOptionsOf } from './shared/game-flags.js';
import { printReport } from './shared/game-report.js';
import { withProgress } from './shared/progress.js';
import { addViewFlags, type ViewFlags } from './shared/view-flags.js';
import { withConsole } from './shared/with-console.js';

const HELP = `
  game        --bot is given for            bundled bots
  maze        the cat, then the rat         cat, rat, still
  soccer      all, each team or each seat   striker, keeper, winger
  droidwarz   each of 2 to 8 players        swarm, bomber, ambush (Tcl), swarm-ts, still

Examples:
  twinrig play maze --rig twin --view
  twinrig play maze --bot my-cat.ts --bot still --watch
  twinrig play maze --rig mock-serial --arena my-maze.txt --bot "exec:python3 cat.py"
  twinrig play soccer --bot team1=my-bot.ts --rig twin-soccer --set edges=walls
  twinrig play droidwarz --bot my-fleet.tcl --bot bomber --record war.mcap`;

interface PlayFlags extends GameFlags, ViewFlags {
  readonly watch?: boolean;
  readonly twins?: number;
  readonly forecast: boolean;
}

export function define(command: Command): void {
  command.addArgument(gameArgument()).addOption(botOption());
  addViewFlags(addGameFlags(command))
    .addOption(
      new Option('--watch', "play again, in the same page, whenever a bot's files change").implies({
        view: true,
      }),
    )
    .option(
      '--twins <n>',
      "use the same twins as a tournament's game, by the number in its report",
      wholeNumber(0, 2 ** 53 - 1),
    )
    .option('--no-forecast', 'play even if a trial on twins predicts that the robots will get lost')
    .addHelpText('after', HELP)
    .action(async (name: string, flags: PlayFlags) => {
      const game = gameCalled(name, flags.plugins);
      // Read once for both the forecast and the game. With --watch, each game reads the file afresh.
      const loadedRig = flags.rig === undefined || flags.watch ? undefined : loadRig(flags.rig, flags);
      const chosen = { ...playOptionsOf(flags), twins: flags.twins, loadedRig };
      const watched = flags.watch ? botsToWatch(game, chosen) : undefined;
      if (flags.forecast && flags.rig !== undefined) await refuseHopelessRound(game.name, chosen);
      await withConsole({ ...flags, awaitPage: true, signal: chosen.signal }, (viewing, live) => {
        const playOnce = async (signal: AbortSignal): Promise<void> => {
          const report = await withProgress({ ...chosen, signal }, (options) =>
            play(game, { ...options, ...viewing }),
          );
          printReport(game, report, flags.json);
        };
        return watched && live
          ? playOnChange(watched, live, chosen.signal, playOnce)
          : playOnce(chosen.signal);
      });
    });
}
