import type { RobotModel } from '../../config/model.js';
import { clamp, norm, type Point, type Pose, wrapAngle } from '../../core/geometry.js';
import { AT_REST, type Twist } from '../../core/kinematics.js';
import type { Radians, Seconds } from '../../core/units.js';
import { tuningOf } from '../tracking/tuning.js';

/**
 * As a share of the speed limit. Well below this speed, the target heading matters more than the direction of
 * travel.
 */
const IDLE_SPEED = 0.1;
/** The weight of the target heading, against the robot's own, in choosing between driving forward and in reverse. */
const HEADING_BIAS = 1.2;

/** A holonomic command: what a robot would do if it could move in any direction. */
export interface VelocityTarget {
  readonly velocity: Point;
  /** The way to face, as far as the velocity allows. Without it a robot keeps the heading that it has. */
  readonly heading?: Radians;
}

export const STANDSTILL: VelocityTarget = { velocity: { x: 0, y: 0 } };

/**
 * The time constant of the position loop. It is slower than the heading loop, since a robot must turn onto a new
 * course first.
 */
export function closingTime(model: RobotModel): Seconds {
  return 2.4 * tuningOf(model).responseTime;
}

/** Feed-forward plus proportional control, for a robot at `from` that is to be at `to`, moving at `velocity`. */
export function closeOn(from: Point, to: Point, velocity: Point, model: RobotModel): Point {
  const x = velocity.x + (to.x - from.x) / closingTime(model);
  const y = velocity.y + (to.y - from.y) / closingTime(model);
  const share = Math.min(1, model.limits.speed / norm(x, y));
  return { x: x * share, y: y * share };
}

/** The speed and turn rate nearest to a target. The robot reverses where that is the smaller turn. */
export function steer({ velocity, heading }: VelocityTarget, pose: Pose, model: RobotModel): Twist {
  const { limits, track } = model;
  const { responseTime, tolerance } = tuningOf(model);
  const idle = IDLE_SPEED * limits.speed;
  const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
  const ahead = velocity.x * cos + velocity.y * sin;
  const aside = velocity.y * cos - velocity.x * sin;
  const headingError = heading === undefined ? 0 : wrapAngle(heading - pose.heading);
  const [offCos, offSin] = [Math.cos(headingError), Math.sin(headingError)];
  const direction = ahead + HEADING_BIAS * (ahead * offCos + aside * offSin) < 0 ? -1 : 1;
  const angle = Math.atan2(direction * aside + idle * offSin, direction * ahead + idle * offCos);
  // Chasing errors that are finer than the robot can drive would only make its wheels hunt.
  if (Math.abs(ahead) < tolerance.forward / closingTime(model) && Math.abs(angle) < 2 * tolerance.turn)
    return AT_REST;
  const stoppable = Math.sqrt((2 * limits.acceleration * Math.abs(angle)) / track);
  return { forward: ahead, turn: clamp(angle / responseTime, -stoppable, stoppable) };
}
