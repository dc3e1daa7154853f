import type { Point } from '../../core/geometry.js';
import { type Region, regionsOf } from '../../core/regions.js';
import type { Walls } from '../../core/walls.js';

const SPOTS = 120_000;
const BISECTIONS = 12;

/** The distance to the nearest wall, sampled on a grid over a closed arena. */
export class ClearanceGrid {
  /** From each spot to the nearest wall, up to `maxClearance`. Zero inside walls and outside the arena. */
  readonly room: Float32Array;
  private readonly maxClearance: number;
  private readonly step: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    private readonly walls: Walls,
    maxClearance: number,
  ) {
    const { minX, minY, maxX, maxY } = walls.bounds;
    this.step = Math.sqrt(((maxX - minX) * (maxY - minY)) / SPOTS);
    this.columns = Math.ceil((maxX - minX) / this.step);
    this.rows = Math.ceil((maxY - minY) / this.step);
    this.maxClearance = Math.max(maxClearance, this.step);
    this.room = new Float32Array(this.columns * this.rows);
    for (let row = 0; row < this.rows; row++) this.measureRow(row);
  }

  centreOf(spot: number): Point {
    const { minX, minY } = this.walls.bounds;
    const [column, row] = [spot % this.columns, Math.floor(spot / this.columns)];
    return { x: minX + (column + 0.5) * this.step, y: minY + (row + 0.5) * this.step };
  }

  /** Undefined outside the arena's bounds. */
  cellAt({ x, y }: Point): number | undefined {
    const { minX, minY, maxX, maxY } = this.walls.bounds;
    if (x < minX || x >= maxX || y < minY || y >= maxY) return undefined;
    return Math.floor((y - minY) / this.step) * this.columns + Math.floor((x - minX) / this.step);
  }

  /** The separate areas in which a disc of this radius can move. */
  regionsFor(radius: number): Region[] {
    // With less room than this, a wall could pass between two neighbouring spots.
    const least = Math.max(radius, this.step * 0.51);
    return [...regionsOf(this.columns, this.rows, (spot) => this.room[spot] >= least)];
  }

  /** The width of the largest disc that can get from one spot to the other, up to twice `maxClearance`. */
  passageBetween(from: number, to: number): number {
    let [passes, sticks] = [0, this.maxClearance];
    for (let bisection = 0; bisection < BISECTIONS; bisection++) {
      const radius = (passes + sticks) / 2;
      if (this.regionsFor(radius).some((area) => area.includes(from) && area.includes(to))) passes = radius;
      else sticks = radius;
    }
    return 2 * passes;
  }

  /** Walks along the row, counting the faces that it enters and leaves. Overlapping walls count twice. */
  private measureRow(row: number): void {
    const { y } = this.centreOf(row * this.columns);
    const crossings = this.walls.faces
      .filter(({ ay, by }) => ay > y !== by > y)
      .map(({ ax, ay, bx, by }) => ({
        x: ax + ((y - ay) / (by - ay)) * (bx - ax),
        entering: by < ay ? 1 : -1,
      }))
      .sort((a, b) => a.x - b.x);
    let [depth, next] = [0, 0];
    for (let spot = row * this.columns; spot < (row + 1) * this.columns; spot++) {
      const { x } = this.centreOf(spot);
      while (next < crossings.length && crossings[next].x < x) depth += crossings[next++].entering;
      if (depth > 0) this.room[spot] = this.walls.clearance(x, y, this.maxClearance);
    }
  }
}
