import type { Cancel, Clock } from './clock.js';
import type { Seconds } from './units.js';

interface Event {
  readonly time: Seconds;
  task: (() => void) | undefined;
}

/** Time as an ordered queue of events. It moves only inside `run`, as fast as the events allow. */
export class VirtualClock implements Clock {
  private time: Seconds = 0;
  /** Latest first, so the next event pops off the end. Ties run in the order they were scheduled. */
  private readonly queue: Event[] = [];
  private readonly holds: Promise<unknown>[] = [];

  now(): Seconds {
    return this.time;
  }

  at(time: Seconds, task: () => void): Cancel {
    const event: Event = { time: Math.max(time, this.time), task };
    let place = this.queue.length;
    for (; place > 0 && this.queue[place - 1].time <= event.time; place--) {
      this.queue[place] = this.queue[place - 1];
    }
    this.queue[place] = event;
    return () => {
      event.task = undefined;
    };
  }

  /** Keeps time still until `work` settles, so that real asynchronous I/O takes no virtual time. */
  hold(work: Promise<unknown>): void {
    this.holds.push(work);
  }

  /** Runs events until `done` says so, or none is left. */
  async run(done: () => boolean): Promise<void> {
    for (;;) {
      while (this.holds.length > 0) await this.holds.shift();
      const event = done() ? undefined : this.queue.pop();
      if (event === undefined) return;
      if (event.task === undefined) continue;
      this.time = event.time;
      event.task();
    }
  }

  async advance(duration: Seconds): Promise<void> {
    let arrived = false;
    this.at(this.time + duration, () => {
      arrived = true;
    });
    await this.run(() => arrived);
  }
}
