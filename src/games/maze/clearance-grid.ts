import type { Point } from '../../core/geometry.js';
import { type Region, regionsOf } from '../../core/regions.js';
import type { Walls } from '../../core/walls.js';

const CELL_COUNT = 120_000;
const BISECTIONS = 12;

/**
 * A distance field: the distance to the nearest wall, sampled on a grid over a closed arena. Cells are numbered row by
 * row.
 */
export class ClearanceGrid {
  /** From each cell to the nearest wall, up to `maxClearance`. It is zero inside walls and outside the arena. */
  readonly clearances: Float32Array;
  private readonly maxClearance: number;
  private readonly step: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    private readonly walls: Walls,
    maxClearance: number,
  ) {
    const { minX, minY, maxX, maxY } = walls.bounds;
    this.step = Math.sqrt(((maxX - minX) * (maxY - minY)) / CELL_COUNT);
    this.columns = Math.ceil((maxX - minX) / this.step);
    this.rows = Math.ceil((maxY - minY) / this.step);
    this.maxClearance = Math.max(maxClearance, this.step);
    this.clearances = new Float32Array(this.columns * this.rows);
    for (let row = 0; row < this.rows; row++) this.measureRow(row);
  }

  centreOf(cell: number): Point {
    const { minX, minY } = this.walls.bounds;
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    return { x: minX + (column + 0.5) * this.step, y: minY + (row + 0.5) * this.step };
  }

  /** Undefined outside the arena's bounds. */
  cellAt({ x, y }: Point): number | undefined {
    const { minX, minY, maxX, maxY } = this.walls.bounds;
    if (x < minX || x >= maxX || y < minY || y >= maxY) return undefined;
    return Math.floor((y - minY) / this.step) * this.columns + Math.floor((x - minX) / this.step);
  }

  /** The connected regions in which a disc of this radius can move. */
  regionsFor(radius: number): Region[] {
    // With less clearance than this, a wall could pass between two neighbouring cells.
    const least = Math.max(radius, this.step * 0.51);
    return [...regionsOf(this.columns, this.rows, (cell) => this.clearances[cell] >= least)];
  }

  /**
   * The diameter of the largest disc that can get from one cell to the other, found by bisection. It is at most twice
   * `maxClearance`.
   */
  passageBetween(from: number, to: number): number {
    let [fits, tooWide] = [0, this.maxClearance];
    for (let bisection = 0; bisection < BISECTIONS; bisection++) {
      const radius = (fits + tooWide) / 2;
      if (this.regionsFor(radius).some((area) => area.includes(from) && area.includes(to))) fits = radius;
      else tooWide = radius;
    }
    return 2 * fits;
  }

  /**
   * Scanline fill: a cell is on the floor where the winding number of the faces is positive, which allows for walls
   * that overlap.
   */
  private measureRow(row: number): void {
    const { y } = this.centreOf(row * this.columns);
    const crossings = this.walls.faces
      .filter(({ ay, by }) => ay > y !== by > y)
      .map(({ ax, ay, bx, by }) => ({
        x: ax + ((y - ay) / (by - ay)) * (bx - ax),
        entering: by < ay ? 1 : -1,
      }))
      .sort((a, b) => a.x - b.x);
    let [winding, next] = [0, 0];
    for (let cell = row * this.columns; cell < (row + 1) * this.columns; cell++) {
      const { x } = this.centreOf(cell);
      while (next < crossings.length && crossings[next].x < x) winding += crossings[next++].entering;
      if (winding > 0) this.clearances[cell] = this.walls.clearance(x, y, this.maxClearance);
    }
  }
}
