import { distance, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { type DepthImage, SECTORS } from './depth-image.js';

/** Extra clearance from anything that has moved. A lidar sees a shin, and the shoe reaches this much further. */
const MOVING_MARGIN: Metres = 0.2;

/** An object has moved if it is this far inside space that was free `LOOK_BACK` ago. No robot moves that fast. */
const MIN_INTRUSION: Metres = 0.14;
const LOOK_BACK: Seconds = 0.25;
const MIN_RETURNS = 3;
/** Returns this close to where an object appeared belong to it. */
const OBJECT_RADIUS: Metres = 0.12;
/**
 * An object that has stood still for this long counts as static. Otherwise a robot could never pass a box that was
 * put down.
 */
const STATIC_AFTER: Seconds = 10;

export interface Obstacle extends Point {
  /** Extra clearance to keep from it, beyond the usual gap. */
  readonly margin?: Metres;
}

/** Tells people from furniture by free-space violation: a leg appears where the lidar saw free space a moment ago. */
export class MovingObstacles {
  private views: { readonly time: Seconds; readonly image: DepthImage }[] = [];
  private arrivals: (Point & { readonly time: Seconds })[] = [];

  /** Takes one turn of a lidar, of whose returns only `marks` are obstacles. */
  add(time: Seconds, image: DepthImage, marks: readonly Point[]): void {
    const earlier = this.views.findLast((view) => view.time <= time - LOOK_BACK)?.image;
    this.views = [...this.views.filter((view) => time - view.time < 2 * LOOK_BACK), { time, image }];
    this.arrivals = this.arrivals.filter(
      (arrival) =>
        time - arrival.time < STATIC_AFTER && marks.some((mark) => distance(mark, arrival) < OBJECT_RADIUS),
    );
    if (!earlier) return;
    let inARow = 0;
    for (const mark of marks) {
      inARow = wasFree(earlier, mark) ? inARow + 1 : 0;
      if (inARow >= MIN_RETURNS && this.arrivals.every((old) => distance(old, mark) > OBJECT_RADIUS / 2))
        this.arrivals.push({ x: mark.x, y: mark.y, time });
    }
  }

  /** Undefined unless the point is on an object that has moved. */
  marginAt(point: Point): Metres | undefined {
    return this.arrivals.some((arrival) => distance(arrival, point) < OBJECT_RADIUS)
      ? MOVING_MARGIN
      : undefined;
  }

  clear(): void {
    this.views = [];
    this.arrivals = [];
  }
}

/** Whether the beams on both sides of `point` went past it. A beam with no return is no evidence either way. */
function wasFree(image: DepthImage, point: Point): boolean {
  const { sensor, ranges } = image;
  const range = distance(sensor, point);
  const middle = image.sectorOf(point);
  if (ranges[middle] < range + MIN_INTRUSION) return false;
  const halfWidth = Math.ceil((Math.atan(MIN_INTRUSION / range) / TURN) * SECTORS);
  for (let side = -halfWidth; side <= halfWidth; side++) {
    const reached = ranges[(middle + side + SECTORS) % SECTORS];
    if (reached > 0 && reached < range + MIN_INTRUSION) return false;
  }
  return true;
}
