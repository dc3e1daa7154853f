import { distance } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { PoseHypotheses, PoseHypothesis } from './pose-hypotheses.js';

// Thresholds on a match's inlier ratio, as shares of its moving average.
const GOOD_FIT = 0.88;
const FAIR_FIT = 0.7;
const MIN_FIT = 0.55;
/** A lost robot is localised again when this many sweeps in a row agree. */
const SWEEPS_TO_CONFIRM = 2;
/** Searching the whole map takes about a tenth of a second, so a lost robot does it on only some sweeps. */
const SWEEPS_BETWEEN_WIDE_SEARCHES = 8;

export interface Selection {
  readonly hypothesis: PoseHypothesis;
  /** Whether it fits the map well enough to correct the pose. */
  readonly usable: boolean;
  /** Whether it is usable but outside the prior's gate, which means that the robot has been moved. */
  readonly jumped: boolean;
}

/** Picks each sweep's match, searches more widely as the fit worsens, and decides whether the robot is lost. */
export class MatchMonitor {
  /** The inlier ratio's moving average. It depends on how much of the surroundings the map leaves out. */
  meanFit = 0.95;
  /** Sweeps that must still agree before the pose is trusted. */
  private sweepsToConfirm = 1;
  private sweepsLost = 0;

  /** Matches that are further apart than `reach` are different places. */
  constructor(private readonly reach: Metres) {}

  get isConfirmed(): boolean {
    return this.sweepsToConfirm === 0;
  }

  /** The first sweep of a run has no earlier pose to contradict, so it needs no confirmation. */
  select(hypotheses: PoseHypotheses, isFirstSweep: boolean): Selection {
    const { hypothesis, isFinal } = this.search(hypotheses);
    const usable = this.fits(hypothesis, MIN_FIT);
    const jumped = usable && !hypothesis.isInGate;
    if (!usable || jumped) this.sweepsToConfirm = isFirstSweep && isFinal ? 0 : SWEEPS_TO_CONFIRM;
    else if (!this.isConfirmed) this.sweepsToConfirm = isFinal ? this.sweepsToConfirm - 1 : SWEEPS_TO_CONFIRM;
    this.sweepsLost = this.isConfirmed ? 0 : this.sweepsLost + 1;
    if (this.isConfirmed) this.meanFit += 0.1 * (Math.max(0.6, hypothesis.fit) - this.meanFit);
    return { hypothesis, usable, jumped };
  }

  /** `isFinal` says that no better match is to be expected elsewhere. */
  private search(hypotheses: PoseHypotheses): { hypothesis: PoseHypothesis; isFinal: boolean } {
    const hypothesis = this.searchLocally(hypotheses);
    if (this.fits(hypothesis, GOOD_FIT)) return { hypothesis, isFinal: true };
    const isFair = this.fits(hypothesis, FAIR_FIT);
    const isWideSearchDue = this.sweepsLost % SWEEPS_BETWEEN_WIDE_SEARCHES === 0 || this.sweepsLost === 2;
    if (this.isConfirmed || !isWideSearchDue)
      return { hypothesis, isFinal: this.sweepsToConfirm < SWEEPS_TO_CONFIRM && isFair };

    const [best, ...others] = hypotheses.search('everywhere');
    const isUnique = !others.some(
      ({ pose, fit }) => distance(best.pose, pose) > this.reach && fit > best.fit - 0.03,
    );
    if (this.fits(best, GOOD_FIT) && best.fit > hypothesis.fit)
      return { hypothesis: isUnique ? best : hypothesis, isFinal: isUnique };
    return { hypothesis, isFinal: isFair };
  }

  private searchLocally(hypotheses: PoseHypotheses): PoseHypothesis {
    let hypothesis = hypotheses.tracked;
    if (hypotheses.isPriorWide || !this.fits(hypothesis, GOOD_FIT))
      [hypothesis] = hypotheses.search('slipped');
    if (!this.fits(hypothesis, this.isConfirmed && hypothesis.isInGate ? FAIR_FIT : GOOD_FIT))
      [hypothesis] = hypotheses.search('nearby');
    return hypotheses.isPriorWide ? hypotheses.refineAlongCorridor(hypothesis) : hypothesis;
  }

  private fits({ fit }: PoseHypothesis, share: number): boolean {
    return fit >= share * this.meanFit;
  }
}
