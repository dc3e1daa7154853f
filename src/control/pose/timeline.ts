import type { Seconds } from '../../core/units.js';
import { afterEvidence, afterMotion, type Belief, type Evidence } from './belief.js';
import { BEGINNING, MEMORY, motionBetween, type Odometry, type Stamp } from './odometry.js';

/** A prediction is linear, so it is not stretched over longer than this. */
const LONGEST_STEP: Seconds = 0.25;

interface Step {
  readonly stamp: Stamp;
  readonly evidence: Evidence | undefined;
  belief: Belief;
}

/**
 * A Kalman filter that remembers its last second. A measurement is applied at its own time, and those
 * that were taken after it, but arrived before it, are then applied again.
 */
export class Timeline {
  private steps: Step[];
  private present: { readonly stamp: Stamp; readonly belief: Belief } | undefined;

  constructor(
    private readonly odometry: Odometry,
    start: Belief,
  ) {
    this.steps = [{ stamp: BEGINNING, evidence: undefined, belief: start }];
  }

  /** At the time of the newest odometry. */
  get latest(): Belief {
    const stamp = this.odometry.latest;
    if (this.present?.stamp !== stamp)
      this.present = { stamp, belief: carried(this.steps[this.steps.length - 1], stamp) };
    return this.present.belief;
  }

  /** Whether a measurement of this time can still be placed. */
  remembers(time: Seconds): boolean {
    return time >= this.steps[0].stamp.time && time > this.odometry.latest.time - MEMORY;
  }

  /** From all that was measured up to then. */
  at(time: Seconds): Belief {
    return carried(this.steps[this.lastBy(time)], this.odometry.at(time));
  }

  /** `prior`, which saves working it out again, is what `at` gave for the same time. */
  apply(time: Seconds, evidence: Evidence, prior: Belief = this.at(time)): Belief {
    const { steps } = this;
    const place = this.lastBy(time) + 1;
    const step = { stamp: this.odometry.at(time), evidence, belief: afterEvidence(prior, evidence) };
    if (place === steps.length) steps.push(step);
    else steps.splice(place, 0, step);
    for (let index = place + 1; index < steps.length; index++) {
      const later = steps[index];
      later.belief = carried(steps[index - 1], later.stamp);
      if (later.evidence) later.belief = afterEvidence(later.belief, later.evidence);
    }
    this.present = undefined;
    return step.belief;
  }

  /** Forgets everything, for a robot that turns out to be somewhere else. */
  restart(time: Seconds, belief: Belief): void {
    this.steps = [{ stamp: this.odometry.at(time), evidence: undefined, belief }];
    this.present = undefined;
  }

  /** To be called as odometry moves on. */
  keepUp(): void {
    const { steps } = this;
    const stamp = this.odometry.latest;
    if (stamp.time - steps[steps.length - 1].stamp.time > LONGEST_STEP)
      steps.push({ stamp, evidence: undefined, belief: this.latest });
    while (steps.length > 1 && steps[1].stamp.time < stamp.time - MEMORY) steps.shift();
  }

  private lastBy(time: Seconds): number {
    let index = this.steps.length - 1;
    while (index > 0 && this.steps[index].stamp.time > time) index--;
    return index;
  }
}

function carried(step: Step, to: Stamp): Belief {
  return afterMotion(step.belief, motionBetween(step.stamp, to));
}
