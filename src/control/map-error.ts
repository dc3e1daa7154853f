import type { RobotModel } from '../config/model.js';
import type { Metres } from '../core/units.js';

/** How far from its place on the map a wall's end may be built by hand, in x and in y. */
export const MAP_TOLERANCE: Metres = 0.013;

/** The same error as a standard deviation. 3σ covers a corner that is out by the whole tolerance in both x and y. */
export const MAP_STD_DEV: Metres = (Math.SQRT2 * MAP_TOLERANCE) / 3;

/** The part of the map's error that differs between nearby lidar fixes, which see mostly the same walls. */
export const LOCAL_MAP_STD_DEV: Metres = MAP_STD_DEV / 3;

/** The extra clearance from a mapped wall, on top of the `gap` that a robot keeps from everything. */
export function wallMarginOf({ lidar, limits }: RobotModel, gap: Metres = limits.clearance): Metres {
  // A lidar sees any wall that is further out of place than this as an obstacle.
  if (lidar) return MAP_TOLERANCE;
  // A gap that is wider than the clearance is 3σ of the pose, whose error is independent of the next wall's.
  return Math.max(limits.clearance + MAP_TOLERANCE, Math.hypot(gap, 3 * MAP_STD_DEV)) - gap;
}
