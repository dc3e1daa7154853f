import { type Face, squaredDistanceToFace } from '../../core/face.js';
import { clamp, norm } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import { MAP_TOLERANCE } from '../map-error.js';

/** A hobby lidar's noise, with some allowance for a wall that is not built quite where the map has it. */
export const RANGE_NOISE: Metres = 0.012;

/** A wall's face, prepared for matching points against it. */
export interface Surface {
  readonly face: Face;
  readonly x: Metres;
  readonly y: Metres;
  /** The unit normal, which points into free space. */
  readonly nx: number;
  readonly ny: number;
  readonly length: Metres;
}

const MAX_CELLS_A_SIDE = 1024;

/** However small the robot, matching must reach as far as noise and build errors can put a point from its wall. */
const MIN_REACH: Metres = 4 * RANGE_NOISE + 2 * MAP_TOLERANCE;
/** In robot radii. Passages are wider than robots, so a point this near a wall is seldom another wall's. */
const REACH = 1.6;

/** The surfaces of a hand-built arena, for robots of up to this radius. */
export function arenaSurfaces(walls: Walls, radius: Metres): Surfaces {
  return new Surfaces(walls, Math.max(MIN_REACH, REACH * radius), RANGE_NOISE, MAP_TOLERANCE);
}

/**
 * Data association for scan matching: finds the wall that a lidar point came from, with one grid look-up and a few
 * faces.
 */
export class Surfaces {
  // On a map made of pixels each face is within reach of dozens of cells, so the cells' lists are packed end to end.
  /** Where each cell's list starts and ends in `listed`. A cell is listed on first use, and starts at -1 until then. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly listed: Surface[] = [];
  /** For each entry of `listed`, a lower bound on its squared distance from any point of its cell. */
  private readonly minSquaredDistances: number[] = [];
  private readonly byFace = new Map<Face, Surface>();
  private readonly cellSize: Metres;
  private readonly columns: number;
  private readonly minX: Metres;
  private readonly minY: Metres;

  constructor(
    readonly walls: Walls,
    /** Points farther than this from every wall match nothing. */
    readonly reach: Metres,
    /** How far a point strays from its wall, as a standard deviation. */
    readonly noise: Metres = RANGE_NOISE,
    /** How far a wall may stand from its place. */
    readonly tolerance: Metres = 0,
  ) {
    const { minX, minY, maxX, maxY } = walls.bounds;
    const side = Math.max(maxX - minX, maxY - minY) + 2 * reach;
    this.cellSize = Math.max(reach / 1.5, side / MAX_CELLS_A_SIDE);
    this.columns = Math.ceil(side / this.cellSize);
    this.minX = minX - reach;
    this.minY = minY - reach;
    this.starts = new Int32Array(this.columns * this.columns).fill(-1);
    this.ends = new Int32Array(this.starts.length);
  }

  /**
   * The nearest surface within `gate` of (x, y) that faces the sensor. Walls are about as thin as a lidar
   * is noisy, so the nearest face of all is often the far side of the right wall.
   */
  match(x: Metres, y: Metres, sensorX: Metres, sensorY: Metres, gate: Metres): Surface | undefined {
    const cell = this.cellAt(x, y);
    let best: Surface | undefined;
    let bestSquared = gate * gate;
    for (let at = this.starts[cell], end = this.ends[cell]; at < end; at++) {
      if (this.minSquaredDistances[at] >= bestSquared) break;
      const surface = this.listed[at];
      if ((sensorX - surface.x) * surface.nx + (sensorY - surface.y) * surface.ny <= 0) continue;
      const squared = squaredDistanceTo(surface, x, y);
      if (squared < bestSquared) {
        best = surface;
        bestSquared = squared;
      }
    }
    return best;
  }

  /** Whether any wall, facing either way, is nearer than `gate`, which is at most `reach`. */
  isNearWall(x: Metres, y: Metres, gate: Metres): boolean {
    const cell = this.cellAt(x, y);
    for (let at = this.starts[cell], end = this.ends[cell]; at < end; at++) {
      if (squaredDistanceTo(this.listed[at], x, y) < gate * gate) return true;
    }
    return false;
  }

  private cellAt(x: Metres, y: Metres): number {
    const last = this.columns - 1;
    const column = clamp(((x - this.minX) / this.cellSize) | 0, 0, last);
    const row = clamp(((y - this.minY) / this.cellSize) | 0, 0, last);
    const cell = row * this.columns + column;
    if (this.starts[cell] < 0) this.list(cell, column, row);
    return cell;
  }

  /** Lists a cell's surfaces, nearest first. */
  private list(cell: number, column: number, row: number): void {
    const x = this.minX + (column + 0.5) * this.cellSize;
    const y = this.minY + (row + 0.5) * this.cellSize;
    const radius = this.cellSize * Math.SQRT1_2;
    const near = this.walls
      .near(x, y, this.reach + radius)
      .map((face) => ({ face, gap: Math.max(0, Math.sqrt(squaredDistanceToFace(x, y, face)) - radius) }))
      .sort((a, b) => a.gap - b.gap);
    this.starts[cell] = this.listed.length;
    for (const { face, gap } of near) {
      this.listed.push(this.surfaceOf(face));
      this.minSquaredDistances.push(gap * gap);
    }
    this.ends[cell] = this.listed.length;
  }

  private surfaceOf(face: Face): Surface {
    const surface = this.byFace.get(face) ?? newSurface(face);
    this.byFace.set(face, surface);
    return surface;
  }
}

function squaredDistanceTo(surface: Surface, x: Metres, y: Metres): number {
  const across = (x - surface.x) * surface.nx + (y - surface.y) * surface.ny;
  const along = (x - surface.x) * surface.ny - (y - surface.y) * surface.nx;
  const pastEnd = along < 0 ? along : along > surface.length ? along - surface.length : 0;
  return across * across + pastEnd * pastEnd;
}

function newSurface(face: Face): Surface {
  const { ax, ay, bx, by } = face;
  const length = norm(bx - ax, by - ay);
  return { face, x: ax, y: ay, nx: (ay - by) / length, ny: (bx - ax) / length, length };
}
