import { InputError } from '../../core/errors.js';
import type { Box } from '../../core/face.js';
import type { Pose } from '../../core/geometry.js';
import type { MazeGrid } from '../../core/maze-grid.js';
import { outlineOf } from '../../core/outline.js';
import { Walls } from '../../core/walls.js';
import { type Cell, exits, largestPart, reachableFrom } from './grid.js';
import type { MazeSettings } from './settings.js';

/** A passage this many body widths wide leaves room to steer. */
export const STEERING_MARGIN = 1.25;
/**
 * If fewer cells than this can be reached from the cat's corner, the players start in the largest connected part
 * instead.
 */
const MIN_CELLS = 4;

/** Where a round is played, in game units. */
export interface World {
  readonly walls: Walls;
  /** The bottleneck: the width of the tightest place on the widest route between the two starts. */
  readonly narrowestPassage: number;
  /** The cat's start, and then the rat's. */
  readonly starts: readonly Pose[];
  /** Present if the walls stand on a grid of cells. */
  readonly grid?: MazeGrid;
}

/** Builds the walls and the starts of a grid maze, stretched to fill the world. */
export function buildWorld(grid: MazeGrid, settings: MazeSettings, warn: (message: string) => void): World {
  const { size, bodyRadius } = settings;
  const narrowestPassage = passageOf(grid, settings);
  if (narrowestPassage <= 2 * bodyRadius) {
    const width = Number(Math.max(0, narrowestPassage).toFixed(2));
    throw new InputError(
      `A ${grid.columns} × ${grid.rows} maze in a world of ${size} units has passages ${width} units wide, too narrow ` +
        `for a body ${2 * bodyRadius} units wide. Enlarge the world with --set size=${sizeFor(grid, settings)}.`,
    );
  }
  const starts = startCells(grid, warn).map((cell) => startIn(cell, grid, size));
  return { walls: new Walls(outlineOf(wallBoxes(grid, settings))), narrowestPassage, starts, grid };
}

/** The width of a passage, across the shorter side of a cell. */
export function passageOf({ columns, rows }: MazeGrid, { size, wallThickness }: MazeSettings): number {
  return size / Math.max(columns, rows) - wallThickness;
}

/** The size of world that leaves bodies room to steer, in passages no narrower than `passage`. */
export function sizeFor({ columns, rows }: MazeGrid, settings: MazeSettings, passage = 0): number {
  const width = Math.max(passage, 2 * settings.bodyRadius * STEERING_MARGIN);
  return Math.ceil(Math.max(columns, rows) * (width + settings.wallThickness));
}

/** The start cells: opposite corners, or the cells nearest to them in a connected part of the maze. */
function startCells(grid: MazeGrid, warn: (message: string) => void): Cell[] {
  const fromCorner = reachableFrom(grid, { column: 0, row: 0 });
  const part = fromCorner.length >= MIN_CELLS ? fromCorner : largestPart(grid);
  if (part.length < 2)
    throw new InputError('No two cells of this maze join up, so the players have no room. Open a wall.');
  const diagonal = ({ column, row }: Cell): number => column + row;
  const ordered = part.toSorted((a, b) => diagonal(a) - diagonal(b));
  const [cat, rat] = [ordered[0], ordered[ordered.length - 1]];
  if (diagonal(rat) - diagonal(cat) < grid.columns + grid.rows - 2) {
    warn(
      `No path joins this maze's bottom left and top right corners, so the cat starts in cell (${cat.column}, ${cat.row}) and the rat in (${rat.column}, ${rat.row}).`,
    );
  }
  return [cat, rat];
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
