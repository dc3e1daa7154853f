import { compose, relative } from '../../core/geometry.js';
import type { PoseSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { beliefAt, surprise } from './belief.js';
import { type Context, type Fixes, Waiting } from './fixes.js';
import { diagonal, type Vector } from './matrix.js';

/** Six standard deviations. Past it a picture is a glitch, or the robot has been moved. */
const OUTLANDISH = 36;
/** This many outlandish pictures in a row that agree with each other are believed. */
const PICTURES_TO_BELIEVE = 3;
/** A robot that is this near where it was thought to be has slipped, and need not stop. In radii. */
const SLIP = 1;
const LEVEL: Vector = [0, 0, 0];

/** Corrects the pose by an overhead tracker's pictures. */
export class TrackerFixes implements Fixes {
  heardAt: Seconds = -Infinity;
  agrees = true;
  private readonly waiting = new Waiting<PoseSample>();
  private outlier: { readonly sample: PoseSample; readonly inARow: number } | undefined;

  constructor(private readonly context: Context) {}

  add(sample: PoseSample): void {
    this.waiting.add(sample);
  }

  catchUp(now: Seconds): void {
    for (let sample = this.waiting.takeBy(now); sample; sample = this.waiting.takeBy(now)) {
      if (this.context.timeline.remembers(sample.time)) this.use(sample);
    }
  }

  private use(sample: PoseSample): void {
    const { timeline, radius } = this.context;
    const { time, pose, noise } = sample;
    const [position, heading] = [noise.position ** 2, noise.heading ** 2];
    const prior = timeline.at(time);
    if (surprise(prior, pose, diagonal(position, position, heading)) < OUTLANDISH) {
      const information = diagonal(1 / position, 1 / position, 1 / heading);
      timeline.apply(time, { at: pose, information, gradient: LEVEL }, prior);
    } else {
      const inARow = this.followsOutlier(sample) ? (this.outlier?.inARow ?? 0) + 1 : 1;
      const error = relative(prior.pose, pose);
      const far =
        Math.max(Math.abs(error.x), Math.abs(error.y), Math.abs(error.heading) * radius) > SLIP * radius;
      if (far && this.outlier) this.agrees = false;
      this.outlier = { sample, inARow };
      if (inARow < PICTURES_TO_BELIEVE) return;
      timeline.restart(time, beliefAt(pose, noise.position, noise.heading));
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
    const belief = beliefAt(expected, 2 * noise.position, 2 * noise.heading);
    return surprise(belief, pose, diagonal(0, 0, 0)) < OUTLANDISH;
  }
}
