import type { Seconds } from '../../core/units.js';

const MAX_PENDING = 64;

/** Measurements that are newer than the newest odometry, and so cannot be placed yet. */
export class PendingSamples<Sample extends { readonly time: Seconds }> {
  private readonly queue: Sample[] = [];

  add(sample: Sample): void {
    if (this.queue.push(sample) > MAX_PENDING) this.queue.shift();
  }

  takeBy(time: Seconds): Sample | undefined {
    return this.queue.length > 0 && this.queue[0].time <= time ? this.queue.shift() : undefined;
  }
}
