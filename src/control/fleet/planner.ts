import { distance, norm, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';

const MOST_CELLS = 500_000;
/** What a step costs, in steps, where a robot would be within its clearance of something. */
const INFLATION_COST = 30;
/** Weighted A*: overrating the distance left gives routes a little longer than the best, in a fraction of the time. */
const HEURISTIC_WEIGHT = 1.5;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y }] : [])));

export interface Disc extends Point {
  readonly radius: Metres;
}

/** The corners of a way across the floor, the start left out. */
export type Route = readonly Point[];

export interface PlanningQuery {
  /** The robot, with the gap that it keeps. */
  readonly from: Disc;
  /** What it keeps from walls on top of that. */
  readonly wallMargin: Metres;
  /** Other robots, and things that are on no map. A route goes through one only where there is no fair way round. */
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
    this.cell = Math.max(radius / 2, Math.sqrt(((maxX - minX) * (maxY - minY)) / MOST_CELLS));
    this.columns = Math.ceil((maxX - minX) / this.cell) + 1;
    this.rows = Math.ceil((maxY - minY) / this.cell) + 1;
  }

  /** Undefined where walls leave no way. */
  routeTo(goal: Point, query: PlanningQuery): Route | undefined {
    const least = Math.min(this.room(query.from, query), this.room(goal, query));
    if (this.isRoomy(query.from, goal, least, query)) return [goal];
    const cells = this.search(query, (place) => Math.max(0, distance(place, goal) - 1.5 * this.cell));
    return cells && this.shortcut([...cells, goal], query);
  }

  /** To the nearest place that `suits`. */
  routeToAny(suits: (place: Point) => boolean, query: PlanningQuery): Route | undefined {
    const left = (place: Point): Metres =>
      suits(place) && this.room(place, query) >= query.from.radius ? 0 : this.cell;
    const cells = this.search(query, left);
    return cells && this.shortcut(cells, query);
  }

  /** The cells from the robot to the first one from which no distance is `left`. */
  private search(query: PlanningQuery, left: (place: Point) => Metres): Point[] | undefined {
    const { cell, columns, rows } = this;
    const { from } = query;
    const { minX, minY } = this.walls.bounds;
    const seen = new Uint8Array(columns * rows);
    const [column, row] = [Math.round((from.x - minX) / cell), Math.round((from.y - minY) / cell)];
    /** Dearest first, so that the best pops off the end. */
    const open: Node[] = [{ x: from.x, y: from.y, column, row, cost: 0, rank: 0 }];
    for (let node = open.pop(); node; node = open.pop()) {
      if (left(node) === 0) return trailOf(node);
      for (const step of NEIGHBOURS) {
        const [column, row] = [node.column + step.x, node.row + step.y];
        if (column < 0 || column >= columns || row < 0 || row >= rows || seen[row * columns + column]++)
          continue;
        const place = { x: minX + column * cell, y: minY + row * cell };
        if (this.roomToWalls(place, query) < from.radius - cell) continue;
        const cost =
          node.cost + norm(step.x, step.y) * cell * cellCost(this.room(place, query) / from.radius);
        const rank = cost + HEURISTIC_WEIGHT * left(place);
        const next = { x: place.x, y: place.y, column, row, cost, rank, previous: node };
        open.splice(open.findLastIndex((other) => other.rank >= rank) + 1, 0, next);
      }
    }
    return undefined;
  }

  /** Leaves out each corner whose short cut comes no nearer to anything than the long way does. */
  private shortcut(cells: readonly Point[], query: PlanningQuery): Route {
    const rooms = cells.map((place) => this.room(place, query));
    const corners: Point[] = [];
    for (let from = 0; from < cells.length - 1; corners.push(cells[from])) {
      const cuts = (to: number): boolean =>
        this.isRoomy(cells[from], cells[to], Math.min(...rooms.slice(from, to + 1)), query);
      let to = from + 1;
      for (let leap = 256; leap >= 1; leap /= 2) if (to + leap < cells.length && cuts(to + leap)) to += leap;
      from = to;
    }
    return corners.length > 0 ? corners : cells;
  }

  private isRoomy(from: Point, to: Point, least: Metres, query: PlanningQuery): boolean {
    const samples = Math.ceil(distance(from, to) / this.cell);
    const needed = Math.max(least - this.cell / 4, Math.min(least, query.from.radius));
    for (let sample = 1; sample < samples; sample++) {
      const share = sample / samples;
      const place = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      if (this.room(place, query) < needed) return false;
    }
    return true;
  }

  /** The distance to the nearest thing, up to what a robot needs to pass at speed. */
  private room(place: Point, query: PlanningQuery): Metres {
    let room = this.roomToWalls(place, query);
    for (const other of query.others) room = Math.min(room, distance(place, other) - other.radius);
    return room;
  }

  private roomToWalls({ x, y }: Point, { from, wallMargin }: PlanningQuery): Metres {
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

/** `room` is in robot radii, up to 2. */
function cellCost(room: number): number {
  return room < 1 ? INFLATION_COST * (2 - room) : 1 + (2 - room) ** 2 * 2;
}

function trailOf(end: Node): Point[] {
  const trail: Point[] = [];
  for (let node: Node | undefined = end; node; node = node.previous) trail.push({ x: node.x, y: node.y });
  return trail.reverse();
}
