import type { Radians, Seconds } from './units.js';

export const TURN: Radians = 2 * Math.PI;
export const DEGREE: Radians = Math.PI / 180;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Heading 0 is +x and grows anticlockwise. */
export interface Pose extends Point {
  readonly heading: Radians;
}

export interface TimedPose extends Pose {
  readonly time: Seconds;
}

export const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function rounded(value: number, decimals: number): number {
  const steps = 10 ** decimals;
  return Math.round(value * steps) / steps;
}

/** The same direction, within [-π, π]. */
export function wrapAngle(angle: Radians): Radians {
  return angle - TURN * Math.round(angle / TURN);
}

/** The angle nearest to `near` that points the way `angle` does. */
export function unwrapAngle(angle: Radians, near: Radians): Radians {
  return near + wrapAngle(angle - near);
}

/** The length of (x, y). `Math.hypot` guards against overflow, which makes it several times slower. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The direction of (x, y) in degrees. It is several times faster than `Math.atan2`, and within 0.22° of it. */
export function approximateDegrees(x: number, y: number): number {
  const absX = Math.abs(x);
  const absY = Math.abs(y);
  const slope = absX > absY ? absY / absX : absX / (absY || 1);
  const octant = slope * (45 + 15.64 * (1 - slope));
  const quadrant = absX > absY ? octant : 90 - octant;
  const half = x < 0 ? 180 - quadrant : quadrant;
  return y < 0 ? -half : half;
}

export function distance(a: Point, b: Point): number {
  return norm(a.x - b.x, a.y - b.y);
}

/** Where `local`, given in the frame of `base`, lies in the frame that `base` is given in. */
export function compose(base: Pose, local: Pose): Pose {
  const cos = Math.cos(base.heading);
  const sin = Math.sin(base.heading);
  return {
    x: base.x + cos * local.x - sin * local.y,
    y: base.y + sin * local.x + cos * local.y,
    heading: wrapAngle(base.heading + local.heading),
  };
}

/** Like `compose`, for many points: returns the function that takes a point out of the frame of `pose`. */
export function transformBy(pose: Pose): (point: Point) => Point {
  const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
  return ({ x, y }) => ({ x: pose.x + cos * x - sin * y, y: pose.y + sin * x + cos * y });
}

/** `pose` as seen from `base`: the inverse of `compose`. */
export function relative(base: Pose, pose: Pose): Pose {
  const cos = Math.cos(base.heading);
  const sin = Math.sin(base.heading);
  const dx = pose.x - base.x;
  const dy = pose.y - base.y;
  return { x: cos * dx + sin * dy, y: cos * dy - sin * dx, heading: wrapAngle(pose.heading - base.heading) };
}

/** Whether two poses are within both tolerances of each other. */
export function isNearPose(a: Pose, b: Pose, tolerance: { position: number; heading: Radians }): boolean {
  return (
    distance(a, b) <= tolerance.position && Math.abs(wrapAngle(a.heading - b.heading)) <= tolerance.heading
  );
}

export function scalePose(pose: Pose, factor: number): Pose {
  return { x: pose.x * factor, y: pose.y * factor, heading: pose.heading };
}

/** Linear interpolation, turning the shorter way. `share` is 0 at `from` and 1 at `to`. */
export function interpolatePose(from: Pose, to: Pose, share: number): Pose {
  return {
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    heading: from.heading + share * wrapAngle(to.heading - from.heading),
  };
}
