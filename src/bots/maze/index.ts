import type { Bot } from '../../core/game.js';
import type { MazeMove, MazeView } from '../../games/maze/view.js';
import { hunting } from './cat.js';
import { Navigator } from './navigator.js';
import { fleeing } from './rat.js';

/** Each call makes a bot for one round, which may sit in either seat. */
export const bundledMazeBots: Record<string, () => Bot<MazeView, MazeMove>> = {
  cat: () => new Navigator(hunting()),
  rat: () => new Navigator(fleeing()),
  still: () => ({ act: () => ({ left_motor: 0, right_motor: 0 }) }),
};
