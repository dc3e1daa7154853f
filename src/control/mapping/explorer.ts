import type { RobotModel } from '../../config/model.js';
import {
  clamp,
  DEGREE,
  distance,
  ORIGIN,
  type Point,
  type Pose,
  TURN,
  transformBy,
  wrapAngle,
} from '../../core/geometry.js';
import { AT_REST, type Twist } from '../../core/kinematics.js';
import { FREE, type OccupancyGrid, pixelCentre } from '../../core/occupancy.js';
import { largestOf, regionsOf } from '../../core/regions.js';
import type { Metres, MetresPerSecond, RadiansPerSecond, Seconds } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { floorOfMap } from '../../maps/map-floor.js';
import { nearestOnPath } from '../avoidance/clearance.js';
import { Planner, type Route } from '../fleet/planner.js';
import type { Keyframe } from './keyframe.js';
import { OccupancyCounts } from './occupancy-counts.js';

/**
 * The robot aims to be back at its start after `time` seconds, stops after `maxTime` wherever it is, and stays
 * within `radius` metres of its start.
 */
export const BOUNDS = { time: 85, maxTime: 100, radius: 3 };
const MAX_SPEED: MetresPerSecond = 0.25;
/** A quicker turn smears the sweeps. */
const MAX_TURN_RATE: RadiansPerSecond = 1.2;
const FIRST_LOOK: Seconds = 1;
const RESOLUTION: Metres = 0.04;
/** The clearance from obstacles and unknown space. Feet and bases reach further out than the part that a lidar sees. */
const MARGIN: Metres = 0.15;
/** A viewpoint must be this far from the path so far to show anything new. */
const MIN_NOVELTY: Metres = 0.7;
/** A viewpoint's score is its distance from the path so far, less this share of the distance to drive there. */
const TRAVEL_COST = 0.25;
const GOAL_TOLERANCE: Metres = 0.08;
/** A robot that has not moved by `GOAL_TOLERANCE` in this long is blocked. */
const PROGRESS_TIMEOUT: Seconds = 5;
const REPLAN_PERIOD: Seconds = 2;
/** With a larger heading error it turns on the spot. */
const MAX_HEADING_ERROR = 30 * DEGREE;
/** The proportional gain on the errors in heading and distance, in 1/s. */
const GAIN = 2;

/**
 * Chooses how a robot drives while it maps. It stands and scans, and turns once in case its lidar has a blind
 * sector. Then it repeatedly drives to the open place that is furthest from its path so far, and finally returns to
 * its start.
 */
export class Explorer {
  private stage: 'look' | 'turn' | 'tour' | 'return' | 'done' = 'look';
  private readonly counts: OccupancyCounts;
  /** Where it has been, or has failed to get to. */
  private readonly visited: Point[] = [];
  private route: Route = [];
  private lastProgress: { readonly time: Seconds; readonly place: Point } = { time: 0, place: ORIGIN };
  /** Whether an obstacle has appeared beside the path ahead. A thin leg is seen only from close by. */
  private isCramped = false;
  private plannedAt: Seconds = 0;
  private turned = 0;
  private readonly speed: MetresPerSecond;

  constructor(private readonly model: RobotModel) {
    const edge = BOUNDS.radius + model.radius + MARGIN;
    this.counts = new OccupancyCounts({ minX: -edge, minY: -edge, maxX: edge, maxY: edge }, RESOLUTION);
    this.speed = Math.min(MAX_SPEED, model.limits.speed);
  }

  see(keyframe: Keyframe): void {
    this.counts.add(keyframe);
    this.visited.push(keyframe.pose);
    const stretch = { from: keyframe.pose, to: this.route[0] ?? keyframe.pose };
    this.isCramped = keyframe.beams
      .map(transformBy(keyframe.pose))
      .some((point) => distance(point, nearestOnPath(point, stretch)) < this.model.radius + MARGIN / 2);
  }

  /** What to drive at `time` since the start. Undefined once the drive is over. */
  twistAt(time: Seconds, pose: Pose): Twist | undefined {
    if (time > BOUNDS.maxTime || this.stage === 'done') return undefined;
    if (this.stage === 'look') {
      if (time > FIRST_LOOK) this.stage = 'turn';
      return AT_REST;
    }
    if (this.stage === 'turn') {
      this.turned += wrapAngle(pose.heading - this.turned);
      if (Math.abs(this.turned) < 0.75 * TURN) return { forward: 0, turn: MAX_TURN_RATE };
      this.stage = 'tour';
    }
    this.advance(time, pose);
    return this.route.length > 0 ? this.steer(pose) : AT_REST;
  }

  private advance(time: Seconds, pose: Pose): void {
    while (this.route.length > 0 && distance(pose, this.route[0]) < GOAL_TOLERANCE)
      this.route = this.route.slice(1);
    if (distance(pose, this.lastProgress.place) > GOAL_TOLERANCE) this.lastProgress = { time, place: pose };
    const goal = this.route.at(-1);
    const isBlocked = time - this.lastProgress.time > PROGRESS_TIMEOUT;
    // Corners and detours make the way home about twice as slow as a straight run.
    const isLate = this.stage === 'tour' && time + (2 * distance(pose, ORIGIN)) / this.speed > BOUNDS.time;
    const isStale = this.isCramped && time - this.plannedAt > REPLAN_PERIOD;
    if (goal && !isBlocked && !isLate && !isStale) return;
    if (goal && isBlocked) this.visited.push(goal);
    if (!goal || isBlocked) this.lastProgress = { time, place: pose };
    this.plannedAt = time;

    const grid = this.counts.grid();
    const walls = new Walls(floorOfMap(grid).floor);
    const { radius } = this.model;
    const planner = new Planner(walls, radius + MARGIN);
    const query = { from: { ...pose, radius: radius + MARGIN / 2 }, wallMargin: 0, others: [] };
    const viewpoint = this.stage === 'tour' && !isLate ? this.nextViewpoint(grid, walls, pose) : undefined;
    if (viewpoint) {
      this.route = planner.routeTo(viewpoint, query) ?? [];
      if (this.route.length === 0) this.visited.push(viewpoint);
      return;
    }
    const isHome = distance(pose, ORIGIN) < (isBlocked ? MIN_NOVELTY : 2 * GOAL_TOLERANCE);
    this.route = isHome ? [] : (planner.routeTo(ORIGIN, query) ?? []);
    this.stage = this.route.length > 0 ? 'return' : 'done';
  }

  private nextViewpoint(grid: OccupancyGrid, walls: Walls, pose: Pose): Point | undefined {
    const { columns, rows, cells } = grid;
    const clearance = this.model.radius + MARGIN;
    const placeOf = (pixel: number): Point => pixelCentre(grid, pixel);
    const isOpen = (pixel: number): boolean => {
      if (cells[pixel] !== FREE) return false;
      const place = placeOf(pixel);
      return (
        distance(place, ORIGIN) < BOUNDS.radius && walls.clearance(place.x, place.y, clearance) >= clearance
      );
    };
    const isHere = (region: Int32Array): boolean =>
      region.some((pixel) => distance(placeOf(pixel), pose) < MIN_NOVELTY);
    let best: { readonly place: Point; readonly score: Metres } | undefined;
    for (const pixel of largestOf([...regionsOf(columns, rows, isOpen)].filter(isHere))) {
      const place = placeOf(pixel);
      const novelty = this.visited.reduce((least, been) => Math.min(least, distance(place, been)), Infinity);
      const score = novelty - TRAVEL_COST * distance(place, pose);
      if (novelty > MIN_NOVELTY && (!best || score > best.score)) best = { place, score };
    }
    return best?.place;
  }

  /** Always forward, since a lidar's own robot often hides what is behind. */
  private steer(pose: Pose): Twist {
    const [corner] = this.route;
    const off = wrapAngle(Math.atan2(corner.y - pose.y, corner.x - pose.x) - pose.heading);
    const speed = Math.min(this.speed, GAIN * distance(pose, corner));
    return {
      forward: speed * Math.max(0, 1 - (off / MAX_HEADING_ERROR) ** 2),
      turn: clamp(GAIN * off, -MAX_TURN_RATE, MAX_TURN_RATE),
    };
  }
}
