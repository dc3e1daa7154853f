import { DEGREE, distance, norm, type Pose } from '../../core/geometry.js';
import { mahalanobisSquared, type PoseWithCovariance, poseWithStdDev } from '../estimation/ekf.js';
import { diagonal } from '../estimation/matrix.js';
import { PoseHypotheses, type PoseHypothesis } from '../estimation/pose-hypotheses.js';
import { downsample, scanCost } from '../estimation/scan-match.js';
import type { Surfaces } from '../estimation/surfaces.js';
import type { Beam } from '../estimation/sweep.js';

/** Inlier ratios. Below the first, the wheels may have slipped. */
const GOOD_FIT = 0.8;
const LOOP = { leastFit: 0.6, clearlyBetter: 0.1 };
const BEAMS_TO_SCORE = 180;
/** Neighbouring beams share their errors, so a sweep counts as this many measurements. */
const INDEPENDENT_BEAMS = 30;
/** The share of the beams that must hold a loop's closure in its weakest direction, as along a corridor. */
const LEAST_HOLD = 0.08;

/** Where a sweep was taken, near its prior. What a map does not hold yet lowers every fit, so the prior has its say. */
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

/** Where a sweep lies on a part of the map that was made long ago, if that is beyond doubt. */
export function closeLoop(guess: Pose, beams: readonly Beam[], surfaces: Surfaces): Pose | undefined {
  const prior = poseWithStdDev(guess, surfaces.reach, 3 * DEGREE);
  const [best, ...others] = new PoseHypotheses(prior, beams, surfaces)
    .search('slipped')
    .sort((a, b) => b.fit - a.fit);
  const isRival = ({ pose, fit }: PoseHypothesis): boolean =>
    fit > best.fit - LOOP.clearlyBetter && distance(pose, best.pose) > 4 * surfaces.noise;
  const [xx, xy, , , yy] = best.measurement.information;
  const weakest = (xx + yy) / 2 - norm((xx - yy) / 2, xy);
  const isSure = best.fit >= LOOP.leastFit && weakest >= LEAST_HOLD * (xx + yy) && !others.some(isRival);
  return isSure ? best.pose : undefined;
}
