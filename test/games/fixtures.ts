import type { Pose } from '../../src/core/geometry.js';
import type { MazeGrid } from '../../src/core/maze-grid.js';
import { createMazeGame, type MazeGame } from '../../src/games/maze/game.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { buildWorld } from '../../src/games/maze/world.js';

const FAR_AWAY = { x: 135, y: 135, heading: 0 };

/** A grid with no walls at all, to which a test adds its own. The game supplies the boundary. */
export function openGrid(columns = 10, rows = 10) {
  const none = (height: number, width: number) =>
    Array.from({ length: height }, () => new Array<boolean>(width).fill(false));
  return { columns, rows, below: none(rows + 1, columns), left: none(rows, columns + 1) };
}

/** Open floor, but for a wall along x = 0 from the bottom up to y = 30. */
export function dividedGrid() {
  const grid = openGrid();
  for (let row = 0; row < 6; row++) grid.left[row][5] = true;
  return grid;
}

export function gameOf(overrides: Record<string, unknown> = {}, grid?: MazeGrid, seed = 1) {
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const settings = mazeSettings(overrides);
  const world = grid && buildWorld(grid, settings, warn);
  const game = createMazeGame({ seed, settings, world, warn });
  return { ...game, grid: game.grid as MazeGrid, warnings };
}

export function placed(game: MazeGame, cat: Pose, rat: Pose = FAR_AWAY) {
  return game.step(game.start(), [], [cat, rat]);
}

export const pose = (x: number, y: number, heading = 0) => ({ x, y, heading });
export const motors = (left_motor: number, right_motor: number) => ({ left_motor, right_motor });
