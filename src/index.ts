export { HardwareError, InputError } from './core/errors.js';
export type { Bot } from './core/game.js';
export type { MazeSettings } from './games/maze/settings.js';
export type { MazeMove, MazeRole, MazeView } from './games/maze/view.js';
export type { MazeOptions, MazeReport } from './runtime/options.js';
export { playMaze } from './runtime/play-maze.js';
export { type ServeMazeOptions, serveMaze } from './runtime/serve-maze.js';
