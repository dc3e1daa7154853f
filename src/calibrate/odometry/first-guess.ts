import { ORIGIN } from '../../core/geometry.js';
import { SIDES, type Wheels } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { cosine, rms, sum } from '../../core/statistics.js';
import { FitError } from '../errors.js';
import type { GeometryWithMount } from './leg.js';
import { type Leg, motionOf, scaleAndMountOf, totalTurning } from './leg.js';

const MIN_LEGS = 4;
/**
 * The least sine of the angle between the left and right wheels' rotations, as vectors over the legs. Below it the fit
 * is ill-conditioned.
 */
const MIN_VARIETY = 0.04;
/** The largest fraction of the measured turning that the wheels may leave unexplained. */
const MAX_UNEXPLAINED = 0.5;

/**
 * An initial estimate that needs no nominal sizes. Heading is linear in each diameter divided by the track; with those
 * ratios known, position is linear in the track and the mount. Throws if the legs cannot determine them.
 */
export function firstGuess(legs: readonly Leg[], withMount: boolean): GeometryWithMount {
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
  // `scaleAndMountOf` explains this model. The motions are for a track of 1, so the scale is the track.
  const coefficients = leastSquares({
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
  const { scale: track, mount } = scaleAndMountOf(coefficients);
  if (!(track > 1e-4)) throw new FitError('The measured position never changes. Check the x and y columns.');
  if (!withMount && coefficients[0] < 0.9 * track) {
    throw new FitError(
      'The robot does not travel the way that it faces. Check that heading 0 is along +x, that it grows ' +
        'anticlockwise, and that the wheels are not swapped.',
    );
  }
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
  const correlation = cosine(left, right);
  if (1 - correlation ** 2 > MIN_VARIETY ** 2) return;
  throw new FitError(
    correlation < 0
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
