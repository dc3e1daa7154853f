// A rolling local map, like a costmap's obstacle layer: returns mark points, and later beams clear them.

import type { RangeSensor } from '../../config/sensors.js';
import { compose, distance, type Point, type Pose, relative } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { DepthImage } from './depth-image.js';
import { MovingObstacles, type Obstacle } from './moving-obstacles.js';

/** Nearer than this, a lidar may be blind, so silence clears nothing. An RPLIDAR's or an XV-11's least range is 150 mm. */
const BLIND_RANGE: Metres = 0.3;
/** A point that no beam confirms or clears is kept this long, unless it is in the blind range. */
const UNSEEN_LIFE: Seconds = 3;
const CONE_SPACING: Metres = 0.015;
/** One reading marks, but it takes this many to clear: a stray ping can read far with a wall just ahead. */
const READINGS_TO_CLEAR = 3;
/** A sonar's remembered points are too many to keep for ever, and odometry has drifted since the oldest. */
const MOST_POINTS = 600;

interface Mark extends Obstacle {
  readonly time: Seconds;
}

/** What a robot's own sensors have seen near it. It remembers, since every sensor has blind spots. */
export class ObstacleMap {
  points: readonly Obstacle[] = [];
  private readonly moving = new MovingObstacles();
  private byLidar: readonly Mark[] = [];
  /** Kept apart, since range sensors can see what is too low for the lidar. */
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
      (time - mark.time < UNSEEN_LIFE || distance(mark, sensor) < BLIND_RANGE);
    const near = marks.filter((point) => distance(point, sensor) < this.reach);
    const fresh = near.map((point) => ({ x: point.x, y: point.y, time, berth: this.moving.berthOf(point) }));
    this.byLidar = [...this.byLidar.filter(isKept), ...fresh];
    this.points = [...this.byLidar, ...this.byRanges];
  }

  clear(): void {
    [this.points, this.byLidar, this.byRanges] = [[], [], []];
    this.moving.clear();
  }

  /** One reading of a range sensor that stood at `from`. The echo may have come from anywhere across its cone. */
  addRange(from: Pose, sensor: RangeSensor, range: Metres): void {
    const { kind, beam, nearest, farthest } = sensor;
    // No echo proves nothing: sound glances off a slanting wall.
    if (!(range > 0)) return;
    const readings = [...(this.readings.get(sensor) ?? []).slice(1 - READINGS_TO_CLEAR), range];
    this.readings.set(sensor, readings);
    const least = Math.min(...readings);
    // The nearest reading's own points are replaced if it is this one, and otherwise stay.
    const free = least + (least === range ? CONE_SPACING : -CONE_SPACING);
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
    this.byRanges = [...kept, ...fresh].slice(-MOST_POINTS);
    this.points = [...this.byLidar, ...this.byRanges];
  }
}
