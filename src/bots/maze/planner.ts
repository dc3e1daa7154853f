import type { Point } from '../../core/geometry.js';
import type { Chart } from './chart.js';
import { Flood } from './flood.js';
import { BODY_RADIUS } from './sight.js';

/** Points to pass, in order. Empty when there is nowhere to go. */
export type Route = Point[];

/** How far ahead an escape is planned, in the flood's costs: about 150 units of open floor. */
const ESCAPE_HORIZON = 250;

/** The three kinds of route that the bots take. */
export class Planner {
  private readonly mine: Flood;
  private readonly theirs: Flood;

  constructor(readonly chart: Chart) {
    this.mine = new Flood(chart);
    this.theirs = new Flood(chart);
  }

  towards(from: Point, target: Point): Route {
    const goal = this.chart.tileAt(target.x, target.y);
    return this.toNearest(from, (tile) => tile === goal);
  }

  /** To the nearest place not seen yet. Once all has been seen, the search starts over. */
  exploring(from: Point): Route {
    const { chart } = this;
    const route = this.toNearest(from, (tile) => !chart.seen[tile] && chart.room[tile] > BODY_RADIUS);
    if (route.length === 0) {
      chart.seen.fill(0);
      // The walls go too, in case a bad position reading drew one across the only way out.
      chart.forgetWalls();
    }
    return route;
  }

  /** To the place that is farthest for the hunter, among those that we would reach first. */
  awayFrom(from: Point, hunter: Point): Route {
    const { mine, theirs } = this;
    theirs.spread(hunter, (tile) => theirs.cost[tile] > 2 * ESCAPE_HORIZON);
    let refuge = this.chart.tileAt(from.x, from.y);
    mine.spread(from, (tile) => {
      if (mine.cost[tile] < theirs.cost[tile] && theirs.cost[tile] > theirs.cost[refuge]) refuge = tile;
      return mine.cost[tile] > ESCAPE_HORIZON;
    });
    return mine.routeTo(refuge);
  }

  private toNearest(from: Point, isGoal: (tile: number) => boolean): Route {
    const goal = this.mine.spread(from, isGoal);
    return goal === undefined ? [] : this.mine.routeTo(goal);
  }
}
