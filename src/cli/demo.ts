import type { Command } from 'commander';
import { ChaseScreen } from '../console/chase-screen.js';
import type { LiveConsole } from '../console/live.js';
import { openInBrowser } from '../core/browser.js';
import { maze } from '../match/games/maze.js';
import { play } from '../match/play.js';
import { positiveNumber, recordOption, seedOption } from './shared/arguments.js';
import { printReport } from './shared/game-report.js';
import { abortOnInterrupt } from './shared/interrupts.js';
import { addViewFlags, type ViewFlags } from './shared/view-flags.js';
import { PAGE_TIMEOUT, withConsole } from './shared/with-console.js';

const NEXT_STEP = `Next, try a bot of your own: twinrig play maze --rig twin --bot my-cat.ts --watch
Or set up a robot: twinrig setup`;
const PLAY_AGAIN = 'The page can play again, in a new maze. Close it, or press Ctrl-C, to finish.';

interface DemoFlags extends ViewFlags {
  readonly seed: number;
  readonly speed: number;
  readonly record?: string;
}

export function define(command: Command): void {
  command
    .addOption(seedOption(1))
    .option('--speed <times>', 'the speed, as a multiple of real time', positiveNumber, 3)
    .addOption(recordOption());
  addViewFlags(command)
    .option('--json', 'draw nothing, and print the result as JSON')
    .addHelpText('after', '\nExample:\n  twinrig demo --seed 7 --speed 1')
    .action(async (flags: DemoFlags) => {
      const { speed, record, json } = flags;
      const signal = abortOnInterrupt();
      await withConsole({ ...flags, view: flags.view ?? !json }, async (viewing, live) => {
        const inTerminal = !json && !(live && (await opensInBrowser(live, signal)));
        // The terminal animation paces the game itself.
        if (live && inTerminal && !flags.view) live.runControl.speed = 0;
        for (let seed = flags.seed; ; seed++) {
          const { game } = maze.setUp({ seed, settings: {}, botCount: 0, warn: console.error });
          const screen = inTerminal ? new ChaseScreen(game, process.stdout, speed) : undefined;
          const report = await play(maze, {
            ...viewing,
            rig: 'twin',
            seed,
            record: seed === flags.seed ? record : undefined,
            signal,
            onTurn: (turn, bodies) => screen?.show(turn, bodies),
          }).finally(() => screen?.close());
          printReport(maze, report, json);
          if (signal.aborted) return;
          if (!json)
            console.log(
              `\n${NEXT_STEP}\n${inTerminal ? `To play again: twinrig demo --seed ${seed + 1}` : PLAY_AGAIN}`,
            );
          if (!(await live?.playAgain.offerWhileOpen(NEXT_STEP, signal))) return;
        }
      });
    });
}

async function opensInBrowser(live: LiveConsole, signal: AbortSignal): Promise<boolean> {
  return live.server !== undefined && openInBrowser(live.server.url) && live.pageOpens(PAGE_TIMEOUT, signal);
}
