import type { MazeGrid } from '../../core/maze-grid.js';
import { Random } from '../../core/random.js';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Extra walls removed from the perfect maze, per cell. Each makes a loop that the rat can escape by. */
const LOOPS_PER_CELL = 0.2;

/** A connected maze of `cells` × `cells`: carved by randomised depth-first search, and then given loops. */
export function seededGrid(seed: number, cells: number): MazeGrid {
  const random = new Random(seed, 'maze');
  const below = Array.from({ length: cells + 1 }, () => new Array<boolean>(cells).fill(true));
  const left = Array.from({ length: cells }, () => new Array<boolean>(cells + 1).fill(true));
  const grid = { columns: cells, rows: cells, below, left };
  const join = (a: Cell, b: Cell): void => {
    (a.row === b.row ? left : below)[Math.max(a.row, b.row)][Math.max(a.column, b.column)] = false;
  };

  const stack: Cell[] = [{ column: random.below(cells), row: random.below(cells) }];
  const carved = new Set(stack.map((cell) => idOf(grid, cell)));
  while (stack.length > 0) {
    const here = stack[stack.length - 1];
    const next = random.shuffled(neighbours(grid, here)).find((cell) => !carved.has(idOf(grid, cell)));
    if (next === undefined) {
      stack.pop();
    } else {
      join(here, next);
      carved.add(idOf(grid, next));
      stack.push(next);
    }
  }

  for (let loops = Math.round(cells * cells * LOOPS_PER_CELL); loops > 0; ) {
    const here = { column: random.below(cells), row: random.below(cells) };
    const walledOff = random.shuffled(neighbours(grid, here)).find((cell) => !isOpen(grid, here, cell));
    if (walledOff === undefined) continue;
    join(here, walledOff);
    loops--;
  }
  return grid;
}

/** The cells one step away with no wall between: those to the sides first, then those above and below. */
export function exits(grid: MazeGrid, cell: Cell): Cell[] {
  return neighbours(grid, cell).filter((next) => isOpen(grid, cell, next));
}

/** Breadth-first search: the cells that can be reached from this one, itself included, nearest first. */
export function reachableFrom(grid: MazeGrid, from: Cell): Cell[] {
  const reached = new Map([[idOf(grid, from), from]]);
  for (const cell of reached.values()) {
    for (const next of exits(grid, cell)) reached.set(idOf(grid, next), next);
  }
  return [...reached.values()];
}

/** The cells of the maze's largest connected component. */
export function largestPart(grid: MazeGrid): Cell[] {
  const visited = new Set<number>();
  let largest: Cell[] = [];
  for (let id = 0; id < grid.columns * grid.rows; id++) {
    if (visited.has(id)) continue;
    const part = reachableFrom(grid, { column: id % grid.columns, row: Math.floor(id / grid.columns) });
    for (const cell of part) visited.add(idOf(grid, cell));
    if (part.length > largest.length) largest = part;
  }
  return largest;
}

function neighbours(grid: MazeGrid, { column, row }: Cell): Cell[] {
  return [
    { column: column + 1, row },
    { column: column - 1, row },
    { column, row: row + 1 },
    { column, row: row - 1 },
  ].filter((cell) => cell.column >= 0 && cell.column < grid.columns && cell.row >= 0 && cell.row < grid.rows);
}

function isOpen(grid: MazeGrid, a: Cell, b: Cell): boolean {
  return !(a.row === b.row ? grid.left : grid.below)[Math.max(a.row, b.row)][Math.max(a.column, b.column)];
}

function idOf(grid: MazeGrid, cell: Cell): number {
  return cell.row * grid.columns + cell.column;
}
