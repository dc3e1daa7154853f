import type { Command } from 'commander';
import type { LiveConsole } from '../console/live.js';
import { positiveNumber, recordOption } from './arguments.js';
import { seedOption } from './game-flags.js';
import { interruption } from './interrupts.js';
import { printReport } from './report.js';
import { addViewFlags, PAGE_PATIENCE, type ViewFlags, withConsole } from './view-flags.js';

const NEXT_STEP = `Next, try a bot of your own: twinrig play maze --rig twin --bot my-cat.ts --watch
Or set up a robot: twinrig setup`;
const PLAY_AGAIN = 'The page can play again, in a new maze. Close it, or press Ctrl-C, to finish.';

interface DemoFlags extends ViewFlags {
  readonly seed: number;
  readonly speed: number;
  readonly record?: string;
}

export function addDemo(program: Command): void {
  const command = program
    .command('demo')
    .description('watch a chase on the twin, in a browser or else in the terminal')
    .addOption(seedOption(1))
    .option('--speed <times>', 'how many times faster than real time to show it', positiveNumber, 3)
    .addOption(recordOption());
  addViewFlags(command)
    .option('--json', 'draw nothing, and print the result as JSON')
    .addHelpText('after', '\nExample:\n  twinrig demo --seed 7 --speed 1')
    .action(async (flags: DemoFlags) => {
      const { speed, record, json } = flags;
      const { play } = await import('../match/play.js');
      const { maze } = await import('../match/games/maze.js');
      const { ChaseScreen } = await import('../console/chase-screen.js');
      const signal = interruption();
      await withConsole({ ...flags, view: flags.view ?? !json }, async (viewing, live) => {
        const inTerminal = !json && !(live && (await opensInBrowser(live, signal)));
        // The terminal's picture keeps its own pace.
        if (live && inTerminal && !flags.view) live.cockpit.speed = 0;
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
          if (!(await live?.encore.offerWhileOpen(NEXT_STEP, signal))) return;
        }
      });
    });
}

async function opensInBrowser(live: LiveConsole, signal: AbortSignal): Promise<boolean> {
  const { openInBrowser } = await import('../core/browser.js');
  return live.server !== undefined && openInBrowser(live.server.url) && live.pageOpens(PAGE_PATIENCE, signal);
}
