import type { Face } from '../core/face.js';
import { faceBetween } from '../core/floor-plan.js';
import { norm, type Point } from '../core/geometry.js';
import { gridPoint, OCCUPIED, type OccupancyGrid } from '../core/occupancy.js';
import { mean } from '../core/statistics.js';

/** In pixels: the radius of the neighbourhood to which a line is fitted. */
const NEIGHBOURHOOD = 2.3;
/** In pixels. Mapping erodes a wall's near side, since most beams that enter such a pixel pass through it. */
const HALF_THICKNESS = 0.2;
/** In pixels. Each segment overlaps its neighbours, so that no beam passes between them. */
const SEGMENT_LENGTH = 1.3;
/** Points form a line if the eigenvalues of their covariance differ by more than this share of their sum. */
const MIN_ANISOTROPY = 0.3;

/**
 * The surfaces that a lidar would see on a map. Each occupied pixel gives a short two-sided segment of the line fitted
 * to its neighbours. The pixels' outline would not do: it is a staircase, whose normals point the wrong way.
 */
export function surfacesOfGrid(map: OccupancyGrid): Face[] {
  const { columns, rows, cells } = map;
  const isOccupied = (column: number, row: number): boolean =>
    column >= 0 && column < columns && cells[row * columns + column] === OCCUPIED;
  const reach = Math.floor(NEIGHBOURHOOD);
  const faces: Face[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!isOccupied(column, row)) continue;
      const near: Point[] = [];
      for (let y = -reach; y <= reach; y++) {
        for (let x = -reach; x <= reach; x++)
          if (norm(x, y) <= NEIGHBOURHOOD && isOccupied(column + x, row + y)) near.push({ x, y });
      }
      if ([-1, 1].every((step) => isOccupied(column + step, row) && isOccupied(column, row + step))) continue;
      const place = ({ x, y }: Point): Point => gridPoint(map, column + 0.5 + x, row + 0.5 + y);
      for (const [from, to] of segmentsAlong(near)) faces.push(faceBetween(place(from), place(to)));
    }
  }
  return faces;
}

/**
 * Fits a line by principal component analysis, and returns both sides of a segment of it, or of a cross if there is no
 * line.
 */
function segmentsAlong(points: readonly Point[]): [Point, Point][] {
  const meanOf = (of: (point: Point) => number): number => mean(points.map(of));
  const [midX, midY] = [meanOf(({ x }) => x), meanOf(({ y }) => y)];
  const [xx, yy] = [meanOf(({ x }) => (x - midX) ** 2), meanOf(({ y }) => (y - midY) ** 2)];
  const xy = meanOf(({ x, y }) => (x - midX) * (y - midY));
  const along = Math.atan2(2 * xy, xx - yy) / 2;
  const isLine = norm(xx - yy, 2 * xy) > MIN_ANISOTROPY * (xx + yy);
  return (isLine ? [along] : [along, along + Math.PI / 2])
    .flatMap((angle) => [angle, angle + Math.PI])
    .map((angle) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const offset = HALF_THICKNESS + (isLine ? midY * cos - midX * sin : 0);
      const end = (halfLength: number): Point => ({
        x: halfLength * cos - offset * sin,
        y: halfLength * sin + offset * cos,
      });
      return [end(-SEGMENT_LENGTH / 2), end(SEGMENT_LENGTH / 2)];
    });
}
