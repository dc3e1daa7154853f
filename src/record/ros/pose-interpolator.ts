import { interpolatePose, type Pose, type TimedPose } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';

/** Interpolates a stream of poses at times that do not decrease. Outside the stream it gives the nearest pose. */
export class PoseInterpolator {
  private before: TimedPose | undefined;
  private after: TimedPose | undefined;

  constructor(private readonly poses: Generator<TimedPose>) {
    this.after = poses.next().value;
  }

  at(time: Seconds): Pose | undefined {
    while (this.after && this.after.time < time)
      [this.before, this.after] = [this.after, this.poses.next().value];
    const { before, after } = this;
    if (!before || !after) return before ?? after;
    const share = Math.max(0, (time - before.time) / (after.time - before.time));
    return interpolatePose(before, after, share);
  }

  close(): void {
    this.poses.return(undefined);
  }
}
