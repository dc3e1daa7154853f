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

/** The robot is on its way home by `time`, stands by `mostTime` wherever it is, and keeps within `radius` of its start. */
export const BOUNDS = { time: 85, mostTime: 100, radius: 3 };
export const FASTEST: MetresPerSecond = 0.25;
/** A quicker turn smears the sweeps. */
const FASTEST_TURN: RadiansPerSecond = 1.2;
const FIRST_LOOK: Seconds = 1;
const PIXEL: Metres = 0.04;
/** Kept from all that is seen or unknown, since feet and bases reach further out than what a lidar sees of a thing. */
const MARGIN: Metres = 0.15;
/** A place that is this near to the path so far has nothing new to show. */
const SEEN_FROM: Metres = 0.7;
/** What a metre to drive takes from a viewpoint's worth, in metres from the path so far. */
const TRAVEL_COST = 0.25;
const ARRIVED: Metres = 0.08;
/** A robot that has not got `ARRIVED` further in this long is blocked. */
const PATIENCE: Seconds = 5;
const REPLAN_PERIOD: Seconds = 2;
/** It turns on the spot until it is this near its course. */
const ON_COURSE = 30 * DEGREE;
/** Per second, of the error in heading and in distance. */
const GAIN = 2;

/**
 * Chooses how a robot drives while it maps. It looks, turns once round in case its lidar has a blind sector, and then
 * goes again and again to the roomy place that is furthest from everywhere that it has been. Then it goes home.
 */
export class Explorer {
  private stage: 'look' | 'turn' | 'tour' | 'return' | 'done' = 'look';
  private readonly counts: OccupancyCounts;
  /** Where it has been, or has failed to get to. */
  private readonly visited: Point[] = [];
  private route: Route = [];
  private headway: { readonly time: Seconds; readonly place: Point } = { time: 0, place: ORIGIN };
  /** Whether something has come into view beside the way ahead, as a thin leg does only from near. */
  private isCramped = false;
  private plannedAt: Seconds = 0;
  private turned = 0;
  private readonly speed: MetresPerSecond;

  constructor(private readonly model: RobotModel) {
    const edge = BOUNDS.radius + model.radius + MARGIN;
    this.counts = new OccupancyCounts({ minX: -edge, minY: -edge, maxX: edge, maxY: edge }, PIXEL);
    this.speed = Math.min(FASTEST, model.limits.speed);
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
    if (time > BOUNDS.mostTime || this.stage === 'done') return undefined;
    if (this.stage === 'look') {
      if (time > FIRST_LOOK) this.stage = 'turn';
      return AT_REST;
    }
    if (this.stage === 'turn') {
      this.turned += wrapAngle(pose.heading - this.turned);
      if (Math.abs(this.turned) < 0.75 * TURN) return { forward: 0, turn: FASTEST_TURN };
      this.stage = 'tour';
    }
    this.advance(time, pose);
    return this.route.length > 0 ? this.steer(pose) : AT_REST;
  }

  private advance(time: Seconds, pose: Pose): void {
    while (this.route.length > 0 && distance(pose, this.route[0]) < ARRIVED) this.route = this.route.slice(1);
    if (distance(pose, this.headway.place) > ARRIVED) this.headway = { time, place: pose };
    const goal = this.route.at(-1);
    const isBlocked = time - this.headway.time > PATIENCE;
    // Corners and detours make the way home about twice as slow as a straight run.
    const isLate = this.stage === 'tour' && time + (2 * distance(pose, ORIGIN)) / this.speed > BOUNDS.time;
    const isStale = this.isCramped && time - this.plannedAt > REPLAN_PERIOD;
    if (goal && !isBlocked && !isLate && !isStale) return;
    if (goal && isBlocked) this.visited.push(goal);
    if (!goal || isBlocked) this.headway = { time, place: pose };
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
    const isHome = distance(pose, ORIGIN) < (isBlocked ? SEEN_FROM : 2 * ARRIVED);
    this.route = isHome ? [] : (planner.routeTo(ORIGIN, query) ?? []);
    this.stage = this.route.length > 0 ? 'return' : 'done';
  }

  private nextViewpoint(grid: OccupancyGrid, walls: Walls, pose: Pose): Point | undefined {
    const { columns, rows, cells } = grid;
    const room = this.model.radius + MARGIN;
    const placeOf = (pixel: number): Point => pixelCentre(grid, pixel);
    const isRoomy = (pixel: number): boolean => {
      if (cells[pixel] !== FREE) return false;
      const place = placeOf(pixel);
      return distance(place, ORIGIN) < BOUNDS.radius && walls.clearance(place.x, place.y, room) >= room;
    };
    const isHere = (region: Int32Array): boolean =>
      region.some((pixel) => distance(placeOf(pixel), pose) < SEEN_FROM);
    let best: { readonly place: Point; readonly worth: Metres } | undefined;
    for (const pixel of largestOf([...regionsOf(columns, rows, isRoomy)].filter(isHere))) {
      const place = placeOf(pixel);
      const novelty = this.visited.reduce((least, been) => Math.min(least, distance(place, been)), Infinity);
      const worth = novelty - TRAVEL_COST * distance(place, pose);
      if (novelty > SEEN_FROM && (!best || worth > best.worth)) best = { place, worth };
    }
    return best?.place;
  }

  /** Always forward, since a lidar's own robot often hides what is behind. */
  private steer(pose: Pose): Twist {
    const [corner] = this.route;
    const off = wrapAngle(Math.atan2(corner.y - pose.y, corner.x - pose.x) - pose.heading);
    const speed = Math.min(this.speed, GAIN * distance(pose, corner));
    return {
      forward: speed * Math.max(0, 1 - (off / ON_COURSE) ** 2),
      turn: clamp(GAIN * off, -FASTEST_TURN, FASTEST_TURN),
    };
  }
}
