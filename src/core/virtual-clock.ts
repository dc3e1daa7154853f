import type { Cancel, Clock } from './clock.js';
import type { Seconds } from './units.js';

interface Event {
  readonly time: Seconds;
  task: (() => void) | undefined;
  next: Event | undefined;
}

/** Time as an ordered queue of events. It moves only inside `run`, as fast as the events allow. */
export class VirtualClock implements Clock {
  private time: Seconds = 0;
  /** The head of a linked list in time order. Ties run in the order they were scheduled. */
  private readonly queue: Event = { time: -Infinity, task: undefined, next: undefined };
  private readonly holds: Promise<unknown>[] = [];

  now(): Seconds {
    return this.time;
  }

  at(time: Seconds, task: () => void): Cancel {
    const due = Math.max(time, this.time);
    let before = this.queue;
    while (before.next !== undefined && before.next.time <= due) before = before.next;
    const event: Event = { time: due, task, next: before.next };
    before.next = event;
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
      const event = done() ? undefined : this.queue.next;
      if (event === undefined) return;
      this.queue.next = event.next;
      // Whoever keeps an event's `Cancel` must not keep all the later events alive too.
      event.next = undefined;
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
