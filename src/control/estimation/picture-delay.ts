import { relative, wrapAngle } from '../../core/geometry.js';
import type { PoseSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import type { UpdateContext } from './measurement-update.js';
import { PendingSamples } from './pending-samples.js';

const STEP: Seconds = 0.02;
/** The delays that are tried: from 40 ms less than the rig file says to 360 ms more. */
const CANDIDATES: readonly Seconds[] = Array.from({ length: 21 }, (_, index) => (index - 2) * STEP);
const PRIOR_STD_DEV: Seconds = 0.1;
/** The minimum time between two pictures that are compared. */
const BASELINE: Seconds = 0.2;
/** For an older picture, the odometry's history would not cover every candidate delay. */
const MAX_AGE: Seconds = 0.6;
/** Odometry's relative error over such a short move. */
const ODOMETRY_ERROR = 0.1;
/** In standard deviations, for the Cauchy loss. */
const OUTLIER_SCALE = 3;
/** Old costs decay by this with each comparison, since a camera's exposure time changes with the light. */
const FORGETTING_FACTOR = 0.99;

/**
 * Estimates how much older a camera's pictures are than their timestamps. As in a cross-correlation, it finds the
 * time shift at which the motion between pictures best matches odometry. It needs no pose filter and no good first
 * guess.
 */
export class PictureDelay {
  value: Seconds = 0;
  private readonly pending = new PendingSamples<PoseSample>();
  private readonly costs = CANDIDATES.map(() => 0);
  private last: PoseSample | undefined;

  constructor(private readonly context: Pick<UpdateContext, 'odometry' | 'quantisation'>) {}

  add(sample: PoseSample): void {
    this.pending.add(sample);
  }

  applyUntil(now: Seconds): void {
    const until = now + CANDIDATES[0];
    for (let sample = this.pending.takeBy(until); sample; sample = this.pending.takeBy(until)) {
      const { last } = this;
      if (last && sample.time - last.time < BASELINE) continue;
      if (last && now - last.time < MAX_AGE) this.compare(last, sample);
      this.last = sample;
    }
  }

  private compare(from: PoseSample, to: PoseSample): void {
    const { odometry, quantisation } = this.context;
    const seen = relative(from.pose, to.pose);
    const rolled = CANDIDATES.map((delay) =>
      relative(odometry.at(from.time - delay).pose, odometry.at(to.time - delay).pose),
    );
    if (rolled.every(({ x, heading }) => x === 0 && heading === 0)) return;
    const alongVariance = 2 * (to.noise.position ** 2 + quantisation[0]) + (ODOMETRY_ERROR * seen.x) ** 2;
    const headingVariance =
      2 * (to.noise.heading ** 2 + quantisation[8]) + (ODOMETRY_ERROR * seen.heading) ** 2;
    for (const [index, { x, heading }] of rolled.entries()) {
      const square =
        (seen.x - x) ** 2 / alongVariance + wrapAngle(seen.heading - heading) ** 2 / headingVariance;
      this.costs[index] =
        FORGETTING_FACTOR * this.costs[index] + OUTLIER_SCALE ** 2 * Math.log1p(square / OUTLIER_SCALE ** 2);
    }
    this.value = bestDelay(this.costs.map((cost, index) => cost + (CANDIDATES[index] / PRIOR_STD_DEV) ** 2));
  }
}

/** The delay of lowest cost, refined by a parabola through the best candidate and its neighbours. */
function bestDelay(costs: readonly number[]): Seconds {
  const best = costs.indexOf(Math.min(...costs));
  if (best === 0 || best === costs.length - 1) return CANDIDATES[best];
  const [before, at, after] = costs.slice(best - 1, best + 2);
  return CANDIDATES[best] + (STEP * (before - after)) / (2 * (before - 2 * at + after));
}
