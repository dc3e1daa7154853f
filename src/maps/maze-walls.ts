import type { MazeGrid } from '../core/maze-grid.js';

export const MAX_MAZE_SIDE = 128;
export const TOO_LARGE = `A maze has at most ${MAX_MAZE_SIDE} cells a side. Use a smaller one.`;

type HasWall = (column: number, row: number) => boolean;

/**
 * Builds a grid from two predicates. They are also called for the row and column just past the maze, which give its
 * boundary.
 */
export function walledGrid(columns: number, rows: number, below: HasWall, left: HasWall): MazeGrid {
  return { columns, rows, below: table(columns, rows + 1, below), left: table(columns + 1, rows, left) };
}

function table(columns: number, rows: number, hasWall: HasWall): boolean[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => hasWall(column, row)),
  );
}
