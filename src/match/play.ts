import { InputError } from '../core/errors.js';
import type { Outcome } from '../core/game.js';
import { checkPlugins } from '../plugins/plugin.js';
import type { GameDefinition } from './games/definition.js';
import type { DroidWarzOptions, DroidWarzReport } from './games/droidwarz.js';
import { droidwarz } from './games/droidwarz.js';
import { gameCalled } from './games/index.js';
import { type MazeOptions, type MazeReport, maze } from './games/maze.js';
import { type SoccerOptions, type SoccerReport, soccer } from './games/soccer.js';
import type { PlayOptions, Report } from './options.js';
import type { InternalOptions } from './round/observer.js';
import { playRound } from './round/round.js';
import { setUp } from './round/setup.js';
import { runGame } from './run.js';

/** Plays one round of any game in lockstep. A seat that is given no bot gets a bundled one. */
export async function play<State, View, Move, Result extends Outcome>(
  definition: GameDefinition<State, View, Move, Result>,
  options: PlayOptions<View, Move, object> & InternalOptions,
): Promise<Report<Result>> {
  const setup = setUp(definition, options);
  const { instance } = setup;
  const sources = setup.bots.map((source, seat) => source ?? instance.defaultBots[seat]);
  return playRound({ ...setup, bots: sources }, ({ bots, ...parts }) =>
    runGame({
      game: instance.game,
      absences: instance,
      bots: bots.filter((bot) => bot !== undefined),
      ...parts,
    }),
  );
}

/** Plays one round of a plug-in's game or a bundled one, given as itself or by its name. */
export async function playGame<State, View, Move, Result extends Outcome>(
  game: GameDefinition<State, View, Move, Result> | string,
  options: PlayOptions<View, Move> = {},
): Promise<Report<Result>> {
  if (typeof game === 'string')
    return play(gameCalled(game, options.plugins) as GameDefinition<State, View, Move, Result>, options);
  if (checkPlugins([game])[0].kind === 'game') return play(game, options);
  throw new InputError(`"${game.name}" is not a game. Give it in the "plugins" option.`);
}

/** Plays one round of cat and rat. */
export function playMaze(options: MazeOptions = {}): Promise<MazeReport> {
  return play(maze, options);
}

/** Plays one game of toroidal soccer. */
export function playSoccer(options: SoccerOptions = {}): Promise<SoccerReport> {
  return play(soccer, options);
}

/** Plays one game of Droid Warz, with a player for each bot. */
export function playDroidWarz(options: DroidWarzOptions = {}): Promise<DroidWarzReport> {
  return play(droidwarz, options);
}
