import type { Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Surfaces } from './surfaces.js';

const MAX_CELLS_A_SIDE = 2048;
/** What a probe costs when it lands far from every wall. */
export const MISS_COST = 64;
const ZERO_OFFSET = Int32Array.of(0, 0);

/**
 * A likelihood field, stored as costs: each cell holds the cost of a probe (a beam's end point) by its distance
 * from a wall.
 */
export class LikelihoodField {
  /** A cell's side. */
  readonly step: Metres;
  readonly columns: number;
  readonly rows: number;
  private readonly minX: Metres;
  private readonly minY: Metres;
  /** Cells are computed on first use. Zero marks one that has not been. */
  private readonly costs: Uint8Array;
  /** The lowest cost in each 3 × 3 neighbourhood, computed in the same way. */
  private readonly minAround: Uint8Array;

  constructor(private readonly surfaces: Surfaces) {
    const { minX, minY, maxX, maxY } = surfaces.walls.bounds;
    this.step = Math.max(surfaces.reach / 2.5, Math.max(maxX - minX, maxY - minY) / MAX_CELLS_A_SIDE);
    // The border is so far from the walls that it costs a miss, as everything beyond it does.
    this.minX = minX - 3 * this.step;
    this.minY = minY - 3 * this.step;
    this.columns = Math.ceil((maxX - minX) / this.step) + 6;
    this.rows = Math.ceil((maxY - minY) / this.step) + 6;
    this.costs = new Uint8Array(this.columns * this.rows);
    this.minAround = new Uint8Array(this.costs.length);
  }

  cellOf({ x, y }: Point): [column: number, row: number] {
    return [Math.floor((x - this.minX) / this.step), Math.floor((y - this.minY) / this.step)];
  }

  centreOf(column: number, row: number): Point {
    return { x: this.minX + (column + 0.5) * this.step, y: this.minY + (row + 0.5) * this.step };
  }

  /** The total cost of probes at these offsets from a cell, given as column and row pairs. Summing stops at `bound`. */
  cost(column: number, row: number, offsets: Int32Array, bound: number): number {
    return this.sum(this.costs, column, row, offsets, bound);
  }

  /** A lower bound on the `cost` from this cell and from each of its eight neighbours. */
  lowerBoundAround(column: number, row: number, offsets: Int32Array, bound: number): number {
    return this.sum(this.minAround, column, row, offsets, bound);
  }

  private sum(layer: Uint8Array, column: number, row: number, offsets: Int32Array, bound: number): number {
    const { columns, rows } = this;
    let cost = 0;
    for (let at = 0; at < offsets.length && cost < bound; at += 2) {
      const c = column + offsets[at];
      const r = row + offsets[at + 1];
      // One test for all four edges: a negative number sets the sign bit.
      const isOff = (c | r | (columns - 1 - c) | (rows - 1 - r)) < 0;
      cost += isOff ? MISS_COST : layer[r * columns + c] || this.fill(layer, c, r);
    }
    return cost;
  }

  private fill(layer: Uint8Array, column: number, row: number): number {
    const cost = layer === this.costs ? this.measure(column, row) : this.minOfNine(column, row);
    layer[row * this.columns + column] = cost;
    return cost;
  }

  private measure(column: number, row: number): number {
    const { x, y } = this.centreOf(column, row);
    const share = this.surfaces.walls.clearance(x, y, 2 * this.step) / (2 * this.step);
    return 1 + Math.round((MISS_COST - 1) * share * share);
  }

  private minOfNine(column: number, row: number): number {
    let min = MISS_COST;
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = column - 1; c <= column + 1; c++)
        min = Math.min(min, this.cost(c, r, ZERO_OFFSET, MISS_COST));
    }
    return min;
  }
}
