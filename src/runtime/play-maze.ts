import { runGame } from '../match/run.js';
import { withMazeRound } from './maze-round.js';
import { setUpMaze } from './maze-setup.js';
import type { MazeOptions, MazeReport } from './options.js';

/** Plays one round of cat and rat. A seat that is given no bot gets the bundled one. */
export async function playMaze(options: MazeOptions = {}): Promise<MazeReport> {
  const { cat = 'cat', rat = 'rat', ...others } = options.bots ?? {};
  const setup = setUpMaze({ ...options, bots: { cat, rat, ...others } });
  return withMazeRound(setup, { unhurried: false }, ({ bots, ...parts }) =>
    runGame({
      game: setup.game,
      bots: bots.filter((bot) => bot !== undefined),
      signal: options.signal,
      ...parts,
    }),
  );
}
