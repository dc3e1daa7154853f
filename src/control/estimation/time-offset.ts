import { clamp } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';

/** A lidar and a board reach the host by different links, whose delays nobody may have measured. */
const PRIOR_STD_DEV: Seconds = 0.04;
/** In s/√s. A link's delay wanders, and the two clocks drift apart. */
const RANDOM_WALK = 0.003;
const MAX_OFFSET: Seconds = 0.3;
/** In standard deviations. A larger residual, as from a slip, counts as only this large (Huber's weight). */
const HUBER_LIMIT = 2;

/** One scan's residual along one axis of the robot's motion. */
export interface AxisResidual {
  /** The robot's speed along it during the sweep. */
  readonly rate: number;
  /** Where the scan puts the robot, less where the filter did. */
  readonly residual: number;
  /** The variances of the filter's pose and of the scan's, timing aside. */
  readonly priorVariance: number;
  readonly scanVariance: number;
}

/**
 * Estimates how late a sensor's timestamps are against the wheels'. A late scan shows a moving robot behind where
 * it is. The pose filter soon absorbs that error, so this is Friedland's two-stage filter, which tracks how much
 * has been absorbed.
 */
export class TimeOffset {
  value: Seconds = 0;
  private variance = PRIOR_STD_DEV ** 2;
  /** For each axis: the pose's error per second of offset, and the error that it still carries from earlier offsets. */
  private readonly axes = [0, 1].map(() => ({ sensitivity: 0, carriedError: 0 }));

  get stdDev(): Seconds {
    return Math.sqrt(this.variance);
  }

  /** Takes the residuals of a scan, along the heading and round it, `elapsed` after the last. */
  update(residuals: readonly [AxisResidual, AxisResidual], elapsed: Seconds): void {
    const gains = residuals.map(
      ({ rate, priorVariance, scanVariance }) =>
        priorVariance / (priorVariance + scanVariance + rate ** 2 * this.variance),
    );
    const [before, varianceBefore] = [this.value, this.variance];
    for (const [index, { rate, residual, priorVariance, scanVariance }] of residuals.entries()) {
      const { sensitivity, carriedError } = this.axes[index];
      const slope = -rate - sensitivity;
      const innovationVariance = slope ** 2 * this.variance + priorVariance + scanVariance;
      const limit = HUBER_LIMIT * Math.sqrt(innovationVariance);
      const innovation = clamp(residual + carriedError - slope * (this.value - before), -limit, limit);
      const gain = (this.variance * slope) / innovationVariance;
      this.value = clamp(this.value + gain * innovation, -MAX_OFFSET, MAX_OFFSET);
      this.variance *= 1 - gain * slope;
    }
    for (const [index, axis] of this.axes.entries()) {
      axis.sensitivity += gains[index] * (-residuals[index].rate - axis.sensitivity);
      axis.carriedError = (1 - gains[index]) * axis.carriedError + axis.sensitivity * (this.value - before);
    }
    // The rates were measured with the old offset, so let one scan at most halve the variance.
    const variance = Math.max(this.variance, varianceBefore / 2);
    this.variance = Math.min(PRIOR_STD_DEV ** 2, variance + RANDOM_WALK ** 2 * elapsed);
  }

  /** Restores the prior's variance. Call it when scans stop fitting, since a jump in the delay could be the cause. */
  reset(): void {
    this.variance = PRIOR_STD_DEV ** 2;
    for (const axis of this.axes) Object.assign(axis, { sensitivity: 0, carriedError: 0 });
  }
}
