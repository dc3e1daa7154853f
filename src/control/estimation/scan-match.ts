import { norm, type Pose } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { type Measurement, offset, type PoseWithCovariance, update } from './ekf.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

const MAX_ITERATIONS = 15;
/** ICP has converged when a step moves the points by less than this share of the range noise. */
const CONVERGENCE = 0.3;

/** How far the initial guess may be from the true pose. It sets the first iteration's correspondence gate. */
export interface InitialError {
  readonly position: Metres;
  readonly heading: Radians;
}

export interface ScanMatch {
  readonly pose: Pose;
  readonly measurement: Measurement;
}

/**
 * Point-to-line ICP from `guess`, as an iterated Kalman update of the prior. The correspondence gate shrinks with
 * each iteration. Along a bare corridor the beams give no information, so the prior decides.
 */
export function matchScan(
  prior: PoseWithCovariance,
  guess: Pose,
  initialError: InitialError,
  beams: readonly Beam[],
  surfaces: Surfaces,
): ScanMatch {
  const { noise, reach } = surfaces;
  let pose = guess;
  for (let iteration = 1, sigmas = 3; ; iteration++, sigmas *= 0.6) {
    const near = sigmas * initialError.position;
    const perMetre = sigmas * initialError.heading;
    const measurement = normalEquations(pose, beams, surfaces, 4 * noise + near, perMetre);
    const next = update(prior, measurement).pose;
    const step = offset(pose, next);
    pose = next;
    const moved = Math.max(Math.abs(step[0]), Math.abs(step[1]), Math.abs(step[2]) * 10 * reach);
    const narrow = near + perMetre * 10 * reach < 4 * noise;
    if (iteration === MAX_ITERATIONS || (narrow && moved < CONVERGENCE * noise)) return { pose, measurement };
  }
}

/**
 * The share of the sweep that the map explains: beams that end on a wall, with no other wall in their way.
 * Far beams count for more. Most beams land on the nearest walls, which look the same all along a corridor.
 */
export function inlierRatio(pose: Pose, beams: readonly Beam[], surfaces: Surfaces): number {
  const { noise, reach, tolerance, walls } = surfaces;
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  let explained = 0;
  let total = 0;
  for (const beam of beams) {
    const x = pose.x + cos * beam.x - sin * beam.y;
    const y = pose.y + sin * beam.x + cos * beam.y;
    const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
    const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
    const weight = Math.min(beam.range, 10 * reach);
    total += weight;
    if (
      !surfaces.match(x, y, sensorX, sensorY, Math.min(reach, norm(3 * noise, tolerance) + 0.01 * beam.range))
    )
      continue;
    const clear = walls.cast(sensorX, sensorY, (x - sensorX) / beam.range, (y - sensorY) / beam.range);
    if (clear > 0.9 * beam.range - reach) explained += weight;
  }
  return explained / total;
}

/**
 * The beams' distances from the walls, as a negative Cauchy log-likelihood. It discriminates better than
 * `inlierRatio`. It returns Infinity once it exceeds `bound`. It also overflows to Infinity past 709, which takes
 * more than 250 beams.
 */
export function scanCost(pose: Pose, beams: readonly Beam[], surfaces: Surfaces, bound = Infinity): number {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const gate = 4 * surfaces.noise;
  const maxProduct = Math.exp(bound);
  let product = 1;
  for (const beam of beams) {
    const x = pose.x + cos * beam.x - sin * beam.y;
    const y = pose.y + sin * beam.x + cos * beam.y;
    const surface = surfaces.match(x, y, pose.x, pose.y, gate);
    const residual = surface ? (x - surface.x) * surface.nx + (y - surface.y) * surface.ny : gate;
    product *= 1 + (residual * residual) / (surfaces.noise * surfaces.noise);
    if (product > maxProduct) return Infinity;
  }
  return Math.log(product);
}

/** Accumulates the normal equations, with Tukey weights so that beams on unmapped objects have no influence. */
function normalEquations(
  pose: Pose,
  beams: readonly Beam[],
  surfaces: Surfaces,
  nearGate: Metres,
  gatePerMetre: number,
): Measurement {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const precision = 1 / surfaces.noise ** 2;
  // biome-ignore format: the upper half of a matrix, and a vector
  let xx = 0, xy = 0, xh = 0, yy = 0, yh = 0, hh = 0, gx = 0, gy = 0, gh = 0;
  for (const beam of beams) {
    const armX = cos * beam.x - sin * beam.y;
    const armY = sin * beam.x + cos * beam.y;
    const x = pose.x + armX;
    const y = pose.y + armY;
    const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
    const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
    const gate = Math.min(surfaces.reach, nearGate + gatePerMetre * beam.range);
    const surface = surfaces.match(x, y, sensorX, sensorY, gate);
    if (!surface) continue;
    const { nx, ny } = surface;
    const residual = (x - surface.x) * nx + (y - surface.y) * ny;
    const inside = 1 - (residual * residual) / (gate * gate);
    const weight = inside * inside * precision;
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
  return { at: pose, information: [xx, xy, xh, xy, yy, yh, xh, yh, hh], gradient: [gx, gy, gh] };
}

/** At most `count` of the beams, evenly through the sweep. */
export function downsample(beams: readonly Beam[], count: number): readonly Beam[] {
  if (beams.length <= count) return beams;
  const chosen: Beam[] = [];
  for (let index = 0; index < count; index++) chosen.push(beams[Math.floor((index * beams.length) / count)]);
  return chosen;
}
