import { clamp, distance, type Point, type Pose } from '../../core/geometry.js';
import { advance, scaleMotion, type Twist } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { Obstacle } from '../estimation/moving-obstacles.js';

const SAMPLE_SPACING: Metres = 0.015;
const BISECTIONS = 6;
/**
 * The sine of the shallowest angle at which a robot with no gap left may drive away. A shallower one could be
 * heading error.
 */
const MIN_ESCAPE_SLOPE = 0.2;

/** The floor that another robot may cover before it is at rest. */
export interface SweptFootprint {
  readonly from: Point;
  readonly to: Point;
  readonly radius: Metres;
}

export interface Surroundings {
  readonly walls: Walls;
  /** A wall may stand this much nearer than the map has it. */
  readonly wallMargin: Metres;
  readonly footprints: readonly SweptFootprint[];
  /** Lidar points on things that are not on the map. */
  readonly obstacles: readonly Obstacle[];
}

export interface Mover {
  /** Where it will be when a command sent now takes effect, which is after `delay`. */
  readonly pose: Pose;
  readonly delay: Seconds;
  /** The footprint's radius plus `gap`. */
  readonly radius: Metres;
  /** The clearance to keep from everything. */
  readonly gap: Metres;
  /** The stopping distance divided by the speed: how far the robot would go if this were its last command. */
  readonly stoppingTime: Seconds;
  /** What it sees that is not on the map. */
  readonly obstacles?: readonly Obstacle[];
}

/** Where `velocity` would leave the robot if the host died just after sending it. */
export function restingPose({ pose, stoppingTime }: Mover, velocity: Twist): Pose {
  return advance(pose, scaleMotion(velocity, stoppingTime));
}

/**
 * The highest forward speed, up to `wanted`'s, from which the robot can coast to rest and keep its gap. The turn
 * rate is unchanged, since a round robot can always turn on the spot.
 */
export function clearSpeed(mover: Mover, wanted: Twist, surroundings: Surroundings): number {
  if (isClear(mover, wanted, surroundings)) return wanted.forward;
  let [clear, unclear] = [0, wanted.forward];
  for (let round = 0; round < BISECTIONS; round++) {
    const forward = (clear + unclear) / 2;
    if (isClear(mover, { forward, turn: wanted.turn }, surroundings)) clear = forward;
    else unclear = forward;
  }
  return clear;
}

/** A robot that is already inside its gap may only move away, and the more steeply the deeper it is. */
export function isClear(mover: Mover, velocity: Twist, surroundings: Surroundings): boolean {
  const path = scaleMotion(velocity, mover.stoppingTime);
  const length = Math.abs(path.forward);
  if (length === 0) return true;
  if (approachesMovingObstacle(mover, advance(mover.pose, path), surroundings.obstacles)) return false;
  const clearance = clearanceAt(mover.pose, mover.radius + length, surroundings);
  if (clearance >= mover.radius + length) return true;
  const slope = MIN_ESCAPE_SLOPE * clamp((mover.radius - clearance) / mover.gap, 0, 1);
  const samples = Math.max(2, Math.ceil(length / SAMPLE_SPACING));
  for (let sample = samples; sample > 0; sample--) {
    const place = advance(mover.pose, scaleMotion(path, sample / samples));
    const needed = Math.min(mover.radius, clearance + slope * distance(mover.pose, place));
    if (clearanceAt(place, needed, surroundings) < needed) return false;
  }
  return true;
}

/**
 * Moving obstacles' margins are checked separately. Otherwise a robot deep inside such a margin would be allowed to
 * back into a wall.
 */
function approachesMovingObstacle(
  { pose, radius }: Mover,
  to: Point,
  obstacles: readonly Obstacle[],
): boolean {
  return obstacles.some((point) => {
    if (!point.margin) return false;
    const nearest = distance(point, nearestOnPath(point, { from: pose, to }));
    return nearest < Math.min(radius + point.margin, distance(point, pose));
  });
}

/** Whether something that has moved, such as a person, is near enough to hold the robot up. */
export function isNearMovingObstacle({ pose, radius, obstacles = [] }: Mover): boolean {
  return obstacles.some((point) => point.margin && distance(point, pose) < radius + 2 * point.margin);
}

/** The distance from `place` to the nearest wall, robot or obstacle, up to `reach`. */
export function clearanceAt(place: Point, reach: Metres, surroundings: Surroundings): Metres {
  const { walls, wallMargin, footprints, obstacles } = surroundings;
  const toWall = walls.clearance(place.x, place.y, reach + wallMargin);
  let clearance = toWall < reach + wallMargin ? toWall - wallMargin : reach;
  for (const footprint of footprints)
    clearance = Math.min(clearance, distance(place, nearestOnPath(place, footprint)) - footprint.radius);
  for (const obstacle of obstacles) clearance = Math.min(clearance, distance(place, obstacle));
  return clearance;
}

export function nearestOnPath({ x, y }: Point, { from, to }: Pick<SweptFootprint, 'from' | 'to'>): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: from.x + share * dx, y: from.y + share * dy };
}
