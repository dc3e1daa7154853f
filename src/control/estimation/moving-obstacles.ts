import { distance, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { type DepthImage, SECTORS } from './depth-image.js';

/** Kept from what has moved, on top of the usual gap. A lidar sees a shin, and the shoe reaches this much further. */
const BERTH: Metres = 0.2;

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

/** Tells people from furniture, by free-space violation: a leg arrives where a moment ago the lidar saw through. */
export class MovingObstacles {
  private views: { readonly time: Seconds; readonly image: DepthImage }[] = [];
  private arrivals: (Point & { readonly time: Seconds })[] = [];

  /** Takes one turn of a lidar, of whose returns only `marks` are obstacles. */
  add(time: Seconds, image: DepthImage, marks: readonly Point[]): void {
    const earlier = this.views.findLast((view) => view.time <= time - LOOK_BACK)?.image;
    this.views = [...this.views.filter((view) => time - view.time < 2 * LOOK_BACK), { time, image }];
    this.arrivals = this.arrivals.filter(
      (arrival) =>
        time - arrival.time < SETTLED && marks.some((mark) => distance(mark, arrival) < SAME_THING),
    );
    if (!earlier) return;
    let inARow = 0;
    for (const mark of marks) {
      inARow = wasFree(earlier, mark) ? inARow + 1 : 0;
      if (inARow >= FEWEST_RETURNS && this.arrivals.every((old) => distance(old, mark) > SAME_THING / 2))
        this.arrivals.push({ x: mark.x, y: mark.y, time });
    }
  }

  /** Undefined for a point on nothing that has moved. */
  berthOf(point: Point): Metres | undefined {
    return this.arrivals.some((arrival) => distance(arrival, point) < SAME_THING) ? BERTH : undefined;
  }

  clear(): void {
    [this.views, this.arrivals] = [[], []];
  }
}

/** Whether the beams to either side of `point` went on past it. No return proves nothing. */
function wasFree(image: DepthImage, point: Point): boolean {
  const { sensor, ranges } = image;
  const range = distance(sensor, point);
  const middle = image.sectorOf(point);
  if (ranges[middle] < range + LEAP) return false;
  const spread = Math.ceil((Math.atan(LEAP / range) / TURN) * SECTORS);
  for (let side = -spread; side <= spread; side++) {
    const reached = ranges[(middle + side + SECTORS) % SECTORS];
    if (reached > 0 && reached < range + LEAP) return false;
  }
  return true;
}
