// Fits a camera to the floor's markers, by weighted least squares with priors for what one view cannot tell.
import type { Camera, FloorMarker } from '../config/camera.js';
import { DEGREE, type Point, wrapAngle } from '../core/geometry.js';
import { leastSquares } from '../core/least-squares.js';
import { mean, median, sum, sumOfSquares } from '../core/statistics.js';
import type { Metres } from '../core/units.js';
import { CameraModel, type CameraParameters } from './camera-model.js';
import type { Size } from './picture.js';
import { centreOf, fitSquare, type Quad, type Square, sidesOf, squareCorners } from './quad.js';

/**
 * A marker is laid by hand but printed exactly square, so its shape constrains the lens more than its position
 * does. That lets four markers at one radius reveal the distortion.
 */
const PLACEMENT_STD_DEV = { position: 0.002, heading: 1.5 * DEGREE };
/** In pixels. `first` is assumed until a fit has measured it. */
const CORNER_STD_DEV = { first: 0.2, least: 0.08 };
/**
 * The height is measured with a tape, and the principal point is near the middle. Neither is observable from
 * straight above.
 */
const PRIOR_STD_DEV = { heightShare: 0.01, freeHeightShare: 0.5, centre: 0.015, k1: 0.5, k2: 0.04 };
/** The scale of the robust loss, in standard deviations. It down-weights a curled, turned or wrongly sized marker. */
const CAUCHY_SCALE = 3;
/** Of a marker's eight coordinates, its place and heading take three. */
const SHAPE_DEGREES_OF_FREEDOM = 5;

/** A floor marker in a picture. */
export interface FloorObservation {
  readonly place: FloorMarker;
  readonly corners: Quad;
}

export interface FloorProblem {
  readonly observations: readonly FloorObservation[];
  readonly camera: Camera;
  readonly size: Size;
  /** The ids of markers whose places are left out. Their shapes still count. */
  readonly misplaced?: readonly number[];
  /** Loosens the prior on the camera's height. */
  readonly freeHeight?: boolean;
  readonly cornerStdDev?: number;
}

export interface FloorFit {
  readonly model: CameraModel;
  /** The sum of the squared residuals, each in its standard deviations. */
  readonly chiSquared: number;
  /** In pixels, as the markers' shapes show it. */
  readonly cornerStdDev: number;
}

export function fitFloor(problem: FloorProblem): FloorFit {
  const { observations, camera, size, misplaced = [] } = problem;
  const placed = observations.filter(({ place }) => !misplaced.includes(place.id));
  const start = initialGuess(placed, camera, size);
  const names = Object.keys(start) as (keyof CameraParameters)[];
  const modelOf = (values: readonly number[]): CameraModel =>
    new CameraModel({ ...start, ...Object.fromEntries(names.map((name, at) => [name, values[at]])) }, size);
  const { values } = leastSquares({
    start: names.map((name) => start[name]),
    sizes: names.map(() => 1),
    residuals: (tried) => [residualsOf(modelOf(tried), problem)],
    maxIterations: 20,
  });
  const model = modelOf(values);
  const scatters = measureMarkers(model, observations).map(({ shape }) =>
    Math.sqrt(sumOfSquares(shape) / SHAPE_DEGREES_OF_FREEDOM),
  );
  return {
    model,
    chiSquared: sumOfSquares(residualsOf(model, problem)),
    cornerStdDev: Math.max(CORNER_STD_DEV.least, median(scatters)),
  };
}

/** The pose and size of a marker with these pixel corners, if it lies at `height` above the floor. */
export function projectToFloor(model: CameraModel, corners: Quad, height: Metres = 0): Square {
  return fitSquare(corners.map((corner) => model.toFloor(corner, height)));
}

function residualsOf(model: CameraModel, problem: FloorProblem): number[] {
  const { observations, camera, misplaced = [], freeHeight, cornerStdDev = CORNER_STD_DEV.first } = problem;
  const residuals: number[] = [];
  for (const [at, { square, shape }] of measureMarkers(model, observations).entries()) {
    const { id, x, y, heading } = observations[at].place;
    residuals.push(...shape.map((pixels) => cauchyResidual(pixels / cornerStdDev)));
    if (misplaced.includes(id)) continue;
    const turned = cauchyResidual(wrapAngle(square.heading - heading) / PLACEMENT_STD_DEV.heading);
    residuals.push(
      (square.x - x) / PLACEMENT_STD_DEV.position,
      (square.y - y) / PLACEMENT_STD_DEV.position,
      turned,
    );
  }
  const { height, centreX, centreY, k1, k2 } = model.parameters;
  return residuals.concat(
    (height / camera.height - 1) / (freeHeight ? PRIOR_STD_DEV.freeHeightShare : PRIOR_STD_DEV.heightShare),
    centreX / PRIOR_STD_DEV.centre,
    centreY / PRIOR_STD_DEV.centre,
    k1 / PRIOR_STD_DEV.k1,
    k2 / PRIOR_STD_DEV.k2,
  );
}

/** Each marker on the floor, and by how many pixels its corners miss a square of the usual size. */
function measureMarkers(
  model: CameraModel,
  observations: readonly FloorObservation[],
): { square: Square; shape: number[] }[] {
  const quads = observations.map(({ corners }) => corners.map((corner) => model.toFloor(corner)));
  const squares = quads.map(fitSquare);
  // A printer scales all markers alike, so only their sizes against each other count.
  const size = median(squares.map((square) => square.size));
  return squares.map((square, index) => {
    const ideal = squareCorners({ ...square, size });
    const pixelsPerMetre = mean(sidesOf(observations[index].corners)) / square.size;
    const shape: number[] = [];
    for (const [at, { x, y }] of quads[index].entries())
      shape.push((x - ideal[at].x) * pixelsPerMetre, (y - ideal[at].y) * pixelsPerMetre);
    return { square, shape };
  });
}

/** The residual whose square is the Cauchy loss of this one. */
function cauchyResidual(residual: number): number {
  return Math.sign(residual) * CAUCHY_SCALE * Math.sqrt(Math.log1p((residual / CAUCHY_SCALE) ** 2));
}

/** A first guess: the camera looks straight down, and a similarity takes its picture to the floor (Procrustes). */
function initialGuess(
  observations: readonly FloorObservation[],
  { height }: Camera,
  size: Size,
): CameraParameters {
  const plain = {
    x: 0,
    y: 0,
    height,
    yaw: 0,
    pitch: 0,
    roll: 0,
    focalLength: 1,
    k1: 0,
    k2: 0,
    centreX: 0,
    centreY: 0,
  };
  const seen = observations.map(({ corners }) => new CameraModel(plain, size).toFloor(centreOf(corners)));
  const [from, to] = [centreOf(seen), centreOf(observations.map(({ place }) => place))];
  const less = (point: Point, centre: Point): Point => ({ x: point.x - centre.x, y: point.y - centre.y });
  const pairs = observations.map(({ place }, at) => [less(seen[at], from), less(place, to)]);
  const spread = sum(pairs.map(([a]) => a.x ** 2 + a.y ** 2));
  const cos = sum(pairs.map(([a, b]) => a.x * b.x + a.y * b.y)) / spread;
  const sin = sum(pairs.map(([a, b]) => a.x * b.y - a.y * b.x)) / spread;
  return {
    ...plain,
    x: to.x - cos * from.x + sin * from.y,
    y: to.y - sin * from.x - cos * from.y,
    yaw: Math.atan2(sin, cos),
    focalLength: 1 / Math.hypot(cos, sin),
  };
}
