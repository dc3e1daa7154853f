import { DEGREE, distance, norm, type Pose } from '../../core/geometry.js';
import { mahalanobisSquared, type PoseWithCovariance, poseWithStdDev } from '../estimation/ekf.js';
import { diagonal } from '../estimation/matrix.js';
import { PoseHypotheses, type PoseHypothesis } from '../estimation/pose-hypotheses.js';
import { downsample, scanCost } from '../estimation/scan-match.js';
import type { Surfaces } from '../estimation/surfaces.js';
import type { Beam } from '../estimation/sweep.js';

/** Below this inlier ratio the wheels may have slipped, so a wider search is made. */
const GOOD_FIT = 0.8;
/** A loop closure needs this inlier ratio, and must beat any other place's by this margin. */
const LOOP = { minFit: 0.6, ambiguityMargin: 0.1 };
const BEAMS_TO_SCORE = 180;
/** Neighbouring beams share their errors, so a sweep counts as this many measurements. */
const INDEPENDENT_BEAMS = 30;
/** The share of a loop closure's information that must lie in its weakest direction, such as along a corridor. */
const MIN_CONSTRAINT = 0.08;

/**
 * The pose of a sweep, near its prior. Areas that are not yet mapped lower every fit, so the prior is weighed in
 * too.
 */
export function trackSweep(prior: PoseWithCovariance, beams: readonly Beam[], surfaces: Surfaces): Pose {
  const hypotheses = new PoseHypotheses(prior, beams, surfaces);
  if (hypotheses.tracked.fit >= GOOD_FIT) return hypotheses.tracked.pose;
  const scored = downsample(beams, BEAMS_TO_SCORE);
  // The prior has the heavy tails of Student's t, since wheels slip.
  const cost = (pose: Pose): number =>
    (INDEPENDENT_BEAMS * scanCost(pose, scored, surfaces)) / scored.length +
    3 * Math.log1p(mahalanobisSquared(prior, pose, diagonal(0, 0, 0)) / 4);
  const poses = hypotheses.search('slipped').map(({ pose }) => pose);
  return poses.reduce((best, pose) => (cost(pose) < cost(best) ? pose : best));
}

/** The pose of a sweep on an old part of the map, if the match is unambiguous. */
export function closeLoop(guess: Pose, beams: readonly Beam[], surfaces: Surfaces): Pose | undefined {
  const prior = poseWithStdDev(guess, surfaces.reach, 3 * DEGREE);
  const [best, ...others] = new PoseHypotheses(prior, beams, surfaces)
    .search('slipped')
    .sort((a, b) => b.fit - a.fit);
  const isRival = ({ pose, fit }: PoseHypothesis): boolean =>
    fit > best.fit - LOOP.ambiguityMargin && distance(pose, best.pose) > 4 * surfaces.noise;
  const [xx, xy, , , yy] = best.measurement.information;
  const weakest = (xx + yy) / 2 - norm((xx - yy) / 2, xy);
  const isSure = best.fit >= LOOP.minFit && weakest >= MIN_CONSTRAINT * (xx + yy) && !others.some(isRival);
  return isSure ? best.pose : undefined;
}
