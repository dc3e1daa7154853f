import { norm, ORIGIN } from '../../core/geometry.js';
import { SIDES, type Wheels } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { cosine, rms, sum } from '../../core/statistics.js';
import { FitError } from '../errors.js';
import type { Layout } from './fit.js';
import { type Leg, motionOf, totalTurning } from './leg.js';

const MIN_LEGS = 4;
/** Legs must differ in how they share their travel between the wheels by at least this, as a sine. */
const MIN_VARIETY = 0.04;
/** The wheels must explain all but this share of the turning that was seen. */
const MAX_UNEXPLAINED = 0.5;

/**
 * A layout from the legs alone, with no nominal sizes, or a refusal that says what they lack. Turning is
 * linear in diameter ÷ track; with that known, travel is linear in the track and the mount.
 */
export function firstGuess(legs: readonly Leg[], withMount: boolean): Layout {
  const turned = legs.map(({ steps }) => totalTurning(steps));
  checkVariety(turned);
  const seen = legs.map((leg) => ({ ...ORIGIN, ...leg.seen }));
  const turnResiduals = ([left, right]: readonly number[]): number[] =>
    turned.map((wheels, at) => seen[at].heading - (right * wheels.right - left * wheels.left) / 2);
  const ratios = leastSquares({
    start: [0, 0],
    sizes: [1, 1],
    robust: true,
    residuals: (parameters) => turnResiduals(parameters).map((miss) => [miss]),
  }).values;
  const unexplained =
    sum(turnResiduals(ratios).map(Math.abs)) / sum(seen.map((one) => Math.abs(one.heading)));
  checkSigns({ left: ratios[0], right: ratios[1] }, unexplained);

  const unit = { wheelDiameter: { left: ratios[0], right: ratios[1] }, track: 1 };
  const motions = legs.map(({ steps }) => motionOf(steps, unit));
  // In complex numbers: seen = (a + ib)·motion + (c + id)·(e^(i·turn) − 1).
  const [a, b, c, d] = leastSquares({
    start: [0, 0, 0, 0],
    sizes: [1, 1, 1, 1],
    robust: true,
    residuals: ([a, b, c, d]) =>
      motions.map(({ x, y, heading }, at) => {
        const [cos, sin] = [Math.cos(heading) - 1, Math.sin(heading)];
        return [
          seen[at].x - (a * x - b * y + c * cos - d * sin),
          seen[at].y - (a * y + b * x + c * sin + d * cos),
        ];
      }),
  }).values;
  const track = norm(a, b);
  if (!(track > 1e-4)) throw new FitError('The measured position never changes. Check the x and y columns.');
  if (!withMount && a < 0.9 * track) {
    throw new FitError(
      'The robot does not travel the way that it faces. Check that heading 0 is along +x, that it grows ' +
        'anticlockwise, and that the wheels are not swapped.',
    );
  }
  const mount = { x: (a * c + b * d) / track, y: (a * d - b * c) / track, heading: -Math.atan2(b, a) };
  return {
    wheelDiameter: { left: ratios[0] * track, right: ratios[1] * track },
    track,
    mount: withMount ? mount : ORIGIN,
  };
}

function checkVariety(turned: readonly Wheels[]): void {
  const [left, right] = SIDES.map((side) => turned.map((wheels) => wheels[side]));
  const most = Math.max(rms(left), rms(right));
  if (!(most > 0)) throw new FitError('The wheels never turn. Check the encoders, and record a drive.');
  const dead = SIDES.find((_, at) => rms([left, right][at]) < 0.01 * most);
  if (dead) {
    throw new FitError(
      `The ${dead} encoder never moves. Check its wiring, and record again with both wheels driven.`,
    );
  }
  if (turned.length < MIN_LEGS) {
    throw new FitError('There is too little driving to fit. Record a few metres, with straights and turns.');
  }
  const alike = cosine(left, right);
  if (1 - alike ** 2 > MIN_VARIETY ** 2) return;
  throw new FitError(
    alike < 0
      ? 'The robot only spins, which cannot show how large its wheels are. Add a straight run.'
      : 'The robot keeps to one line or one curve, which cannot show its track. Add spins on the spot, both ways.',
  );
}

function checkSigns(ratios: Wheels, unexplained: number): void {
  if (!(unexplained < MAX_UNEXPLAINED)) {
    throw new FitError(
      'The measured heading does not follow the wheels. Check that the columns are the right ones, that the ' +
        "heading's unit is given, and that both were recorded on one clock.",
    );
  }
  const backwards = SIDES.filter((side) => ratios[side] <= 0);
  if (backwards.length === 2) {
    throw new FitError(
      'The robot turns the opposite way to its wheels. Swap the left and right columns, or make the heading ' +
        'grow anticlockwise.',
    );
  }
  if (backwards.length === 1) {
    throw new FitError(
      `The ${backwards[0]} encoder counts backwards. Change its sign, so that forward is positive.`,
    );
  }
}
