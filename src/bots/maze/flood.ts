import type { Point } from '../../core/geometry.js';
import { AMPLE_ROOM, type Chart } from './chart.js';

const UNREACHED = 2 ** 30;
const STRAIGHT = 5;
const DIAGONAL = 7;
/** More than any one step costs. */
const BUCKETS = 32;

/** The cheapest ways from one point over a chart (Dijkstra). Hugging walls costs extra, so they keep to the middle. */
export class Flood {
  readonly cost: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly steps: Int32Array;
  /** Costs are small whole numbers, so a ring of buckets does for a priority queue. */
  private readonly buckets: Int32Array[];
  private readonly filled = new Int32Array(BUCKETS);

  constructor(private readonly chart: Chart) {
    const { side } = chart;
    this.cost = new Int32Array(side * side);
    this.cameFrom = new Int32Array(side * side);
    this.steps = Int32Array.of(1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side);
    this.buckets = Array.from({ length: BUCKETS }, () => new Int32Array(side * side));
  }

  /** Visits tiles, cheapest first, and returns the first that `isGoal`. */
  spread(from: Point, isGoal: (tile: number) => boolean): number | undefined {
    const { chart, cost, cameFrom, steps, buckets, filled } = this;
    const { room, solid } = chart;
    const start = chart.tileAt(from.x, from.y);
    cost.fill(UNREACHED);
    filled.fill(0);
    cost[start] = 0;
    buckets[0][filled[0]++] = start;
    for (let spent = 0, waiting = 1; waiting > 0; spent++) {
      const bucket = spent % BUCKETS;
      while (filled[bucket] > 0) {
        const tile = buckets[bucket][--filled[bucket]];
        waiting--;
        if (cost[tile] < spent) continue;
        if (isGoal(tile)) return tile;
        const squeeze = AMPLE_ROOM - room[tile];
        const leaving = spent + ((squeeze * squeeze) >> 2);
        for (let way = 0; way < 8; way++) {
          const next = tile + steps[way];
          const total = leaving + (way < 4 ? STRAIGHT : DIAGONAL);
          if (total >= cost[next] || room[next] < solid) continue;
          cost[next] = total;
          cameFrom[next] = tile;
          buckets[total % BUCKETS][filled[total % BUCKETS]++] = next;
          waiting++;
        }
      }
    }
    return undefined;
  }

  /** The way to a tile that the last spread reached, from its first step on. */
  routeTo(goal: number): Point[] {
    const route: Point[] = [];
    for (let tile = goal; this.cost[tile] > 0; tile = this.cameFrom[tile])
      route.push(this.chart.centreOf(tile));
    return route.reverse();
  }
}
