// Virtual time advances only while something waits for it. So a program's own computing takes no simulated time, and a
// run repeats exactly.
import { type Cancel, type Clock, sleep, WallClock } from '../core/clock.js';
import type { Seconds } from '../core/units.js';
import { VirtualClock } from '../core/virtual-clock.js';

/** The virtual clock advances in slices of this length. Promises settle only between slices. */
const SLICE: Seconds = 0.01;
/** Signals and I/O are handled only when the loop yields to the event loop. */
const SLICES_BETWEEN_YIELDS = 100;
/** A paced run that has fallen further behind the wall clock than this does not race to catch up. */
const MAX_CATCH_UP: Seconds = 0.1;

/** Something that is waiting for time to pass. */
interface Demand {
  /** As a multiple of real time, or 0 for as fast as possible. */
  speed(): number;
  /** Is called after each slice. */
  poll?(): void;
  fail?(error: unknown): void;
}

/** Runs a virtual clock for whoever waits on it. On the wall clock it has nothing to do. */
export class Timekeeper {
  /** As a multiple of real time, or 0 for as fast as possible. */
  speed: () => number = () => 0;
  private readonly demands = new Set<Demand>();
  private readonly wall = new WallClock();
  private running = false;

  constructor(private readonly clock: Clock) {}

  /** Keeps time going until the returned function is called. */
  hold(): Cancel {
    return this.add({ speed: () => this.speed() });
  }

  /** Keeps time going until `work` settles. */
  async until<T>(work: Promise<T>, speed = (): number => this.speed()): Promise<T> {
    if (!(this.clock instanceof VirtualClock)) return work;
    let settled = false;
    const settle = (): void => {
      settled = true;
    };
    work.then(settle, settle);
    await new Promise<void>((resolve, fail) => {
      const release = this.add({ speed, fail, poll: () => settled && resolve(release()) });
    });
    return work;
  }

  /** Like `until`, but no faster than the wall clock, for when a person or another program takes part. */
  inRealTime<T>(work: Promise<T>): Promise<T> {
    return this.until(work, () => 1);
  }

  private add(demand: Demand): Cancel {
    const { clock, demands } = this;
    if (!(clock instanceof VirtualClock)) return () => undefined;
    demands.add(demand);
    if (!this.running) {
      this.running = true;
      // Not in this call, so that the caller can finish setting up before any time passes.
      queueMicrotask(() => void this.run(clock));
    }
    return () => void demands.delete(demand);
  }

  private async run(clock: VirtualClock): Promise<void> {
    const { demands, wall } = this;
    let due = wall.now();
    try {
      for (let slices = 1; demands.size > 0; slices++) {
        await clock.advance(SLICE);
        const speed = Math.min(...[...demands].map((demand) => demand.speed() || Infinity));
        if (speed < Infinity) {
          due = Math.max(due + SLICE / speed, wall.now() - MAX_CATCH_UP);
          await sleep(wall, due - wall.now());
        } else await (slices % SLICES_BETWEEN_YIELDS === 0 ? new Promise(setImmediate) : undefined);
        for (const demand of demands) demand.poll?.();
      }
    } catch (error) {
      const waiting = [...demands].filter(({ fail }) => fail);
      demands.clear();
      for (const { fail } of waiting) fail?.(error);
      if (waiting.length === 0) throw error;
    } finally {
      this.running = false;
    }
  }
}
