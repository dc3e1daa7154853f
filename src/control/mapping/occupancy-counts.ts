import type { Box } from '../../core/face.js';
import { distance, type Point, transformBy } from '../../core/geometry.js';
import { FREE, OCCUPIED, type OccupancyGrid, UNKNOWN } from '../../core/occupancy.js';
import { sum } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { densify, type Keyframe } from './keyframe.js';

/** The share of the sweeps that reached a pixel which must have ended in it. */
const OCCUPIED_SHARE = 0.3;
/** An isolated return may be dust or a mixed pixel, so it counts for less. A thin leg gives one repeatedly. */
const LONE_RETURN_WEIGHT = 0.34;
/** In pixels. A beam that passes this near to a return of the same sweep may have only just missed the thing. */
const NEAR_MISS = 2;
/** The hits needed in and round a pixel. Fewer are stray returns in a shadow, where no beam passes to clear them. */
const MIN_HITS = 2.5;
/** A pixel that this many sweeps in a row passed through is free, however long something stood there. */
const MISSES_TO_CLEAR = 12;
/** Those sweeps count only from places this far apart, since from one place a beam may graze a wall every time. */
const NEW_PLACE: Metres = 0.04;
/** A pixel on a ridge has at least this share of the hits of any other within `reach` steps. */
const RIDGE = [
  { reach: 1, share: 0.5 },
  { reach: 4, share: 0.15 },
];

/** Makes an occupancy grid by counting, for each pixel, the sweeps that ended in it and those that passed through. */
export class OccupancyCounts {
  private readonly shape: Omit<OccupancyGrid, 'cells'>;
  private readonly hits: Float32Array;
  private readonly passes: Uint16Array;
  /** For each pixel: the passes that were not near misses, their longest unbroken run, and their current run. */
  private readonly misses: Uint16Array;
  private readonly longestRun: Uint16Array;
  private readonly run: Uint16Array;
  /** The sweep that last counted in each pixel, that last ended in it, and that last ended near it. */
  private readonly countedBy: Uint16Array;
  private readonly hitBy: Uint16Array;
  private readonly nearedBy: Uint16Array;
  private sweep = 0;
  private lastPlace: Point = { x: Infinity, y: Infinity };

  /** The frame's origin is a pixel's centre. Whatever lies outside `bounds` is left out. */
  constructor({ minX, minY, maxX, maxY }: Box, resolution: Metres) {
    const [x, y] = [minX, minY].map((edge) => (Math.floor(edge / resolution) - 0.5) * resolution);
    const [columns, rows] = [maxX - x, maxY - y].map((side) => Math.ceil(side / resolution));
    this.shape = { columns, rows, resolution, origin: { x, y, heading: 0 } };
    this.hits = new Float32Array(columns * rows);
    const layer = (): Uint16Array => new Uint16Array(columns * rows);
    this.passes = layer();
    this.misses = layer();
    this.longestRun = layer();
    this.run = layer();
    this.countedBy = layer();
    this.hitBy = layer();
    this.nearedBy = layer();
  }

  add({ pose, beams, lines }: Keyframe): void {
    const place = transformBy(pose);
    const ends = beams.map(place);
    const isNewPlace = distance(pose, this.lastPlace) >= NEW_PLACE;
    if (isNewPlace) this.lastPlace = pose;
    this.sweep++;
    for (const line of lines)
      for (const point of densify(line.map(place), this.shape.resolution)) this.hit(this.pixelAt(point), 1);
    for (const end of ends) {
      const pixel = this.pixelAt(end);
      if (this.nearedBy[pixel] !== this.sweep) this.hit(pixel, LONE_RETURN_WEIGHT);
    }
    for (const [index, { sensorX, sensorY }] of beams.entries())
      this.trace(place({ x: sensorX, y: sensorY }), ends[index], isNewPlace);
  }

  grid(): OccupancyGrid {
    return { ...this.shape, cells: new Uint8Array(this.hits.length).map((_, pixel) => this.stateOf(pixel)) };
  }

  /** Noise spreads a surface over several pixels. Only its ridge is occupied, and what lies behind that is unknown. */
  private stateOf(pixel: number): number {
    const [hits, passes] = [this.hits[pixel], this.passes[pixel]];
    const seen = passes > 0 ? FREE : UNKNOWN;
    if (hits < 1 || this.longestRun[pixel] >= MISSES_TO_CLEAR) return seen;
    if (hits < OCCUPIED_SHARE * (hits + this.misses[pixel])) return seen;
    if (sum(this.hitsAround(pixel, NEAR_MISS)) < MIN_HITS) return seen;
    const isRidge = RIDGE.every(
      ({ reach, share }) => hits >= share * Math.max(...this.hitsAround(pixel, reach)),
    );
    return isRidge ? OCCUPIED : hits > passes ? UNKNOWN : FREE;
  }

  /** The hits of each pixel within a Manhattan distance of `reach`. */
  private hitsAround(pixel: number, reach: number): number[] {
    const hits: number[] = [];
    for (let row = -reach; row <= reach; row++) {
      for (let column = Math.abs(row) - reach; column <= reach - Math.abs(row); column++)
        hits.push(this.hits[pixel + row * this.shape.columns + column] ?? 0);
    }
    return hits;
  }

  private hit(pixel: number, weight: number): void {
    const { sweep, countedBy, nearedBy } = this;
    if (pixel < 0 || countedBy[pixel] === sweep) return;
    countedBy[pixel] = sweep;
    this.hitBy[pixel] = sweep;
    this.hits[pixel] += weight;
    for (let row = -NEAR_MISS; row <= NEAR_MISS; row++) {
      for (let column = -NEAR_MISS; column <= NEAR_MISS; column++) {
        nearedBy[pixel + row * this.shape.columns + column] = sweep;
        this.run[pixel + row * this.shape.columns + column] = 0;
      }
    }
  }

  /**
   * Counts a beam's passes. It stops at its own sweep's surface, so that a beam which reads long frees nothing
   * behind a wall.
   */
  private trace(from: Point, to: Point, isNewPlace: boolean): void {
    const { sweep, countedBy } = this;
    const { resolution } = this.shape;
    const length = distance(from, to);
    const point = { x: 0, y: 0 };
    for (let along = 0; along < length; along += resolution / 2) {
      point.x = from.x + ((to.x - from.x) * along) / length;
      point.y = from.y + ((to.y - from.y) * along) / length;
      const pixel = this.pixelAt(point);
      if (this.hitBy[pixel] === sweep && length - along < 2 * NEAR_MISS * resolution) return;
      if (pixel < 0 || countedBy[pixel] === sweep) continue;
      countedBy[pixel] = sweep;
      this.passes[pixel]++;
      if (this.nearedBy[pixel] === sweep) continue;
      this.misses[pixel]++;
      if (isNewPlace) this.longestRun[pixel] = Math.max(this.longestRun[pixel], ++this.run[pixel]);
    }
  }

  /** -1 for a point that is outside, or on the rim. */
  private pixelAt({ x, y }: Point): number {
    const { columns, rows, resolution, origin } = this.shape;
    const column = Math.floor((x - origin.x) / resolution);
    const row = Math.floor((y - origin.y) / resolution);
    const isInside = Math.min(column, row, columns - 1 - column, rows - 1 - row) >= NEAR_MISS;
    return isInside ? row * columns + column : -1;
  }
}
