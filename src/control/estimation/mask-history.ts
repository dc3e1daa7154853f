import { type Pose, relative } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import type { UpdateContext } from './measurement-update.js';
import type { Mask } from './sweep.js';

/** One snapshot's masks cover about this much of each robot's past. */
const PERIOD: Seconds = 0.09;
const MAX_SNAPSHOTS = 4;

/** Recent snapshots of where the other robots were, so that a sweep's returns from them can be dropped. */
export class MaskHistory {
  private readonly snapshots: { readonly time: Seconds; readonly discs: readonly Mask[] }[] = [];

  constructor(private readonly context: Pick<UpdateContext, 'masks' | 'odometry'>) {}

  isStale(now: Seconds): boolean {
    return now - (this.snapshots.at(-1)?.time ?? -Infinity) > 1.5 * PERIOD;
  }

  record(time: Seconds): void {
    if (this.snapshots.push({ time, discs: this.context.masks() }) > MAX_SNAPSHOTS) this.snapshots.shift();
  }

  /** Everywhere that the other robots have been since `start`, in the frame of `pose`. */
  since(start: Seconds, pose: Pose): Mask[] {
    const masks: Mask[] = [];
    for (const { time, discs } of this.snapshots) {
      if (time < start + PERIOD / 2 && time < this.context.odometry.latest.time) continue;
      for (const disc of discs) {
        const { x, y } = relative(pose, { x: disc.x, y: disc.y, heading: 0 });
        masks.push({ x, y, radius: disc.radius });
      }
    }
    return masks;
  }
}
