// Rigid transforms in three dimensions, as tf2 has them: a child frame's pose in its parent.
import type { Pose } from '../../core/geometry.js';

export interface Vector3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quaternion extends Vector3 {
  readonly w: number;
}

export interface Transform {
  readonly translation: Vector3;
  readonly rotation: Quaternion;
}

export function transformFromPose({ x, y, heading }: Pose): Transform {
  return {
    translation: { x, y, z: 0 },
    rotation: { x: 0, y: 0, z: Math.sin(heading / 2), w: Math.cos(heading / 2) },
  };
}

export const IDENTITY = transformFromPose({ x: 0, y: 0, heading: 0 });

/** Projects a transform onto the floor. The heading is that of its x axis. */
export function planarPose({ translation: { x, y }, rotation }: Transform): Pose {
  const front = rotated(rotation, { x: 1, y: 0, z: 0 });
  return { x, y, heading: Math.atan2(front.y, front.x) };
}

/** The cosine of the z axis's angle from the vertical: -1 for a frame that is upside down. */
export function uprightness({ rotation }: Transform): number {
  return rotated(rotation, { x: 0, y: 0, z: 1 }).z;
}

/** `inner` is given in the frame of `outer`. */
export function composeTransforms(outer: Transform, inner: Transform): Transform {
  const [from, by] = [outer.translation, rotated(outer.rotation, inner.translation)];
  return {
    translation: { x: from.x + by.x, y: from.y + by.y, z: from.z + by.z },
    rotation: product(outer.rotation, inner.rotation),
  };
}

export function invertTransform({ translation: { x, y, z }, rotation }: Transform): Transform {
  const back = conjugate(rotation);
  return { translation: rotated(back, { x: -x, y: -y, z: -z }), rotation: back };
}

/** Rotates a vector. It normalises, since quaternions that were typed by hand are seldom of exactly unit length. */
function rotated(by: Quaternion, vector: Vector3): Vector3 {
  const { x, y, z } = product(product(by, { ...vector, w: 0 }), conjugate(by));
  const squared = by.x ** 2 + by.y ** 2 + by.z ** 2 + by.w ** 2;
  return { x: x / squared, y: y / squared, z: z / squared };
}

function conjugate({ x, y, z, w }: Quaternion): Quaternion {
  return { x: -x, y: -y, z: -z, w };
}

function product(a: Quaternion, b: Quaternion): Quaternion {
  return {
    x: a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    y: a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    z: a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    w: a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  };
}
