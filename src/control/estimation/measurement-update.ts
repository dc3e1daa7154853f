import type { Pose } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Matrix } from './matrix.js';
import type { Odometry } from './odometry.js';
import type { PoseFilter } from './pose-filter.js';
import type { Surfaces } from './surfaces.js';
import type { Mask } from './sweep.js';

/** What one kind of sensor does for a robot's pose. To add a sensor, write one of these for the localiser. */
export interface MeasurementUpdate {
  /** When its newest usable measurement was taken. */
  readonly heardAt: Seconds;
  /** Whether its measurements bear the pose out. */
  readonly agrees: boolean;
  /** Applies the measurements that odometry has now caught up with. */
  catchUp(now: Seconds): void;
}

/** What a robot's sensors share. */
export interface UpdateContext {
  readonly filter: PoseFilter;
  readonly odometry: Odometry;
  readonly surfaces: Surfaces;
  readonly radius: Metres;
  /** Whether a tracker holds the pose in a frame of its own, so that all of the map's error shows against it. */
  readonly tracked: boolean;
  /** The covariance of the encoders' rounding, at any one moment. */
  readonly quantisation: Matrix;
  /** Hears where a measurement alone puts the robot. */
  readonly onFix: (time: Seconds, pose: Pose) => void;
  /** Where the other robots have just been. */
  readonly masks: () => readonly Mask[];
}

const MOST_WAITING = 64;

/** Measurements that are newer than the newest odometry, and so cannot be placed yet. */
export class PendingSamples<Sample extends { readonly time: Seconds }> {
  private readonly queue: Sample[] = [];

  add(sample: Sample): void {
    if (this.queue.push(sample) > MOST_WAITING) this.queue.shift();
  }

  takeBy(time: Seconds): Sample | undefined {
    return this.queue.length > 0 && this.queue[0].time <= time ? this.queue.shift() : undefined;
  }
}
