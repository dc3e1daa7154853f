import { type Pose, wrapAngle } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import { type Belief, headingSpread, positionSpread } from './belief.js';
import { add, apply, IDENTITY, invert, type Matrix, multiply, type Vector } from './matrix.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

/** A hobby lidar's noise, with some allowance for a wall that is not built quite where the map has it. */
export const RANGE_NOISE: Metres = 0.012;
const MOST_ITERATIONS = 12;
/** A step smaller than this, in metres or radians, leaves the matches as they were. */
const SETTLED = 0.004;

export interface ScanMatch {
  readonly belief: Belief;
  /** The share of the beams that end on a wall of the map. */
  readonly agreement: number;
}

interface Evidence {
  readonly information: Matrix;
  readonly gradient: Vector;
  readonly agreeing: number;
}

/**
 * Corrects a belief by a sweep: an iterated Kalman update on point-to-line distances. Along a bare corridor
 * the beams say nothing, and the prior holds. `sharedError` is the covariance of what is wrong with all
 * the beams alike, such as their timing, which no number of them averages away.
 */
export function matchScan(
  prior: Belief,
  beams: readonly Beam[],
  surfaces: Surfaces,
  sharedError: Matrix,
): ScanMatch {
  const priorInformation = invert(add(prior.covariance, sharedError));
  let doubt = { position: positionSpread(prior), heading: headingSpread(prior) + Math.sqrt(sharedError[8]) };
  let offset: Vector = [0, 0, 0];
  for (let iteration = 1; ; iteration++) {
    const { information, gradient, agreeing } = weigh(shifted(prior.pose, offset), beams, surfaces, doubt);
    const pull = apply(priorInformation, offset);
    const step = apply(invert(add(priorInformation, information)), [
      gradient[0] + pull[0],
      gradient[1] + pull[1],
      gradient[2] + pull[2],
    ]);
    offset = [offset[0] - step[0], offset[1] - step[1], offset[2] - step[2]];
    doubt = { position: doubt.position * 0.7, heading: doubt.heading * 0.7 };
    if (iteration < MOST_ITERATIONS && step.some((part) => Math.abs(part) > SETTLED)) continue;

    // The offset is the pose's error and the shared error together. The pose takes its share of it.
    const correction = apply(multiply(prior.covariance, priorInformation), offset);
    const gained = multiply(invert(add(IDENTITY, multiply(information, sharedError))), information);
    const covariance = invert(add(invert(prior.covariance), gained));
    return {
      belief: { pose: shifted(prior.pose, correction), covariance },
      agreement: agreeing / beams.length,
    };
  }
}

function shifted(pose: Pose, [x, y, heading]: Vector): Pose {
  return { x: pose.x + x, y: pose.y + y, heading: wrapAngle(pose.heading + heading) };
}

/** Sums the normal equations, with Tukey's weights so that a beam on something unmapped has no say. */
function weigh(
  pose: Pose,
  beams: readonly Beam[],
  surfaces: Surfaces,
  doubt: { readonly position: number; readonly heading: number },
): Evidence {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  let [xx, xy, xh, yy, yh, hh, gx, gy, gh, agreeing] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const beam of beams) {
    const armX = cos * beam.x - sin * beam.y;
    const armY = sin * beam.x + cos * beam.y;
    const x = pose.x + armX;
    const y = pose.y + armY;
    const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
    const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
    const gate = Math.min(
      surfaces.reach,
      4 * RANGE_NOISE + 3 * (doubt.position + doubt.heading * beam.range),
    );
    const surface = surfaces.match(x, y, sensorX, sensorY, gate);
    if (!surface) continue;
    const { nx, ny } = surface;
    const residual = (x - surface.x) * nx + (y - surface.y) * ny;
    if (Math.abs(residual) < 2.5 * RANGE_NOISE) agreeing++;
    const weight = ((1 - (residual / gate) ** 2) / RANGE_NOISE) ** 2;
    const lever = ny * armX - nx * armY;
    xx += weight * nx * nx;
    xy += weight * nx * ny;
    xh += weight * nx * lever;
    yy += weight * ny * ny;
    yh += weight * ny * lever;
    hh += weight * lever * lever;
    gx += weight * nx * residual;
    gy += weight * ny * residual;
    gh += weight * lever * residual;
  }
  return { information: [xx, xy, xh, xy, yy, yh, xh, yh, hh], gradient: [gx, gy, gh], agreeing };
}
