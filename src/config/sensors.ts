import type { Pose } from '../core/geometry.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { Camera } from './camera.js';

/** A sensor that measures one distance in a fixed direction. */
export interface RangeSensor {
  readonly kind: 'ultrasonic' | 'infrared';
  /** The pose of its front face, in the robot's frame. */
  readonly mount: Pose;
  readonly nearest: Metres;
  readonly farthest: Metres;
  /** The full width of its beam. */
  readonly beam: Radians;
}

/** What an overhead tracker sees of a robot. */
export interface Marker {
  /** Its name in the tracker's messages. */
  readonly id: string;
  /** In the robot's frame. */
  readonly mount: Pose;
  /** Under a camera: the side of its black square, and its height above the floor. */
  readonly printed?: { readonly size: Metres; readonly height: Metres };
}

/** An overhead tracker, which serves a whole rig. */
export interface Tracker {
  /** Present if the tracker is a webcam that twinrig reads itself. */
  readonly camera?: Camera;
  /** The tracker's own frame, on the arena's map. */
  readonly origin: Pose;
  /** The least time from a picture to the arrival of its message. */
  readonly delay: Seconds;
  /** Standard deviations. */
  readonly noise: Metres;
  readonly headingNoise: Radians;
}

/** The standard deviation of a reading. An infrared sensor triangulates, so it coarsens quickly with range. */
export function rangeNoise({ kind }: RangeSensor, range: Metres): Metres {
  return kind === 'ultrasonic' ? 0.003 + 0.005 * range : 0.002 + 0.05 * range * range;
}
