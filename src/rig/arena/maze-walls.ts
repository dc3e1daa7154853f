import type { MazeGrid } from '../../core/maze-grid.js';

export const MAX_MAZE_SIDE = 128;
export const TOO_LARGE = `A maze has at most ${MAX_MAZE_SIDE} cells a side. Use a smaller one.`;

type HasWall = (column: number, row: number) => boolean;

/** The boundary is closed whatever the file says, so `below` and `left` are asked only of inner walls. */
export function walledGrid(columns: number, rows: number, below: HasWall, left: HasWall): MazeGrid {
  return {
    columns,
    rows,
    below: table(columns, rows + 1, (column, row) => row === 0 || row === rows || below(column, row)),
    left: table(columns + 1, rows, (column, row) => column === 0 || column === columns || left(column, row)),
  };
}

function table(columns: number, rows: number, hasWall: HasWall): boolean[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => hasWall(column, row)),
  );
}
