import { compose, norm, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import {
  add,
  apply,
  diagonal,
  dot,
  IDENTITY,
  invert,
  type Matrix,
  multiply,
  sum,
  type Vector,
} from './matrix.js';

/** A pose on the map, and its covariance. */
export interface PoseWithCovariance {
  readonly pose: Pose;
  readonly covariance: Matrix;
}

/**
 * A measurement in information form: a quadratic cost on the pose, linearised at `at`. So it can be applied
 * again, at almost no cost, when an earlier measurement turns up late.
 */
export interface Measurement {
  readonly at: Pose;
  readonly information: Matrix;
  readonly gradient: Vector;
}

/**
 * A short motion in the robot's frame, and the variances of its error: along the heading, in all directions, and in
 * heading.
 */
export interface Motion {
  readonly step: Pose;
  readonly along: number;
  readonly isotropic: number;
  readonly heading: number;
}

export function poseWithStdDev(pose: Pose, position: Metres, heading: Radians): PoseWithCovariance {
  return { pose, covariance: diagonal(position ** 2, position ** 2, heading ** 2) };
}

/** The standard deviation of the position, in the direction where it is least known. */
export function positionStdDev({ covariance: c }: PoseWithCovariance): Metres {
  return Math.sqrt((c[0] + c[4]) / 2 + norm((c[0] - c[4]) / 2, c[1]));
}

export function headingStdDev({ covariance }: PoseWithCovariance): Radians {
  return Math.sqrt(covariance[8]);
}

export function offset(from: Pose, to: Pose): Vector {
  return [to.x - from.x, to.y - from.y, wrapAngle(to.heading - from.heading)];
}

/** The squared Mahalanobis distance of `pose` from the estimate, whose covariance is widened by `noise`. */
export function mahalanobisSquared(estimate: PoseWithCovariance, pose: Pose, noise: Matrix): number {
  const residual = offset(estimate.pose, pose);
  return dot(residual, apply(invert(add(estimate.covariance, noise)), residual));
}

/** The extended Kalman filter's prediction: P = F P Fᵀ + Q, written out. */
export function predict(
  { pose: from, covariance: c }: PoseWithCovariance,
  motion: Motion,
): PoseWithCovariance {
  const pose = compose(from, motion.step);
  // The heading column of the Jacobian F: how far a heading error moves the end of the step.
  const swingX = from.y - pose.y;
  const swingY = pose.x - from.x;
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const xh = c[2] + swingX * c[8];
  const yh = c[5] + swingY * c[8];
  const xx = c[0] + swingX * (c[2] + xh) + motion.isotropic + motion.along * cos * cos;
  const yy = c[4] + swingY * (c[5] + yh) + motion.isotropic + motion.along * sin * sin;
  const xy = c[1] + swingX * c[5] + swingY * xh + motion.along * cos * sin;
  return { pose, covariance: [xx, xy, xh, xy, yy, yh, xh, yh, c[8] + motion.heading] };
}

/** The Kalman update in information form, which allows a measurement that leaves some directions free. */
export function update(
  prior: PoseWithCovariance,
  { at, information, gradient }: Measurement,
): PoseWithCovariance {
  const covariance = multiply(
    invert(add(IDENTITY, multiply(prior.covariance, information))),
    prior.covariance,
  );
  const step = apply(covariance, sum(gradient, apply(information, offset(at, prior.pose))));
  const { x, y, heading } = prior.pose;
  return { pose: { x: x - step[0], y: y - step[1], heading: wrapAngle(heading - step[2]) }, covariance };
}

/** Adds the covariance of an error that all of a measurement's readings share, and so cannot average away. */
export function withSharedError({ at, information, gradient }: Measurement, error: Matrix): Measurement {
  const discount = invert(add(IDENTITY, multiply(information, error)));
  return { at, information: multiply(discount, information), gradient: apply(discount, gradient) };
}
