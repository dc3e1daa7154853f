import type { Point } from '../../core/geometry.js';
import { type CostMap, MAX_CLEARANCE } from './cost-map.js';

const UNREACHED = 2 ** 30;
/** The costs of a step to a neighbouring tile. 7/5 is close to √2. */
const STRAIGHT = 5;
const DIAGONAL = 7;
/** It must exceed the cost of any one step. */
const BUCKETS = 32;

/**
 * Dijkstra's search over a cost map. A tile costs more the nearer it is to a wall, so paths keep to the middle of a
 * corridor.
 */
export class Dijkstra {
  readonly cost: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly steps: Int32Array;
  /** Costs are small integers, so the priority queue is a ring of buckets (Dial's algorithm). */
  private readonly buckets: Int32Array[];
  private readonly filled = new Int32Array(BUCKETS);

  constructor(private readonly map: CostMap) {
    const { side } = map;
    this.cost = new Int32Array(side * side);
    this.cameFrom = new Int32Array(side * side);
    this.steps = Int32Array.of(1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side);
    this.buckets = Array.from({ length: BUCKETS }, () => new Int32Array(side * side));
  }

  /** Visits tiles in order of cost, and returns the first for which `isGoal` is true. */
  search(from: Point, isGoal: (tile: number) => boolean): number | undefined {
    const { map, cost, cameFrom, steps, buckets, filled } = this;
    const { clearance, minClearance } = map;
    const start = map.tileAt(from.x, from.y);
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
        const shortfall = MAX_CLEARANCE - clearance[tile];
        const leaving = spent + ((shortfall * shortfall) >> 2);
        for (let way = 0; way < 8; way++) {
          const next = tile + steps[way];
          const total = leaving + (way < 4 ? STRAIGHT : DIAGONAL);
          if (total >= cost[next] || clearance[next] < minClearance) continue;
          cost[next] = total;
          cameFrom[next] = tile;
          buckets[total % BUCKETS][filled[total % BUCKETS]++] = next;
          waiting++;
        }
      }
    }
    return undefined;
  }

  /** The path to a tile that the last search reached, without its start. */
  routeTo(goal: number): Point[] {
    const route: Point[] = [];
    for (let tile = goal; this.cost[tile] > 0; tile = this.cameFrom[tile])
      route.push(this.map.centreOf(tile));
    return route.reverse();
  }
}
