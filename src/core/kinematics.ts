import { type Pose, wrapAngle } from './geometry.js';
import type { Radians, RadiansPerSecond } from './units.js';

export interface Wheels<T = number> {
  readonly left: T;
  readonly right: T;
}

export type Side = keyof Wheels;
export const SIDES: readonly Side[] = ['left', 'right'];
export const DIRECTIONS = ['forward', 'backward'] as const;

/** A body's velocity: along its heading, and anticlockwise. */
export interface Twist {
  readonly forward: number;
  readonly turn: RadiansPerSecond;
}

/** A move along a circle: the distance, and the turn. */
export interface Displacement {
  readonly forward: number;
  readonly turn: Radians;
}

/** The kinematics are the same for both. */
type Motion = Twist | Displacement;

export const AT_REST: Twist = { forward: 0, turn: 0 };

export function bySide<T>(make: (side: Side) => T): Wheels<T> {
  return { left: make('left'), right: make('right') };
}

export function forwardKinematics(wheels: Wheels, track: number): Motion {
  return { forward: (wheels.left + wheels.right) / 2, turn: (wheels.right - wheels.left) / track };
}

export function inverseKinematics(motion: Motion, track: number): Wheels {
  const halfDifference = (motion.turn * track) / 2;
  return { left: motion.forward - halfDifference, right: motion.forward + halfDifference };
}

export function scaleMotion(motion: Motion, factor: number): Motion {
  return { forward: motion.forward * factor, turn: motion.turn * factor };
}

/** The pose at the end of the exact arc. */
export function advance(pose: Pose, arc: Displacement): Pose {
  const half = arc.turn / 2;
  const chord = Math.abs(half) < 1e-9 ? arc.forward : (arc.forward * Math.sin(half)) / half;
  return {
    x: pose.x + chord * Math.cos(pose.heading + half),
    y: pose.y + chord * Math.sin(pose.heading + half),
    heading: wrapAngle(pose.heading + arc.turn),
  };
}
