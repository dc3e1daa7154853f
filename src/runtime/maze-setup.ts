import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import { createMazeGame, type MazeGame } from '../games/maze/game.js';
import { mazeSettings } from '../games/maze/settings.js';
import { loadRig } from '../rig/load.js';
import { readMazeFile } from '../rig/maze-file.js';
import type { Rig } from '../rig/rig.js';
import { checkMazeFit } from './maze-fit.js';
import type { MazeOptions } from './options.js';

const PACES = ['realtime', 'stepped'];

/** The options, read and checked, before any port is opened or any bot is started. */
export interface MazeSetup {
  readonly options: MazeOptions;
  readonly seed: number;
  readonly game: MazeGame;
  readonly rig?: Rig;
  readonly warn: (message: string) => void;
}

export function setUpMaze(options: MazeOptions): MazeSetup {
  const { seed = 1, pace = 'realtime', calibration } = options;
  const warn = options.onWarning ?? ((): void => undefined);
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed cannot be ${seed}. Use a whole number.`);
  if (!PACES.includes(pace)) throw new InputError(`There is no pace "${pace}". ${suggest(pace, PACES)}`);
  if (calibration !== undefined && options.rig === undefined) {
    throw new InputError('A calibration belongs to robots, and there are none. Name a rig as well.');
  }

  const rig = options.rig === undefined ? undefined : loadRig(options.rig, { calibration });
  // A debugger may hold a bot for as long as it likes, and a day is the longest that the rules allow.
  const unhurried = options.noTimeLimit ? { moveTimeout: 86_400, roundSeconds: 86_400 } : {};
  const settings = mazeSettings({ ...options.settings, ...unhurried });
  const arena = options.arena ?? rig?.arena;
  const grid = arena === undefined ? undefined : readMazeFile(arena);
  const game = naming(arena, () => createMazeGame({ seed, settings, grid, warn }));
  for (const role of Object.keys(options.bots ?? {})) {
    if (!game.seats.some((seat) => seat === role)) {
      throw new InputError(`The maze has no seat "${role}". ${suggest(role, game.seats)}`);
    }
  }
  if (rig) checkMazeFit(rig, game);
  return { options, seed, game, rig, warn };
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
