import { compose, relative } from '../../core/geometry.js';
import type { PoseSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { mahalanobisSquared, poseWithStdDev } from './ekf.js';
import { add, diagonal, invert, type Vector } from './matrix.js';
import { type MeasurementUpdate, PendingSamples, type UpdateContext } from './measurement-update.js';

/** Mahalanobis gate, at six standard deviations. Past it a picture is a glitch, or the robot has been moved. */
const GATE = 36;
/** This many outliers in a row that agree with each other reset the filter. */
const OUTLIERS_TO_RESET = 3;
/** A robot that is this near where it was thought to be has slipped, and need not stop. In radii. */
const SLIP = 1;
const ZERO_GRADIENT: Vector = [0, 0, 0];

/** Corrects the pose by an overhead tracker's pictures. */
export class TrackerUpdate implements MeasurementUpdate {
  heardAt: Seconds = -Infinity;
  agrees = true;
  private readonly pending = new PendingSamples<PoseSample>();
  private outlier: { readonly sample: PoseSample; readonly inARow: number } | undefined;

  constructor(private readonly context: UpdateContext) {}

  add(sample: PoseSample): void {
    this.pending.add(sample);
  }

  catchUp(now: Seconds): void {
    for (let sample = this.pending.takeBy(now); sample; sample = this.pending.takeBy(now)) {
      if (this.context.filter.remembers(sample.time)) this.use(sample);
    }
  }

  private use(sample: PoseSample): void {
    const { filter, radius, quantisation } = this.context;
    const { time, pose, noise } = sample;
    const covariance = add(
      diagonal(noise.position ** 2, noise.position ** 2, noise.heading ** 2),
      quantisation,
    );
    const prior = filter.at(time);
    this.context.onFix(time, pose);
    if (mahalanobisSquared(prior, pose, covariance) < GATE) {
      filter.apply(time, { at: pose, information: invert(covariance), gradient: ZERO_GRADIENT }, prior);
    } else {
      const inARow = this.followsOutlier(sample) ? (this.outlier?.inARow ?? 0) + 1 : 1;
      const error = relative(prior.pose, pose);
      const far =
        Math.max(Math.abs(error.x), Math.abs(error.y), Math.abs(error.heading) * radius) > SLIP * radius;
      if (far && this.outlier) this.agrees = false;
      this.outlier = { sample, inARow };
      if (inARow < OUTLIERS_TO_RESET) return;
      filter.restart(time, poseWithStdDev(pose, noise.position, noise.heading));
      this.heardAt = time;
      this.outlier = undefined;
      return;
    }
    this.heardAt = time;
    this.outlier = undefined;
    this.agrees = true;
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
