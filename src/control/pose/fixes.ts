import type { Metres, Seconds } from '../../core/units.js';
import type { Surfaces } from '../surfaces.js';
import type { Odometry } from './odometry.js';
import type { Mask } from './sweep.js';
import type { Timeline } from './timeline.js';

/** What one kind of sensor does for a robot's pose. To add a sensor, write one of these for the localiser. */
export interface Fixes {
  /** When its newest usable measurement was taken. */
  readonly heardAt: Seconds;
  /** Whether its measurements bear the pose out. */
  readonly agrees: boolean;
  /** Applies the measurements that odometry has now caught up with. */
  catchUp(now: Seconds): void;
}

/** What a robot's sensors share. */
export interface Context {
  readonly timeline: Timeline;
  readonly odometry: Odometry;
  readonly surfaces: Surfaces;
  readonly radius: Metres;
  /** Where the other robots have just been. */
  readonly masks: () => readonly Mask[];
}

const MOST_WAITING = 64;

/** Measurements that are newer than the newest odometry, and so cannot be placed yet. */
export class Waiting<Measurement extends { readonly time: Seconds }> {
  private readonly queue: Measurement[] = [];

  add(measurement: Measurement): void {
    if (this.queue.push(measurement) > MOST_WAITING) this.queue.shift();
  }

  takeBy(time: Seconds): Measurement | undefined {
    return this.queue.length > 0 && this.queue[0].time <= time ? this.queue.shift() : undefined;
  }
}
