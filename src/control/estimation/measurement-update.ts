import type { Pose } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Matrix } from './matrix.js';
import type { Odometry } from './odometry.js';
import type { PoseFilter } from './pose-filter.js';
import type { Surfaces } from './surfaces.js';
import type { Mask } from './sweep.js';

/** One kind of sensor's correction of a robot's pose. To add a sensor, implement this and give it to the localiser. */
export interface MeasurementUpdate {
  /** When its newest usable measurement was taken. */
  readonly lastMeasuredAt: Seconds;
  /** Whether its measurements are consistent with the pose estimate. */
  readonly isConsistent: boolean;
  /** Applies the queued measurements that odometry, which has reached `now`, can place. */
  applyUntil(now: Seconds): void;
}

/** What a robot's sensors share. */
export interface UpdateContext {
  readonly filter: PoseFilter;
  readonly odometry: Odometry;
  readonly surfaces: Surfaces;
  readonly radius: Metres;
  /**
   * Whether a tracker fixes the pose in its own frame. The map's whole error then shows as a difference from the
   * tracker.
   */
  readonly hasTracker: boolean;
  /** The covariance of the encoders' rounding, at any one moment. */
  readonly quantisation: Matrix;
  /** Called with the pose that a measurement gives on its own. */
  readonly onFix: (time: Seconds, pose: Pose) => void;
  /** Where the other robots have just been. */
  readonly masks: () => readonly Mask[];
}
