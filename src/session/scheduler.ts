import { type SchedulerAction, type SchedulerLike, Subscription } from 'rxjs';
import type { Cancel, Clock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import type { Timekeeper } from './time.js';

/**
 * The shortest interval, as with Node's timers. An action that repeated with no delay would stop virtual time from
 * advancing.
 */
const MIN_INTERVAL: Seconds = 0.001;

type Work<T> = (this: SchedulerAction<T>, state?: T) => void;

/** An RxJS scheduler on a rig's clock, in milliseconds. A pending action keeps a twin's time going. */
export class RigScheduler implements SchedulerLike {
  private readonly actions = new Subscription();

  constructor(
    private readonly clock: Clock,
    private readonly time: Timekeeper,
  ) {}

  now(): number {
    return 1000 * this.clock.now();
  }

  schedule<T>(work: Work<T>, delay = 0, state?: T): Subscription {
    const action = new Action(this.clock, this.time, work);
    this.actions.add(action);
    return action.schedule(state, delay);
  }

  /** Cancels every action, including any that is scheduled later. */
  close(): void {
    this.actions.unsubscribe();
  }
}

class Action<T> extends Subscription implements SchedulerAction<T> {
  private cancel: Cancel | undefined;
  /** The deadline of the present run of the action. Undefined between runs. */
  private due: Seconds | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly time: Timekeeper,
    private readonly work: Work<T>,
  ) {
    super(() => this.cancel?.());
  }

  schedule(state?: T, delay = 0): Subscription {
    if (this.closed) return this;
    const [now, wait] = [this.clock.now(), delay / 1000];
    // A repeat counts from its last deadline, so that an interval does not drift on the wall clock.
    const due = this.due === undefined ? now + wait : Math.max(this.due + wait, now + MIN_INTERVAL);
    this.cancel?.();
    const release = this.time.hold();
    const cancelTimer = this.clock.at(due, () => this.run(due, state));
    this.cancel = () => {
      cancelTimer();
      release();
    };
    return this;
  }

  private run(due: Seconds, state?: T): void {
    this.cancel?.();
    this.due = due;
    try {
      this.work.call(this, state);
    } finally {
      this.due = undefined;
    }
  }
}
