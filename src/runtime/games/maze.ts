import { mazeKit } from '../../bots/ituro/kit.js';
import { InputError } from '../../core/errors.js';
import { createMazeGame, type MazeGame, type MazeResult, type MazeState } from '../../games/maze/game.js';
import { type MazeSettings, mazeSettings } from '../../games/maze/settings.js';
import type { MazeMove, MazeView } from '../../games/maze/view.js';
import { readMazeFile } from '../../rig/maze-file.js';
import { checkMazeFit } from '../maze-fit.js';
import type { PlayOptions, Report } from '../options.js';
import type { Choices, Contest, GameDefinition } from './definition.js';

export type MazeOptions = PlayOptions<MazeView, MazeMove, MazeSettings>;
export type MazeReport = Report<MazeResult>;

interface MazeContest extends Contest<MazeState, MazeView, MazeMove, MazeResult> {
  readonly game: MazeGame;
}

export const maze = {
  name: 'maze',
  truths: ['robot', 'sim'],
  takesArena: true,
  setUp,
  describe: (report: MazeReport) => [headline(report)],
} satisfies GameDefinition<MazeState, MazeView, MazeMove, MazeResult>;

function setUp({ seed, settings: overrides, rig, arena = rig?.arena, warn }: Choices): MazeContest {
  const settings = mazeSettings(overrides);
  const grid = arena === undefined ? undefined : readMazeFile(arena);
  const game = naming(arena, () => createMazeGame({ seed, settings, grid, warn }));
  if (rig) checkMazeFit(rig, game);
  return {
    game,
    defaultBots: ['cat', 'rat'],
    kit: mazeKit,
    stage: () => ({ seats: game.seats, starts: game.bodies(game.start()), walls: game.walls }),
  };
}

function headline({ winner, ending, gap }: MazeReport): string {
  if (ending === 'catch') return 'The cat caught the rat.';
  if (ending === 'time') return `Time is up. The rat won, ${gap?.toFixed(1)} units from the cat.`;
  return winner === null ? 'The round is void.' : `The ${winner} won by forfeit.`;
}

/** The rules know a maze only as a grid, so the file's name is added to what they refuse. */
function naming<T>(file: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw file !== undefined && error instanceof InputError
      ? new InputError(`${file}: ${error.message}`)
      : error;
  }
}
