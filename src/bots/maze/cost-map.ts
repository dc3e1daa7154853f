import { clamp, norm, type Point, type Pose } from '../../core/geometry.js';
import { RAY_X, RAY_Y } from '../../core/scan-rays.js';
import type { Observation } from './observation.js';

const FINEST_TILE = 3;
const MAX_TILES_A_SIDE = 250;
/** Beyond this the rays are too far apart to outline a wall. */
const MAPPING_RANGE = 90;
/** In units. A wall that is farther than this adds no cost. */
export const MAX_CLEARANCE = 9;

/** The map that a bot builds from its scans: square tiles, numbered row by row. Unseen tiles count as free. */
export class CostMap {
  readonly tileSize: number;
  readonly side: number;
  /** A tile with less clearance than this cannot be entered. A step from any other tile cannot cross a wall. */
  readonly minClearance: number;
  /** From each tile's centre to the nearest wall seen, at most `MAX_CLEARANCE`. */
  readonly clearance: Float32Array;
  /** 1 for each tile that a ray has crossed since this was last cleared. */
  readonly seen: Uint8Array;
  /** A grid three times as fine as the tiles, with 1 where a wall point has been added already. */
  private readonly mapped: Uint8Array;
  private readonly edge: number;

  /** Covers the square that extends `reach` from the origin, and a rim of blocked tiles around it. */
  constructor(reach: number) {
    this.tileSize = Math.max(FINEST_TILE, (2 * reach) / MAX_TILES_A_SIDE);
    this.minClearance = 0.8 * this.tileSize;
    this.side = 2 * Math.ceil(reach / this.tileSize) + 2;
    this.edge = (-this.side * this.tileSize) / 2;
    this.clearance = new Float32Array(this.side ** 2);
    this.seen = new Uint8Array(this.side ** 2);
    this.mapped = new Uint8Array((3 * this.side) ** 2);
    this.forgetWalls();
  }

  /** The tile under a point, or the nearest one inside the rim. */
  tileAt(x: number, y: number): number {
    return this.line(y) * this.side + this.line(x);
  }

  centreOf(tile: number): Point {
    return { x: this.middle(tile % this.side), y: this.middle(Math.floor(tile / this.side)) };
  }

  isBlocked({ x, y }: Point): boolean {
    return this.clearance[this.tileAt(x, y)] < this.minClearance;
  }

  record(pose: Pose, { ranges, hitsOpponent }: Observation): void {
    const cos = Math.cos(pose.heading);
    const sin = Math.sin(pose.heading);
    for (let ray = 0; ray < ranges.length; ray++) {
      const dx = cos * RAY_X[ray] - sin * RAY_Y[ray];
      const dy = sin * RAY_X[ray] + cos * RAY_Y[ray];
      const range = Math.min(ranges[ray], this.side * this.tileSize);
      for (let along = 0; along < range; along += this.tileSize) {
        this.seen[this.tileAt(pose.x + along * dx, pose.y + along * dy)] = 1;
      }
      if (range < MAPPING_RANGE && !hitsOpponent[ray]) this.addWall(pose.x + range * dx, pose.y + range * dy);
    }
  }

  forgetWalls(): void {
    const { side } = this;
    this.mapped.fill(0);
    for (let row = 1; row < side - 1; row++)
      this.clearance.fill(MAX_CLEARANCE, row * side + 1, (row + 1) * side - 1);
  }

  private addWall(x: number, y: number): void {
    const third = this.tileSize / 3;
    const square = Math.floor((y - this.edge) / third) * 3 * this.side + Math.floor((x - this.edge) / third);
    if (this.mapped[square] !== 0) return;
    this.mapped[square] = 1;
    const lastRow = this.line(y + MAX_CLEARANCE);
    const lastColumn = this.line(x + MAX_CLEARANCE);
    for (let row = this.line(y - MAX_CLEARANCE); row <= lastRow; row++) {
      for (let column = this.line(x - MAX_CLEARANCE); column <= lastColumn; column++) {
        const tile = row * this.side + column;
        const away = norm(this.middle(column) - x, this.middle(row) - y);
        if (away < this.clearance[tile]) this.clearance[tile] = away;
      }
    }
  }

  /** The column of an x, or the row of a y. */
  private line(coordinate: number): number {
    return clamp((coordinate - this.edge) / this.tileSize, 1, this.side - 2) | 0;
  }

  private middle(line: number): number {
    return this.edge + (line + 0.5) * this.tileSize;
  }
}
