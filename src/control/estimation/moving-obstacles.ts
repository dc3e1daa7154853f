import { distance, norm, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';

/** Kept from what has moved, on top of the usual gap. A lidar sees a shin, and the shoe reaches this much further. */
const BERTH: Metres = 0.2;

const BEARINGS = 180;
/** A thing has moved if it stands this far inside what was free `LOOK_BACK` ago. No robot is that quick. */
const LEAP: Metres = 0.14;
const LOOK_BACK: Seconds = 0.25;
const FEWEST_RETURNS = 3;
/** Returns this near to where a thing arrived are on it. */
const SAME_THING: Metres = 0.12;
/** What has stood still for this long is furniture, or a robot could never pass a box that was put down. */
const SETTLED: Seconds = 10;

export interface Obstacle extends Point {
  /** Room to leave it beyond the usual gap. */
  readonly berth?: Metres;
}

interface View {
  readonly time: Seconds;
  readonly sensor: Point;
  /** The nearest return in each bearing, or 0. */
  readonly ranges: Float32Array;
}

/** Tells people from furniture, by free-space violation: a leg arrives where a moment ago the lidar saw through. */
export class MovingObstacles {
  private views: View[] = [];
  private arrivals: (Point & { readonly time: Seconds })[] = [];

  /** Takes one turn of a lidar at `sensor`, of whose returns only `marks` are obstacles. */
  add(time: Seconds, sensor: Point, returns: readonly Point[], marks: readonly Point[]): void {
    const earlier = this.views.findLast((view) => view.time <= time - LOOK_BACK);
    this.arrivals = this.arrivals.filter(
      (arrival) =>
        time - arrival.time < SETTLED && marks.some((mark) => distance(mark, arrival) < SAME_THING),
    );
    let inARow = 0;
    for (const mark of earlier ? marks : []) {
      inARow = earlier && wasFree(earlier, mark) ? inARow + 1 : 0;
      if (inARow >= FEWEST_RETURNS && this.arrivals.every((old) => distance(old, mark) > SAME_THING / 2))
        this.arrivals.push({ x: mark.x, y: mark.y, time });
    }

    const ranges = new Float32Array(BEARINGS);
    for (const { x, y } of returns) {
      const [bearing, range] = [bearingOf(x - sensor.x, y - sensor.y), norm(x - sensor.x, y - sensor.y)];
      ranges[bearing] = Math.min(ranges[bearing] || Infinity, range);
    }
    this.views = [...this.views.filter((view) => time - view.time < 2 * LOOK_BACK), { time, sensor, ranges }];
  }

  /** Undefined for a point on nothing that has moved. */
  berthOf(point: Point): Metres | undefined {
    return this.arrivals.some((arrival) => distance(arrival, point) < SAME_THING) ? BERTH : undefined;
  }

  clear(): void {
    [this.views, this.arrivals] = [[], []];
  }
}

/** The sector of 2° that a direction lies in. */
export function bearingOf(x: number, y: number): number {
  return Math.floor((Math.atan2(y, x) / TURN + 1) * BEARINGS) % BEARINGS;
}

/** Whether the beams to either side of `point` went on past it. No return proves nothing. */
function wasFree({ sensor, ranges }: View, point: Point): boolean {
  const range = distance(sensor, point);
  const middle = bearingOf(point.x - sensor.x, point.y - sensor.y);
  if (ranges[middle] < range + LEAP) return false;
  const spread = Math.ceil((Math.atan(LEAP / range) / TURN) * BEARINGS);
  for (let side = -spread; side <= spread; side++) {
    const reached = ranges[(middle + side + BEARINGS) % BEARINGS];
    if (reached > 0 && reached < range + LEAP) return false;
  }
  return true;
}
