import type { Pose } from '../core/geometry.js';
import { type Arc, AT_REST, advance, scaleArc } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';

const MEMORY: Seconds = 1;

/**
 * The velocities lately sent to a robot. Its newest report is always some tens of milliseconds old, and
 * these tell what it has done since (a Smith predictor).
 */
export class CommandLog {
  private readonly entries: { readonly time: Seconds; readonly velocity: Arc }[] = [];

  constructor(private readonly ttl: Seconds) {}

  get latest(): { readonly time: Seconds; readonly velocity: Arc } {
    return this.entries[this.entries.length - 1] ?? { time: -Infinity, velocity: AT_REST };
  }

  add(time: Seconds, velocity: Arc): void {
    this.entries.push({ time, velocity });
    while (this.entries[0].time < time - MEMORY) this.entries.shift();
  }

  /** `pose` after the commands in force between `from` and `to`. */
  replay(pose: Pose, from: Seconds, to: Seconds): Pose {
    let moved = pose;
    const first = this.entries.findLastIndex((entry) => entry.time <= from);
    for (let index = Math.max(0, first); index < this.entries.length; index++) {
      const { time, velocity } = this.entries[index];
      const end = Math.min(to, time + this.ttl, this.entries[index + 1]?.time ?? Infinity);
      const duration = end - Math.max(from, time);
      if (duration > 0) moved = advance(moved, scaleArc(velocity, duration));
    }
    return moved;
  }
}
