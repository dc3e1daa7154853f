import type { Metres, Seconds } from '../core/units.js';

/** A simulated lidar's true errors and limits. */
export interface LidarParameters {
  /** The standard deviation of a range. */
  readonly noise: Metres;
  /** The share of readings that are lost. */
  readonly dropouts: number;
  readonly scale: number;
  readonly offset: Metres;
  readonly nearest: Metres;
  /** The tangent of the largest angle of incidence that gives a return. */
  readonly steepest: number;
  /** The chance that a beam beside an edge reads somewhere between the two surfaces. */
  readonly mixedPixels: number;
  /** The amplitude of the variation in its spin rate, as a share. */
  readonly wander: number;
  /** How long its serial adapter buffers bytes before it sends them. */
  readonly burst: Seconds;
}
