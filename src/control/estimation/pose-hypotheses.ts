import { DEGREE, distance, type Pose, wrapAngle } from '../../core/geometry.js';
import {
  headingStdDev,
  mahalanobisSquared,
  type PoseWithCovariance,
  poseWithStdDev,
  positionStdDev,
} from './ekf.js';
import { diagonal, type Matrix } from './matrix.js';
import {
  downsample,
  type InitialError,
  inlierRatio,
  matchScan,
  type ScanMatch,
  scanCost,
} from './scan-match.js';
import { ScanSearch } from './scan-search.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

const BEAMS_TO_MATCH = 180;
const BEAMS_TO_SCORE = 72;
const LINE_SEARCH_STEPS = 10;

/** Mahalanobis gate, at four standard deviations: the prior rules out a match beyond it. */
const GATE = 16;

/** Each search's radius as a multiple of `Surfaces.reach`, its range of headings, and how many peaks it refines. */
const SEARCHES = {
  slipped: { reaches: 4, turn: 40 * DEGREE, places: 4 },
  nearby: { reaches: 4, turn: Math.PI, places: 8 },
  everywhere: { reaches: 50, turn: Math.PI, places: 40 },
};

export type Search = keyof typeof SEARCHES;

/** A pose at which a sweep may have been taken. */
export interface PoseHypothesis extends ScanMatch {
  /** The inlier ratio, from 0 to 1. */
  readonly fit: number;
  /** Whether it is inside the prior's gate. */
  readonly isInGate: boolean;
}

/** The hypotheses for one sweep: a local match from the prior, and searches for when that fits badly. */
export class PoseHypotheses {
  /** The match that starts from the prior. */
  readonly tracked: PoseHypothesis;
  private readonly matched: readonly Beam[];
  private readonly scored: readonly Beam[];

  constructor(
    private readonly prior: PoseWithCovariance,
    private readonly beams: readonly Beam[],
    private readonly surfaces: Surfaces,
  ) {
    this.matched = downsample(beams, BEAMS_TO_MATCH);
    this.scored = downsample(beams, BEAMS_TO_SCORE);
    this.tracked = this.match(prior, prior.pose, {
      position: positionStdDev(prior),
      heading: headingStdDev(prior),
    });
  }

  /** Whether the prior is so uncertain that the right walls may be beyond a local match's reach. */
  get isPriorWide(): boolean {
    const { prior, surfaces } = this;
    return positionStdDev(prior) + 10 * surfaces.reach * headingStdDev(prior) > 0.75 * surfaces.reach;
  }

  /** The best hypothesis first. Another must fit clearly better than the tracked one to come before it. */
  search(kind: Search): PoseHypothesis[] {
    const { reaches, turn, places } = SEARCHES[kind];
    const { prior, surfaces, tracked } = this;
    const scanSearch = ScanSearch.on(surfaces);
    const initialError = { position: scanSearch.step / 2, heading: 1.5 * DEGREE };
    const found = [tracked];
    for (const guess of scanSearch.best(
      this.beams,
      { centre: prior.pose, radius: reaches * surfaces.reach, turn },
      places,
    )) {
      if (found.some(({ pose }) => isAlike(pose, guess, scanSearch.step))) continue;
      const hypothesis = this.match(poseWithStdDev(guess, surfaces.reach, 10 * DEGREE), guess, initialError);
      if (!found.some(({ pose }) => isAlike(pose, hypothesis.pose, scanSearch.step / 2)))
        found.push(hypothesis);
    }
    return found.sort((a, b) => this.score(b) - this.score(a));
  }

  /**
   * Along a corridor most beams fit anywhere, and ICP stops early. So this does a line search along the least
   * constrained axis.
   */
  refineAlongCorridor(hypothesis: PoseHypothesis): PoseHypothesis {
    const { matched, surfaces } = this;
    const [xx, xy, , , yy] = hypothesis.measurement.information;

    const weakest = Math.atan2(2 * xy, xx - yy) / 2 + Math.PI / 2;
    const cost = (pose: Pose, bound = Infinity): number => {
      const priorCost = mahalanobisSquared(this.prior, pose, this.matchCovariance) / 2;
      return priorCost + scanCost(pose, matched, surfaces, bound - priorCost);
    };
    let best = { pose: hypothesis.pose, cost: cost(hypothesis.pose) };
    const { x, y, heading } = hypothesis.pose;
    for (let step = -LINE_SEARCH_STEPS; step <= LINE_SEARCH_STEPS; step++) {
      const slide = 1.5 * surfaces.noise * step;
      const pose = { x: x + slide * Math.cos(weakest), y: y + slide * Math.sin(weakest), heading };
      const costThere = cost(pose, best.cost);
      if (costThere < best.cost) best = { pose, cost: costThere };
    }
    if (best.pose === hypothesis.pose) return hypothesis;
    const slid = this.match(poseWithStdDev(best.pose, surfaces.noise, DEGREE), best.pose, {
      position: 0,
      heading: 0,
    });
    return cost(slid.pose) < cost(hypothesis.pose) ? slid : hypothesis;
  }

  private get matchCovariance(): Matrix {
    return diagonal(this.surfaces.noise ** 2, this.surfaces.noise ** 2, (2 * DEGREE) ** 2);
  }

  /** The fit, less a penalty for being far from the prior: of places that look alike, the nearer is more likely. */
  private score(hypothesis: PoseHypothesis): number {
    if (hypothesis === this.tracked) return hypothesis.fit;
    const { pose } = this.prior;
    const reaches = distance(pose, hypothesis.pose) / this.surfaces.reach;
    const turned = Math.abs(wrapAngle(hypothesis.pose.heading - pose.heading));
    return (
      hypothesis.fit - (hypothesis.isInGate ? 0.02 : 0.07) - 0.003 * Math.min(reaches, 8) - 0.005 * turned
    );
  }

  private match(prior: PoseWithCovariance, guess: Pose, initialError: InitialError): PoseHypothesis {
    const { surfaces } = this;
    const { pose, measurement } = matchScan(prior, guess, initialError, this.matched, surfaces);
    const isInGate = mahalanobisSquared(this.prior, pose, this.matchCovariance) < GATE;
    return { pose, measurement, fit: inlierRatio(pose, this.scored, surfaces), isInGate };
  }
}

function isAlike(a: Pose, b: Pose, within: number): boolean {
  return distance(a, b) < within && Math.abs(wrapAngle(a.heading - b.heading)) < 2.5 * DEGREE;
}
