import { distance, norm, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';

const MAX_CELLS = 500_000;
/** The cost multiplier for a cell in which the robot would be within its clearance of something. */
const INFLATION_COST = 30;
/** Weighted A*: overrating the distance left gives routes a little longer than the best, in a fraction of the time. */
const HEURISTIC_WEIGHT = 1.5;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y }] : [])));

export interface Disc extends Point {
  readonly radius: Metres;
}

/** A path's waypoints, without its start. */
export type Route = readonly Point[];

export interface PlanningQuery {
  /** The robot's position, and its radius plus its gap. */
  readonly from: Disc;
  /** The extra clearance from walls. */
  readonly wallMargin: Metres;
  /** Other robots and unmapped obstacles. A route goes through one only if going round costs far more. */
  readonly others: readonly Disc[];
}

/** Finds routes between walls by A* on a grid with inflated costs, and shortcuts them. */
export class Planner {
  private readonly cell: Metres;
  private readonly columns: number;
  private readonly rows: number;

  /** `radius` is the smallest robot's. */
  constructor(
    private readonly walls: Walls,
    radius: Metres,
  ) {
    const { minX, minY, maxX, maxY } = walls.bounds;
    this.cell = Math.max(radius / 2, Math.sqrt(((maxX - minX) * (maxY - minY)) / MAX_CELLS));
    this.columns = Math.ceil((maxX - minX) / this.cell) + 1;
    this.rows = Math.ceil((maxY - minY) / this.cell) + 1;
  }

  /** Undefined where walls leave no way. */
  routeTo(goal: Point, query: PlanningQuery): Route | undefined {
    const minClearance = Math.min(this.clearance(query.from, query), this.clearance(goal, query));
    if (this.isSegmentClear(query.from, goal, minClearance, query)) return [goal];
    const cells = this.search(query, (place) => Math.max(0, distance(place, goal) - 1.5 * this.cell));
    return cells && this.shortcut([...cells, goal], query);
  }

  /** A route to the nearest place for which `isGoal` is true. */
  routeToAny(isGoal: (place: Point) => boolean, query: PlanningQuery): Route | undefined {
    const heuristic = (place: Point): Metres =>
      isGoal(place) && this.clearance(place, query) >= query.from.radius ? 0 : this.cell;
    const cells = this.search(query, heuristic);
    return cells && this.shortcut(cells, query);
  }

  /** The cells from the robot to the first one at which `heuristic` is zero. */
  private search(query: PlanningQuery, heuristic: (place: Point) => Metres): Point[] | undefined {
    const { cell, columns, rows } = this;
    const { from } = query;
    const { minX, minY } = this.walls.bounds;
    const seen = new Uint8Array(columns * rows);
    const [column, row] = [Math.round((from.x - minX) / cell), Math.round((from.y - minY) / cell)];
    /** Sorted with the highest rank first, so that the best node pops off the end. */
    const open: Node[] = [{ x: from.x, y: from.y, column, row, cost: 0, rank: 0 }];
    for (let node = open.pop(); node; node = open.pop()) {
      if (heuristic(node) === 0) return pathTo(node);
      for (const step of NEIGHBOURS) {
        const [column, row] = [node.column + step.x, node.row + step.y];
        if (column < 0 || column >= columns || row < 0 || row >= rows || seen[row * columns + column]++)
          continue;
        const place = { x: minX + column * cell, y: minY + row * cell };
        if (this.wallClearance(place, query) < from.radius - cell) continue;
        const cost =
          node.cost + norm(step.x, step.y) * cell * cellCost(this.clearance(place, query) / from.radius);
        const rank = cost + HEURISTIC_WEIGHT * heuristic(place);
        const next = { x: place.x, y: place.y, column, row, cost, rank, previous: node };
        open.splice(open.findLastIndex((other) => other.rank >= rank) + 1, 0, next);
      }
    }
    return undefined;
  }

  /** Drops each waypoint whose shortcut has as much clearance as the path through it. */
  private shortcut(cells: readonly Point[], query: PlanningQuery): Route {
    const clearances = cells.map((place) => this.clearance(place, query));
    const corners: Point[] = [];
    for (let from = 0; from < cells.length - 1; corners.push(cells[from])) {
      const canShortcut = (to: number): boolean =>
        this.isSegmentClear(cells[from], cells[to], Math.min(...clearances.slice(from, to + 1)), query);
      let to = from + 1;
      for (let stride = 256; stride >= 1; stride /= 2)
        if (to + stride < cells.length && canShortcut(to + stride)) to += stride;
      from = to;
    }
    return corners.length > 0 ? corners : cells;
  }

  private isSegmentClear(from: Point, to: Point, minClearance: Metres, query: PlanningQuery): boolean {
    const samples = Math.ceil(distance(from, to) / this.cell);
    const needed = Math.max(minClearance - this.cell / 4, Math.min(minClearance, query.from.radius));
    for (let sample = 1; sample < samples; sample++) {
      const share = sample / samples;
      const place = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      if (this.clearance(place, query) < needed) return false;
    }
    return true;
  }

  /** The distance to the nearest wall or obstacle, up to what a robot needs to pass at speed. */
  private clearance(place: Point, query: PlanningQuery): Metres {
    let clearance = this.wallClearance(place, query);
    for (const other of query.others) clearance = Math.min(clearance, distance(place, other) - other.radius);
    return clearance;
  }

  private wallClearance({ x, y }: Point, { from, wallMargin }: PlanningQuery): Metres {
    return this.walls.clearance(x, y, 2 * from.radius + wallMargin) - wallMargin;
  }
}

interface Node extends Point {
  readonly column: number;
  readonly row: number;
  readonly cost: Metres;
  readonly rank: Metres;
  readonly previous?: Node;
}

/** `clearance` is in robot radii, up to 2. */
function cellCost(clearance: number): number {
  return clearance < 1 ? INFLATION_COST * (2 - clearance) : 1 + (2 - clearance) ** 2 * 2;
}

function pathTo(end: Node): Point[] {
  const trail: Point[] = [];
  for (let node: Node | undefined = end; node; node = node.previous) trail.push({ x: node.x, y: node.y });
  return trail.reverse();
}
