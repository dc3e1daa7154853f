// A rolling local map, like a costmap's obstacle layer: returns mark points, and later beams clear them.

import type { RangeSensor } from '../../config/sensors.js';
import { compose, distance, type Point, type Pose, relative } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { DepthImage } from './depth-image.js';
import { MovingObstacles, type Obstacle } from './moving-obstacles.js';

/**
 * A lidar may be blind this close, so a missing return clears nothing. An RPLIDAR's or an XV-11's minimum range is
 * 150 mm.
 */
const BLIND_RANGE: Metres = 0.3;
/** A point that no beam confirms or clears is kept this long, unless it is in the blind range. */
const UNSEEN_TIMEOUT: Seconds = 3;
const CONE_SPACING: Metres = 0.015;
/** One reading marks, but it takes this many to clear: a stray ping can read far with a wall just ahead. */
const READINGS_TO_CLEAR = 3;
/** Only the newest points from range sensors are kept. Odometry has drifted since the older ones. */
const MAX_RANGE_POINTS = 600;

interface Mark extends Obstacle {
  readonly time: Seconds;
}

/** What a robot's own sensors have seen near it. It remembers, since every sensor has blind spots. */
export class ObstacleMap {
  points: readonly Obstacle[] = [];
  private readonly moving = new MovingObstacles();
  private byLidar: readonly Mark[] = [];
  /** Range sensors' points are kept separately, since they can see what is too low for the lidar. */
  private byRanges: readonly Point[] = [];

  private readonly readings = new Map<RangeSensor, readonly Metres[]>();

  /** Nothing beyond `reach` of the robot is kept. */
  constructor(private readonly reach: Metres) {}

  /** One turn of a lidar. Wherever it has a return, that replaces what was known. Only `marks` are obstacles. */
  addSweep(time: Seconds, image: DepthImage, marks: readonly Point[]): void {
    const { sensor } = image;
    this.moving.add(time, image, marks);
    const isKept = (mark: Mark): boolean =>
      image.rangeTowards(mark) === 0 &&
      (time - mark.time < UNSEEN_TIMEOUT || distance(mark, sensor) < BLIND_RANGE);
    const near = marks.filter((point) => distance(point, sensor) < this.reach);
    const fresh = near.map((point) => ({
      x: point.x,
      y: point.y,
      time,
      margin: this.moving.marginAt(point),
    }));
    this.byLidar = [...this.byLidar.filter(isKept), ...fresh];
    this.points = [...this.byLidar, ...this.byRanges];
  }

  clear(): void {
    this.points = [];
    this.byLidar = [];
    this.byRanges = [];
    this.moving.clear();
  }

  /** One reading of a range sensor that stood at `from`. The echo may have come from anywhere across its cone. */
  addRange(from: Pose, sensor: RangeSensor, range: Metres): void {
    const { kind, beam, nearest, farthest } = sensor;
    // A missing echo does not show free space, because sound glances off a slanting wall.
    if (!(range > 0)) return;
    const readings = [...(this.readings.get(sensor) ?? []).slice(1 - READINGS_TO_CLEAR), range];
    this.readings.set(sensor, readings);
    const minRange = Math.min(...readings);
    // Clear up to the nearest recent reading. Its own points are cleared too only if this reading is about to replace
    // them.
    const free = minRange + (minRange === range ? CONE_SPACING : -CONE_SPACING);
    // Too near a wall, an infrared sensor reads far.
    const trustedFrom = kind === 'infrared' ? 1.5 * nearest : 0;
    const isCleared = (point: Point): boolean => {
      const { x, y } = relative(from, { ...point, heading: 0 });
      const inCone = Math.abs(y) < x * Math.tan(beam / 2) + CONE_SPACING;
      return inCone && x > trustedFrom && Math.hypot(x, y) < free;
    };
    const kept = this.byRanges.filter((point) => distance(point, from) < this.reach && !isCleared(point));
    const count = range < Math.min(this.reach, farthest) ? 1 + Math.ceil((range * beam) / CONE_SPACING) : 0;
    const arc = Array.from({ length: count }, (_, index): Point => {
      const angle = count > 1 ? beam * (index / (count - 1) - 0.5) : 0;
      return compose(from, { x: range * Math.cos(angle), y: range * Math.sin(angle), heading: 0 });
    });
    const fresh = arc.filter((point) => kept.every((old) => distance(old, point) > CONE_SPACING / 3));
    this.byRanges = [...kept, ...fresh].slice(-MAX_RANGE_POINTS);
    this.points = [...this.byLidar, ...this.byRanges];
  }
}
