import { compose, norm, type Pose, wrapAngle } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';
import { add, apply, diagonal, invert, type Matrix, multiply, outer, transpose } from './matrix.js';

/** A pose on the map, and its covariance. */
export interface Belief {
  readonly pose: Pose;
  readonly covariance: Matrix;
}

/** The standard deviations that odometry gathers over one metre driven and over one radian turned. */
export interface Drift {
  readonly alongPerMetre: Metres;
  readonly headingPerMetre: Radians;
  readonly headingPerRadian: Radians;
  readonly positionPerRadian: Metres;
}

export function beliefAt(pose: Pose, position: Metres, heading: Radians): Belief {
  return { pose, covariance: diagonal(position ** 2, position ** 2, heading ** 2) };
}

/** The standard deviation of the position, in the direction where it is least known. */
export function positionSpread({ covariance: [xx, xy, , , yy] }: Belief): Metres {
  return Math.sqrt((xx + yy) / 2 + norm((xx - yy) / 2, xy));
}

export function headingSpread({ covariance }: Belief): Radians {
  return Math.sqrt(covariance[8]);
}

/** The belief after a short motion, given in the robot's frame: a Kalman filter's prediction. */
export function afterMotion(belief: Belief, motion: Pose, drift: Drift): Belief {
  const pose = compose(belief.pose, motion);
  const driven = norm(motion.x, motion.y);
  const turned = Math.abs(motion.heading);
  const leverage = [1, 0, belief.pose.y - pose.y, 0, 1, pose.x - belief.pose.x, 0, 0, 1];
  const along = drift.alongPerMetre * Math.sqrt(driven);
  const anyWay = drift.positionPerRadian ** 2 * turned + (along / 3) ** 2;
  const gathered = add(
    outer([along * Math.cos(pose.heading), along * Math.sin(pose.heading), 0]),
    diagonal(anyWay, anyWay, drift.headingPerMetre ** 2 * driven + drift.headingPerRadian ** 2 * turned),
  );
  const carried = multiply(multiply(leverage, belief.covariance), transpose(leverage));
  return { pose, covariance: add(carried, gathered) };
}

/** What two independent beliefs say together. */
export function fuse(a: Belief, b: Belief): Belief {
  const gain = multiply(a.covariance, invert(add(a.covariance, b.covariance)));
  const { x, y, heading } = a.pose;
  const step = apply(gain, [b.pose.x - x, b.pose.y - y, wrapAngle(b.pose.heading - heading)]);
  return {
    pose: { x: x + step[0], y: y + step[1], heading: wrapAngle(heading + step[2]) },
    covariance: multiply(gain, b.covariance),
  };
}
