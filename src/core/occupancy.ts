import { compose, type Point, type Pose } from './geometry.js';
import type { Metres } from './units.js';

export const FREE = 0;
export const OCCUPIED = 1;
export const UNKNOWN = 2;

/** A map as square pixels, each `FREE`, `OCCUPIED` or `UNKNOWN`. */
export interface OccupancyGrid {
  readonly columns: number;
  readonly rows: number;
  /** The side of a pixel. */
  readonly resolution: Metres;
  /** The outer corner of pixel (0, 0). Columns run along its heading, and rows to the left of that. */
  readonly origin: Pose;
  /** `cells[row * columns + column]`. Row 0 is the bottom one. */
  readonly cells: Uint8Array;
}

/** Where a point of the grid lies on the map. A pixel's centre is at (column + 0.5, row + 0.5). */
export function gridPoint({ origin, resolution }: OccupancyGrid, column: number, row: number): Point {
  const { x, y } = compose(origin, { x: column * resolution, y: row * resolution, heading: 0 });
  return { x, y };
}

export function pixelCentre(grid: OccupancyGrid, pixel: number): Point {
  return gridPoint(grid, (pixel % grid.columns) + 0.5, Math.floor(pixel / grid.columns) + 0.5);
}

export function occupiedCentres(grid: OccupancyGrid): Point[] {
  const { cells } = grid;
  const centres: Point[] = [];
  for (let at = cells.indexOf(OCCUPIED); at >= 0; at = cells.indexOf(OCCUPIED, at + 1)) {
    centres.push(pixelCentre(grid, at));
  }
  return centres;
}
