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

/** `Math.hypot` guards against overflow, which makes it several times slower. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** `atan2` in degrees, several times faster and good to 0.22°. */
export function roughDegrees(x: number, y: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const slope = across > up ? up / across : across / (up || 1);
  const octant = slope * (45 + 15.64 * (1 - slope));
  const quadrant = across > up ? octant : 90 - octant;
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

/** The same for many points: takes them from the frame of `pose` to the frame that it is given in. */
export function placer(pose: Pose): (point: Point) => Point {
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
