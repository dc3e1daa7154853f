import type { Point } from '../../core/geometry.js';
import type { CostMap } from './cost-map.js';
import { Dijkstra } from './dijkstra.js';
import { BODY_RADIUS } from './observation.js';

/** Points to pass, in order. Empty when there is nowhere to go. */
export type Route = Point[];

/** How far ahead an escape is planned, in path cost: about 150 units of open floor. */
const ESCAPE_HORIZON = 250;

/** The global planner, with the three kinds of route that the bots take. */
export class Planner {
  private readonly mine: Dijkstra;
  private readonly theirs: Dijkstra;

  constructor(readonly map: CostMap) {
    this.mine = new Dijkstra(map);
    this.theirs = new Dijkstra(map);
  }

  towards(from: Point, target: Point): Route {
    const goal = this.map.tileAt(target.x, target.y);
    return this.toNearest(from, (tile) => tile === goal);
  }

  /**
   * Frontier exploration: a route to the nearest unseen tile. Once all are seen, the map is cleared and exploration
   * starts again.
   */
  exploring(from: Point): Route {
    const { map } = this;
    const route = this.toNearest(from, (tile) => !map.seen[tile] && map.clearance[tile] > BODY_RADIUS);
    if (route.length === 0) {
      map.seen.fill(0);
      // The walls are cleared too, in case a bad position drew one across the only way out.
      map.forgetWalls();
    }
    return route;
  }

  /** A route to the tile that costs the hunter most to reach, among those that this bot reaches first. */
  awayFrom(from: Point, hunter: Point): Route {
    const { mine, theirs } = this;
    theirs.search(hunter, (tile) => theirs.cost[tile] > 2 * ESCAPE_HORIZON);
    let refuge = this.map.tileAt(from.x, from.y);
    mine.search(from, (tile) => {
      if (mine.cost[tile] < theirs.cost[tile] && theirs.cost[tile] > theirs.cost[refuge]) refuge = tile;
      return mine.cost[tile] > ESCAPE_HORIZON;
    });
    return mine.routeTo(refuge);
  }

  private toNearest(from: Point, isGoal: (tile: number) => boolean): Route {
    const goal = this.mine.search(from, isGoal);
    return goal === undefined ? [] : this.mine.routeTo(goal);
  }
}
