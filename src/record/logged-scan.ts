import type { Pose } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';

export const MAX_BEAMS = 10_000;

/** One sweep of a logged laser, as if taken in an instant, and where dead reckoning then put its robot. */
export interface LoggedScan {
  readonly odometry: Pose;
  /** The laser's pose on the robot. */
  readonly mount: Pose;
  /** Of the first beam, anticlockwise from the laser's front as seen from above. */
  readonly angle: Radians;
  readonly angleStep: Radians;
  /** Zero where there was no return. */
  readonly ranges: readonly Metres[];
}
