import type { Command } from 'commander';
import { positiveNumber, recordOption } from './arguments.js';
import { seedOption } from './game-flags.js';
import { interruption } from './interrupts.js';
import { printReport } from './report.js';

interface DemoFlags {
  readonly seed: number;
  readonly speed: number;
  readonly record?: string;
  readonly json?: boolean;
}

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('watch a chase on the twin, drawn in the terminal')
    .addOption(seedOption(1))
    .option('--speed <times>', 'how many times faster than real time to show it', positiveNumber, 3)
    .addOption(recordOption())
    .option('--json', 'draw nothing, and print the result as JSON')
    .addHelpText('after', '\nExample:\n  twinrig demo --seed 7 --speed 1')
    .action(async ({ seed, speed, record, json }: DemoFlags) => {
      const { playMaze } = await import('../runtime/play.js');
      const { maze } = await import('../runtime/games/maze.js');
      const { ChaseScreen } = await import('../console/chase-screen.js');
      const { game } = maze.setUp({ seed, settings: {}, botCount: 0, warn: console.error });
      const screen = json ? undefined : new ChaseScreen(game, process.stdout, speed);
      const report = await playMaze({
        rig: 'twin',
        seed,
        record,
        signal: interruption(),
        onTurn: (turn, bodies) => screen?.show(turn, bodies),
      }).finally(() => screen?.close());
      printReport(maze, report, json);
    });
}
