import { clamp, norm } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import type { Face, Walls } from '../core/walls.js';

/** A wall's face, prepared for matching points against it. */
export interface Surface {
  readonly x: Metres;
  readonly y: Metres;
  /** The unit normal, which points into free space. */
  readonly nx: number;
  readonly ny: number;
  readonly length: Metres;
}

const MOST_CELLS_A_SIDE = 512;

/** Answers "which wall did this lidar point come from?" with one look-up and a handful of faces. */
export class Surfaces {
  private readonly cells: (readonly Surface[] | undefined)[];
  private readonly cellSize: Metres;
  private readonly columns: number;
  private readonly minX: Metres;
  private readonly minY: Metres;

  constructor(
    private readonly walls: Walls,
    /** Points farther than this from every wall match nothing. */
    readonly reach: Metres,
  ) {
    const { minX, minY, maxX, maxY } = walls.bounds;
    const side = Math.max(maxX - minX, maxY - minY) + 2 * reach;
    this.cellSize = Math.max(reach / 2, side / MOST_CELLS_A_SIDE);
    this.columns = Math.ceil(side / this.cellSize);
    this.minX = minX - reach;
    this.minY = minY - reach;
    this.cells = new Array(this.columns * this.columns).fill(undefined);
  }

  /**
   * The nearest surface within `gate` of (x, y) that faces the sensor. Walls are about as thin as a lidar
   * is noisy, so the nearest face of all is often the far side of the right wall.
   */
  match(x: Metres, y: Metres, sensorX: Metres, sensorY: Metres, gate: Metres): Surface | undefined {
    let best: Surface | undefined;
    let least = gate * gate;
    for (const surface of this.candidates(x, y)) {
      const { nx, ny } = surface;
      if ((sensorX - surface.x) * nx + (sensorY - surface.y) * ny <= 0) continue;
      const across = (x - surface.x) * nx + (y - surface.y) * ny;
      const along = (x - surface.x) * ny - (y - surface.y) * nx;
      const pastEnd = along - clamp(along, 0, surface.length);
      const squared = across * across + pastEnd * pastEnd;
      if (squared < least) {
        best = surface;
        least = squared;
      }
    }
    return best;
  }

  private candidates(x: Metres, y: Metres): readonly Surface[] {
    const column = clamp(Math.floor((x - this.minX) / this.cellSize), 0, this.columns - 1);
    const row = clamp(Math.floor((y - this.minY) / this.cellSize), 0, this.columns - 1);
    const cell = row * this.columns + column;
    this.cells[cell] ??= this.walls
      .near(
        this.minX + (column + 0.5) * this.cellSize,
        this.minY + (row + 0.5) * this.cellSize,
        this.reach + this.cellSize * Math.SQRT1_2,
      )
      .map(surfaceOf);
    return this.cells[cell];
  }
}

function surfaceOf({ ax, ay, bx, by }: Face): Surface {
  const length = norm(bx - ax, by - ay);
  return { x: ax, y: ay, nx: (ay - by) / length, ny: (bx - ax) / length, length };
}
