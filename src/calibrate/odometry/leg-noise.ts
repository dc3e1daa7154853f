import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import { add, diagonal, outer } from '../../control/estimation/matrix.js';
import { compose, distance, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import { sum } from '../../core/statistics.js';
import { type Geometry, type Leg, pathOf } from './leg.js';

/** The variance, in m², that slip adds to a wheel's travel per metre: a standard deviation of about 3 mm after 1 m. */
const SLIP_VARIANCE = 1e-5;
const PARTS = ['x', 'y', 'heading'] as const;

/**
 * Returns a function from a predicted motion to the leg's whitened residuals. Slip early in a leg rotates all the rest
 * of it, so a cross-track error weighs less than an along-track one.
 */
export function residualsOf(leg: Leg, geometry: Geometry, mount: Pose): (predicted: Pose) => number[] {
  const given = PARTS.flatMap((part, at) => (leg.seen[part] === undefined ? [] : [at]));
  const full = Matrix.from1DArray(3, 3, [...covarianceOf(leg, geometry, mount)]);
  const covariance = full.selection(given, given);
  const symmetric = Matrix.add(covariance, covariance.transpose()).div(2);
  const whitening = inverse(new CholeskyDecomposition(symmetric).lowerTriangularMatrix).to2DArray();
  return (predicted) => {
    const miss = polarResidual({ ...predicted, ...leg.seen }, predicted, geometry);
    const misses = given.map((at) => miss[PARTS[at]]);
    return whitening.map((row) => sum(row.map((weight, at) => weight * misses[at])));
  };
}

/**
 * A heading error moves the end of a long leg along an arc round its start, so the residual is taken in polar
 * coordinates. In Cartesian ones, the leg would seem short.
 */
function polarResidual(seen: Pose, predicted: Pose, { track }: Geometry): Pose {
  const heading = seen.heading - predicted.heading;
  const [length, seenLength] = [predicted, seen].map((end) => distance(end, ORIGIN));
  if (length < 2 * track) return { x: seen.x - predicted.x, y: seen.y - predicted.y, heading };
  const bearing = Math.atan2(predicted.y, predicted.x);
  const crossTrack = length * wrapAngle(Math.atan2(seen.y, seen.x) - bearing);
  return {
    ...compose({ ...ORIGIN, heading: bearing }, { x: seenLength - length, y: crossTrack, heading: 0 }),
    heading,
  };
}

/**
 * The 3×3 covariance of the leg's end pose: the reference sensor's noise, plus each step's wheel slip propagated to the
 * end.
 */
function covarianceOf({ steps, noise }: Leg, geometry: Geometry, mount: Pose): readonly number[] {
  const path = pathOf(steps, geometry, { x: 0, y: 0, heading: -mount.heading });
  const end = path[path.length - 1];
  let covariance = add(
    diagonal(noise.position ** 2, noise.position ** 2, noise.heading ** 2),
    outer([-end.y * noise.aim, end.x * noise.aim, 0]),
  );
  steps.forEach((step, at) => {
    const { x, y, heading } = path[at];
    for (const side of SIDES) {
      const slip = Math.sqrt((SLIP_VARIANCE * Math.abs(step[side] * geometry.wheelDiameter[side])) / 2);
      const turn = (side === 'right' ? slip : -slip) / geometry.track;
      const shiftX = (slip / 2) * Math.cos(heading) - turn * (end.y - y);
      const shiftY = (slip / 2) * Math.sin(heading) + turn * (end.x - x);
      covariance = add(covariance, outer([shiftX, shiftY, turn]));
    }
  });
  // A leg that veers is also shorter, which the terms above leave out. A fit would blame that on unequal wheels.
  const secondOrder = (distance(end, ORIGIN) * covariance[8]) ** 2;
  return add(covariance, diagonal(secondOrder, secondOrder, 0));
}
