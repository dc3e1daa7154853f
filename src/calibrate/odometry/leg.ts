import { compose, norm, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { advance, bySide, forwardKinematics, type Wheels } from '../../core/kinematics.js';
import { sum } from '../../core/statistics.js';
import type { Metres, Radians } from '../../core/units.js';

/** The sizes that turn wheel rotation into motion. A `RobotModel` is one. */
export interface Geometry {
  readonly wheelDiameter: Wheels<Metres>;
  readonly track: Metres;
}

/** A robot's sizes, and the pose on it of the sensor that measured its motion. */
export interface GeometryWithMount extends Geometry {
  readonly mount: Pose;
}

/** A stretch of driving, as the encoders and a reference sensor measured it. */
export interface Leg {
  /** How far each wheel turned, in steps short enough to be arcs. */
  readonly steps: readonly Wheels<Radians>[];
  /**
   * The sensor's final pose in the frame of its starting pose, with the heading unwrapped. A person with a tape gives
   * only some of its parts.
   */
  readonly seen: Partial<Pose>;
  /** The reference sensor's standard deviations. `aim` is that of the starting heading, which rotates the whole leg. */
  readonly noise: { readonly position: Metres; readonly heading: Radians; readonly aim: Radians };
}

export function meanDiameter({ wheelDiameter }: Geometry): Metres {
  return (wheelDiameter.left + wheelDiameter.right) / 2;
}

/** The rotation of each wheel that rolls it by `travel`. */
export function wheelAngles(travel: Wheels<Metres>, { wheelDiameter }: Geometry): Wheels<Radians> {
  // Written out, since `bySide` is slower and a fit runs this millions of times.
  return { left: (2 * travel.left) / wheelDiameter.left, right: (2 * travel.right) / wheelDiameter.right };
}

/** One step of odometry. Unlike `advance`, it leaves the heading unwrapped. */
export function odometryStep(pose: Pose, step: Wheels<Radians>, { wheelDiameter, track }: Geometry): Pose {
  const travel = {
    left: (step.left * wheelDiameter.left) / 2,
    right: (step.right * wheelDiameter.right) / 2,
  };
  const arc = forwardKinematics(travel, track);
  const { x, y } = advance(pose, arc);
  return { x, y, heading: pose.heading + arc.turn };
}

/** Dead reckoning: the start, and the pose after each step. */
export function pathOf(steps: Leg['steps'], geometry: Geometry, start: Pose = ORIGIN): Pose[] {
  const path = [start];
  for (const step of steps) path.push(odometryStep(path[path.length - 1], step, geometry));
  return path;
}

export function motionOf(steps: Leg['steps'], geometry: Geometry): Pose {
  return steps.reduce<Pose>((pose, step) => odometryStep(pose, step, geometry), ORIGIN);
}

/** How a sensor at `mount` moves when the robot makes `motion`. */
export function sensorMotion(motion: Pose, mount: Pose): Pose {
  const { x, y } = relative(mount, compose(motion, mount));
  return { x, y, heading: motion.heading };
}

/** The inverse of `sensorMotion`. */
export function robotMotion(seen: Pose, mount: Pose): Pose {
  return sensorMotion(seen, relative(mount, ORIGIN));
}

/**
 * In complex numbers, a sensor on the robot moves by (a + ib)·motion + (c + id)·(e^(i·turn) − 1), where `motion` is
 * by odometry of unknown scale. That is linear in a, b, c and d. This turns their fitted values into scale and mount.
 */
export function scaleAndMountOf([a, b, c, d]: readonly number[]): { scale: number; mount: Pose } {
  const scale = norm(a, b);
  return {
    scale,
    mount: { x: (a * c + b * d) / scale, y: (a * d - b * c) / scale, heading: -Math.atan2(b, a) },
  };
}

/** `to` in the frame of `from`, for poses with unwrapped headings. */
export function motionBetween(from: Pose, to: Pose): Pose {
  return { ...relative(from, to), heading: to.heading - from.heading };
}

export function totalTurning(steps: Leg['steps']): Wheels<Radians> {
  return bySide((side) => sum(steps.map((step) => step[side])));
}
