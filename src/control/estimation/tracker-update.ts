import { compose, distance, relative } from '../../core/geometry.js';
import type { PoseSample } from '../../core/robot.js';
import type { MetresPerSecond, Seconds } from '../../core/units.js';
import { mahalanobisSquared, poseWithStdDev } from './ekf.js';
import { add, diagonal, invert, type Vector } from './matrix.js';
import type { MeasurementUpdate, UpdateContext } from './measurement-update.js';
import { PendingSamples } from './pending-samples.js';
import { PictureDelay } from './picture-delay.js';

/** Mahalanobis gate, at six standard deviations. Past it a picture is a glitch, or the robot has been moved. */
const GATE = 36;
/** This many outliers in a row that agree with each other reset the filter. */
const OUTLIERS_TO_RESET = 3;
/** In robot radii. An error up to this size is taken for wheel slip, and does not stop the robot. */
const MAX_SLIP = 1;
/** A robot cannot have left its last accepted pose faster than a person could carry it. */
const CARRYING_SPEED: MetresPerSecond = 1;
const ZERO_GRADIENT: Vector = [0, 0, 0];

/** Corrects the pose by an overhead tracker's pictures. */
export class TrackerUpdate implements MeasurementUpdate {
  lastMeasuredAt: Seconds = -Infinity;
  usedAt: Seconds = -Infinity;
  isConsistent = true;
  private readonly pictureDelay?: PictureDelay;
  private readonly pending = new PendingSamples<PoseSample>();
  private outlier: { readonly sample: PoseSample; readonly inARow: number } | undefined;

  constructor(
    private readonly context: UpdateContext,
    isCamera: boolean,
  ) {
    this.pictureDelay = isCamera ? new PictureDelay(context) : undefined;
  }

  get delay(): Seconds | undefined {
    return this.pictureDelay?.value;
  }

  add(sample: PoseSample): void {
    this.pictureDelay?.add(sample);
    this.pending.add(this.delay ? { ...sample, time: sample.time - this.delay } : sample);
  }

  applyUntil(now: Seconds): void {
    this.pictureDelay?.applyUntil(now);
    for (let sample = this.pending.takeBy(now); sample; sample = this.pending.takeBy(now)) {
      if (!this.context.filter.covers(sample.time) || !this.use(sample)) continue;
      this.lastMeasuredAt = sample.time;
      this.usedAt = now;
    }
  }

  /** Returns whether the measurement was accepted. */
  private use(sample: PoseSample): boolean {
    const { filter, radius, quantisation } = this.context;
    const { time, pose, noise } = sample;
    const covariance = add(
      diagonal(noise.position ** 2, noise.position ** 2, noise.heading ** 2),
      quantisation,
    );
    const prior = filter.at(time);
    const isPlausible =
      distance(prior.pose, pose) <= MAX_SLIP * radius + CARRYING_SPEED * (time - this.lastMeasuredAt);
    if (isPlausible) this.context.onFix(time, pose);
    if (mahalanobisSquared(prior, pose, covariance) < GATE) {
      filter.apply(time, { at: pose, information: invert(covariance), gradient: ZERO_GRADIENT }, prior);
    } else {
      const inARow = this.followsOutlier(sample) ? (this.outlier?.inARow ?? 0) + 1 : 1;
      const error = relative(prior.pose, pose);
      const far =
        Math.max(Math.abs(error.x), Math.abs(error.y), Math.abs(error.heading) * radius) > MAX_SLIP * radius;
      if (far && this.outlier) this.isConsistent = false;
      this.outlier = { sample, inARow };
      if (inARow < OUTLIERS_TO_RESET || !isPlausible) return false;
      filter.restart(time, poseWithStdDev(pose, noise.position, noise.heading));
      this.outlier = undefined;
      return true;
    }
    this.outlier = undefined;
    this.isConsistent = true;
    return true;
  }

  private followsOutlier({ time, pose, noise }: PoseSample): boolean {
    if (!this.outlier) return false;
    const { odometry } = this.context;
    const before = this.outlier.sample;
    const expected = compose(before.pose, relative(odometry.at(before.time).pose, odometry.at(time).pose));
    // Twice the noise, for two pictures and for wheels that may be slipping.
    const estimate = poseWithStdDev(expected, 2 * noise.position, 2 * noise.heading);
    return mahalanobisSquared(estimate, pose, diagonal(0, 0, 0)) < GATE;
  }
}
