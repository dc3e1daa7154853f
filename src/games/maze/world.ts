import { InputError } from '../../core/errors.js';
import type { Box } from '../../core/face.js';
import type { Pose } from '../../core/geometry.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { outlineOf } from '../../core/outline.js';
import { Walls } from '../../core/walls.js';
import { areConnected, type Cell, exits } from './grid.js';
import type { MazeSettings } from './settings.js';

/** The size that we suggest makes passages this many bodies wide, which leaves room to steer. */
const ROOMY = 1.25;

/** A grid stretched to fill the world. */
export interface World {
  readonly walls: Walls;
  /** The width between the walls on a cell's two nearer sides. */
  readonly narrowestPassage: number;
  /** The cat's, then the rat's. */
  readonly starts: readonly Pose[];
}

export function buildWorld(grid: MazeGrid, settings: MazeSettings, warn: (message: string) => void): World {
  const { size, wallThickness, bodyRadius } = settings;
  const { columns, rows } = grid;
  if (columns * rows < 2) {
    throw new InputError('A maze of one cell has no room for two players. Use one with two cells or more.');
  }
  const mostCells = Math.max(columns, rows);
  const narrowestPassage = size / mostCells - wallThickness;
  if (narrowestPassage <= 2 * bodyRadius) {
    const width = Number(Math.max(0, narrowestPassage).toFixed(2));
    const enough = Math.ceil(mostCells * (2 * bodyRadius * ROOMY + wallThickness));
    throw new InputError(
      `A ${columns} x ${rows} maze in a world of ${size} units has passages ${width} units wide, too narrow ` +
        `for a body ${2 * bodyRadius} units wide. Enlarge the world with --set size=${enough}.`,
    );
  }

  const catCell = { column: 0, row: 0 };
  const ratCell = { column: columns - 1, row: rows - 1 };
  if (!areConnected(grid, catCell, ratCell)) {
    warn("No path joins the cat's corner of this maze (bottom left) to the rat's (top right).");
  }
  return {
    walls: new Walls(outlineOf(wallBoxes(grid, settings))),
    narrowestPassage,
    starts: [startIn(catCell, grid, size), startIn(ratCell, grid, size)],
  };
}

/** A box centred on each walled cell side and covering the posts at its ends. The boundary is always walled. */
export function wallBoxes(grid: MazeGrid, { size, wallThickness }: MazeSettings): Box[] {
  const { columns, rows } = grid;
  const half = wallThickness / 2;
  const box = (column: number, row: number, endColumn: number, endRow: number): Box => ({
    minX: coordinate(column, columns, size) - half,
    minY: coordinate(row, rows, size) - half,
    maxX: coordinate(endColumn, columns, size) + half,
    maxY: coordinate(endRow, rows, size) + half,
  });
  const boxes: Box[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      if (column < columns && (row === 0 || row === rows || grid.below[row][column]))
        boxes.push(box(column, row, column + 1, row));
      if (row < rows && (column === 0 || column === columns || grid.left[row][column]))
        boxes.push(box(column, row, column, row + 1));
    }
  }
  return boxes;
}

function startIn(cell: Cell, grid: MazeGrid, size: number): Pose {
  const [facing = cell] = exits(grid, cell);
  return {
    x: coordinate(cell.column + 0.5, grid.columns, size),
    y: coordinate(cell.row + 0.5, grid.rows, size),
    heading: Math.atan2(facing.row - cell.row, facing.column - cell.column),
  };
}

function coordinate(cellsIn: number, cells: number, size: number): number {
  return (cellsIn * size) / cells - size / 2;
}
