import type { Pose } from '../../core/geometry.js';
import type { Sample, WheelSample } from '../../core/robot.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { GrossError } from './motion-check.js';
import type { Obstacle } from './moving-obstacles.js';
import type { Odometry } from './odometry.js';

export type LostReason =
  /** The first scans fit the map nowhere. */
  | 'not this arena'
  /** In a room, they fit nowhere, or in several places alike. */
  | 'not this room'
  | 'ambiguous'
  /** It is known where the robot is, and that is not its start. */
  | 'not on its start'
  | 'scans disagree'
  | 'tracker disagrees'
  | 'ranges disagree'
  | 'drifted';

/** Where a robot is, and what it sees that is on no map. */
export interface PoseEstimate {
  readonly pose: Pose;
  /** The position's standard deviation, in the direction where it is least known. */
  readonly positionStdDev: Metres;
  /** The same, relative to the visible walls as they were built. It excludes the map's error. */
  readonly localStdDev: Metres;
  readonly obstacles: readonly Obstacle[];
}

/** The estimate at the time of one wheel report. */
export interface Estimate extends PoseEstimate {
  readonly wheels: WheelSample;
  /** The dead-reckoned pose, starting from 0, 0, 0. */
  readonly odometry: Pose;
  /** When a tracker's measurement was last accepted. */
  readonly seenAt?: Seconds;
}

interface Sensor {
  /** When its newest usable measurement was taken. */
  readonly lastMeasuredAt: Seconds;
}

/** Fuses one robot's samples, with a map or without. */
export interface StateEstimator extends PoseEstimate {
  readonly start: Pose;
  readonly odometry: Odometry;
  readonly lost: LostReason | undefined;
  /**
   * Whether its scans fitted several places in a room equally well, so that only its known start decided between
   * them.
   */
  readonly dependsOnStart?: boolean;
  readonly grossError?: GrossError;
  readonly lidar?: Sensor & { readonly period: Seconds };
  /**
   * `usedAt` is when its newest measurement was applied. `delay` is how much older a camera's pictures are than
   * their timestamps.
   */
  readonly tracker?: Sensor & { readonly usedAt: Seconds; readonly delay?: Seconds };
  readonly ranges?: Sensor;
  take(sample: Sample): void;
}
