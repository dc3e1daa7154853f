import { relative, wrapAngle } from '../../core/geometry.js';
import type { PoseSample } from '../../core/robot.js';
import type { Seconds } from '../../core/units.js';
import { PendingSamples, type UpdateContext } from './measurement-update.js';

const STEP: Seconds = 0.02;
/** From 40 ms less than the rig file says to 360 ms more. */
const CANDIDATES: readonly Seconds[] = Array.from({ length: 21 }, (_, index) => (index - 2) * STEP);
const PRIOR_STD_DEV: Seconds = 0.1;
/** Between the two pictures of a move. */
const BASELINE: Seconds = 0.2;
/** Odometry does not reach back to an older picture at every candidate. */
const OLDEST: Seconds = 0.6;
/** What odometry may be out by over so short a move. */
const ODOMETRY_SHARE = 0.1;
/** In standard deviations, for the Cauchy loss. */
const OUTLIER_SCALE = 3;
/** The share of the evidence that is kept with each move, since a camera's exposure changes with the light. */
const MEMORY = 0.99;

/**
 * How much older a camera's pictures are than they are dated. It is the shift in time at which the moves between
 * pictures match the wheels' best, as in a cross-correlation, so it needs no pose filter and no good first guess.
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

  catchUp(now: Seconds): void {
    const until = now + CANDIDATES[0];
    for (let sample = this.pending.takeBy(until); sample; sample = this.pending.takeBy(until)) {
      const { last } = this;
      if (last && sample.time - last.time < BASELINE) continue;
      if (last && now - last.time < OLDEST) this.compare(last, sample);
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
    const along = 2 * (to.noise.position ** 2 + quantisation[0]) + (ODOMETRY_SHARE * seen.x) ** 2;
    const round = 2 * (to.noise.heading ** 2 + quantisation[8]) + (ODOMETRY_SHARE * seen.heading) ** 2;
    for (const [index, { x, heading }] of rolled.entries()) {
      const square = (seen.x - x) ** 2 / along + wrapAngle(seen.heading - heading) ** 2 / round;
      this.costs[index] =
        MEMORY * this.costs[index] + OUTLIER_SCALE ** 2 * Math.log1p(square / OUTLIER_SCALE ** 2);
    }
    this.value = lowestOf(this.costs.map((cost, index) => cost + (CANDIDATES[index] / PRIOR_STD_DEV) ** 2));
  }
}

/** By a parabola through the best candidate and its neighbours. */
function lowestOf(costs: readonly number[]): Seconds {
  const best = costs.indexOf(Math.min(...costs));
  if (best === 0 || best === costs.length - 1) return CANDIDATES[best];
  const [before, at, after] = costs.slice(best - 1, best + 2);
  return CANDIDATES[best] + (STEP * (before - after)) / (2 * (before - 2 * at + after));
}
