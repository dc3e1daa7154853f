import { type Box, type Face, rayToCorners, squaredDistanceToFace } from './face.js';
import { FaceIndex } from './face-index.js';
import { type Pose, relative } from './geometry.js';

/**
 * Rays from one point: their unit directions and their ranges. Callers reuse one, so that casting allocates
 * nothing.
 */
export type Fan = Readonly<Record<'dx' | 'dy' | 'ranges', Float64Array>>;

export function newFan(rays: number): Fan {
  return { dx: new Float64Array(rays), dy: new Float64Array(rays), ranges: new Float64Array(rays) };
}

const ONE_RAY = newFan(1);

/** An arena's walls, in any unit of length. */
export class Walls {
  readonly faces: readonly Face[];
  readonly bounds: Box;
  readonly index: FaceIndex;

  constructor(faces: readonly Face[]) {
    // Copied, so that the hot loops see objects of one shape whatever the caller's look like.
    this.faces = faces.map(({ ax, ay, bx, by }) => ({ ax, ay, bx, by }));
    this.bounds = boundsOf(faces);
    this.index = new FaceIndex(this.faces, this.bounds);
  }

  scaled(factor: number): Walls {
    return new Walls(
      this.faces.map(({ ax, ay, bx, by }) => ({
        ax: ax * factor,
        ay: ay * factor,
        bx: bx * factor,
        by: by * factor,
      })),
    );
  }

  /** The same walls, expressed in the frame of a pose. */
  seenFrom(frame: Pose): Walls {
    return new Walls(facesSeenFrom(frame, this.faces));
  }

  /** How far a ray with a unit direction runs before it meets the front of a face; Infinity if it never does. */
  cast(x: number, y: number, dx: number, dy: number): number {
    ONE_RAY.dx[0] = dx;
    ONE_RAY.dy[0] = dy;
    this.castFan(x, y, ONE_RAY);
    return ONE_RAY.ranges[0];
  }

  /** Like `cast`, for each ray of a fan. It traverses the index's cells along each ray (Amanatides and Woo). */
  castFan(x: number, y: number, fan: Fan): void {
    const { index, bounds } = this;
    const { cellSize, columns, rows, starts, corners } = index;
    // A ray that starts outside the index follows its border cells until it enters.
    const firstColumn = index.column(x);
    const firstRow = index.row(y);
    for (let ray = 0; ray < fan.ranges.length; ray++) {
      const dx = fan.dx[ray];
      const dy = fan.dy[ray];
      let column = firstColumn;
      let row = firstRow;
      let nextColumnAt =
        dx === 0 ? Infinity : (bounds.minX + (dx > 0 ? column + 1 : column) * cellSize - x) / dx;
      let nextRowAt = dy === 0 ? Infinity : (bounds.minY + (dy > 0 ? row + 1 : row) * cellSize - y) / dy;
      let nearest = Infinity;
      while (column >= 0 && column < columns && row >= 0 && row < rows) {
        const cell = row * columns + column;
        for (let at = 4 * starts[cell], end = 4 * starts[cell + 1]; at < end; at += 4) {
          const ax = corners[at] - x;
          const ay = corners[at + 1] - y;
          const range = rayToCorners(dx, dy, ax, ay, corners[at + 2] - x, corners[at + 3] - y);
          if (range < nearest) nearest = range;
        }
        if (nearest <= nextColumnAt && nearest <= nextRowAt) break;
        if (nextColumnAt < nextRowAt) {
          column += dx > 0 ? 1 : -1;
          nextColumnAt += cellSize / Math.abs(dx);
        } else {
          row += dy > 0 ? 1 : -1;
          nextRowAt += cellSize / Math.abs(dy);
        }
      }
      fan.ranges[ray] = nearest;
    }
  }

  /** The distance to the nearest face, or `reach` if that is less. */
  clearance(x: number, y: number, reach: number): number {
    const { faces, index } = this;
    const { columns, starts, members } = index;
    const firstColumn = index.column(x - reach);
    const lastColumn = index.column(x + reach);
    const lastRow = index.row(y + reach);
    let minSquared = Infinity;
    for (let row = index.row(y - reach); row <= lastRow; row++) {
      const end = starts[row * columns + lastColumn + 1];
      for (let at = starts[row * columns + firstColumn]; at < end; at++) {
        const squared = squaredDistanceToFace(x, y, faces[members[at]]);
        if (squared < minSquared) minSquared = squared;
      }
    }
    return Math.min(reach, Math.sqrt(minSquared));
  }

  /** Each face that comes within `reach`, once. */
  near(x: number, y: number, reach: number): Face[] {
    const { faces, index } = this;
    const { columns, starts, members } = index;
    const firstColumn = index.column(x - reach);
    const lastColumn = index.column(x + reach);
    const lastRow = index.row(y + reach);
    const found: Face[] = [];
    index.beginSearch();
    for (let row = index.row(y - reach); row <= lastRow; row++) {
      const end = starts[row * columns + lastColumn + 1];
      for (let at = starts[row * columns + firstColumn]; at < end; at++) {
        const id = members[at];
        if (index.isNew(id) && squaredDistanceToFace(x, y, faces[id]) <= reach * reach) found.push(faces[id]);
      }
    }
    return found;
  }
}

export function facesSeenFrom(frame: Pose, faces: readonly Face[]): Face[] {
  return faces.map(({ ax, ay, bx, by }) => {
    const a = relative(frame, { x: ax, y: ay, heading: 0 });
    const b = relative(frame, { x: bx, y: by, heading: 0 });
    return { ax: a.x, ay: a.y, bx: b.x, by: b.y };
  });
}

export function boundsOf(faces: readonly Face[]): Box {
  if (faces.length === 0) return { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { ax, ay, bx, by } of faces) {
    box.minX = Math.min(box.minX, ax, bx);
    box.minY = Math.min(box.minY, ay, by);
    box.maxX = Math.max(box.maxX, ax, bx);
    box.maxY = Math.max(box.maxY, ay, by);
  }
  return box;
}
