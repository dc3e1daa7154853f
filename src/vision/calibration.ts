// Calibrates a camera by the floor's markers, and says what about them does not agree with the rig file.
import { type Camera, floorSpan, MIN_FLOOR_MARKERS } from '../config/camera.js';
import { millimetres } from '../core/format.js';
import { DEGREE, distance, norm, wrapAngle } from '../core/geometry.js';
import { mean, median, rms, sum } from '../core/statistics.js';
import type { Metres } from '../core/units.js';
import type { CameraModel } from './camera-model.js';
import { type Finding, markersCalled } from './findings.js';
import {
  type FloorFit,
  type FloorObservation,
  type FloorProblem,
  fitFloor,
  projectToFloor,
} from './floor-fit.js';
import type { Size } from './picture.js';
import { centreOf, type Quad, sidesOf } from './quad.js';

/**
 * A drop in χ² above the first is significant. Two explanations that differ by less than the second cannot be told
 * apart.
 */
const SIGNIFICANT_CHI_SQUARED = 16;
const AMBIGUOUS_CHI_SQUARED = 4;
/** The search for misplaced markers is skipped while all are this near their places. */
const WELL_PLACED: Metres = 0.002;
const MISPLACED: Metres = 0.015;
const MAX_MISPLACED = 3;
const MAX_FIT_ERROR: Metres = 0.01;
/** A floor marker is in an unseen region if it is this fraction of the floor's diagonal from every visible one. */
const FAR_SHARE = 0.45;
const MAX_HEADING_ERROR = 10 * DEGREE;
const WRONG_HEIGHT_SHARE = 0.1;
/** Glare and blur move each edge by a part of a pixel, so a small marker's size is less sure. */
const WRONG_SIZE = { share: 0.025, pixels: 1.3 };

export interface Calibration {
  readonly model: CameraModel;
  /** The floor markers that it was fitted to. */
  readonly ids: readonly number[];
  /** The RMS distance between where those are seen and their places. */
  readonly error: Metres;
}

/** Fits the camera to the floor markers in one picture. If that fails, a finding says why. */
export function calibrateCamera(
  observations: readonly FloorObservation[],
  camera: Camera,
  size: Size,
): { calibration?: Calibration; findings: Finding[] } {
  if (observations.length < MIN_FLOOR_MARKERS) return { findings: [tooFew(observations, camera)] };
  if (isMirrorImage(observations)) return { findings: [LAID_MIRRORED] };
  const { misplaced, alternatives, fit: found } = findMisplaced({ observations, camera, size });
  const problem = { observations, camera, size, misplaced, cornerStdDev: found.cornerStdDev };
  const atGivenHeight = fitFloor(problem);
  const { model } = atGivenHeight;
  const used = observations.filter(({ place }) => !misplaced.includes(place.id));
  const error = rms(used.map((observation) => offsetOf(model, observation)));
  const height = wrongHeight(atGivenHeight, problem);
  if (!(error < MAX_FIT_ERROR)) return { findings: [NO_FIT, ...height] };

  const misplacedMarkers = observations.filter((observation) => !used.includes(observation));
  if (used.length < MIN_FLOOR_MARKERS)
    return {
      findings: misplacedMarkers.map((observation) => tooFewInPlace(model, observation, alternatives)),
    };
  return {
    calibration: { model, ids: used.map(({ place }) => place.id), error },
    findings: [
      ...misplacedMarkers.map((observation) => leftOutFinding(model, observation)),
      ...used.flatMap((observation) => turned(model, observation)),
      ...unseenFloor(observations, camera),
      ...wrongSizes(model, observations, camera),
      ...height,
    ],
  };
}

export function leftOutFinding(model: CameraModel, observation: FloorObservation): Finding {
  return {
    kind: 'misplaced',
    message: `${describeMisplacement(model, observation)} Until then it is left out.`,
  };
}

/** Whether a marker that measures `seen` in these corners cannot have been printed at `size`. */
export function isWrongSize(seen: Metres, size: Metres, corners: Quad): boolean {
  return Math.abs(seen / size - 1) > Math.max(WRONG_SIZE.share, WRONG_SIZE.pixels / mean(sidesOf(corners)));
}

/** Backward elimination: repeatedly drop the marker whose removal improves the fit most, while that is significant. */
function findMisplaced(given: FloorProblem): { misplaced: number[]; alternatives: number[]; fit: FloorFit } {
  // A wrong height must not be blamed on a marker.
  const problem = { ...given, freeHeight: true };
  let [suspects, alternatives]: number[][] = [[], []];
  let fit = fitFloor(problem);
  while (suspects.length < MAX_MISPLACED) {
    const rest = given.observations.filter(({ place }) => !suspects.includes(place.id));
    if (rest.length < MIN_FLOOR_MARKERS || rest.every((one) => offsetOf(fit.model, one) < WELL_PLACED)) break;
    const [best, ...others] = rest
      .map(({ place: { id } }) => ({ id, ...fitFloor({ ...problem, misplaced: [...suspects, id] }) }))
      .sort((a, b) => a.chiSquared - b.chiSquared);
    if (fit.chiSquared - best.chiSquared < SIGNIFICANT_CHI_SQUARED) break;
    alternatives = others
      .filter(({ chiSquared }) => chiSquared - best.chiSquared < AMBIGUOUS_CHI_SQUARED)
      .map(({ id }) => id);
    [suspects, fit] = [[...suspects, best.id], best];
  }
  const misplaced = given.observations
    .filter((one) => suspects.includes(one.place.id) && offsetOf(fit.model, one) > MISPLACED)
    .map(({ place }) => place.id);
  return { misplaced, alternatives, fit };
}

function offsetOf(model: CameraModel, { place, corners }: FloorObservation): Metres {
  return distance(projectToFloor(model, corners), place);
}

/**
 * The sign of the cross-covariance's determinant gives the handedness. A picture's y runs down, so it should be
 * negative.
 */
function isMirrorImage(observations: readonly FloorObservation[]): boolean {
  const [places, seen] = [
    observations.map(({ place }) => place),
    observations.map(({ corners }) => centreOf(corners)),
  ].map((points) => {
    const middle = centreOf(points);
    return points.map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
  });
  const moment = (of: 'x' | 'y', by: 'x' | 'y'): number =>
    sum(places.map((place, at) => place[of] * seen[at][by]));
  return moment('x', 'x') * moment('y', 'y') > moment('x', 'y') * moment('y', 'x');
}

const LAID_MIRRORED: Finding = {
  kind: 'mirrored',
  message:
    "The floor markers lie as the mirror image of the rig file's places. Seen from above, y is a quarter turn " +
    'anticlockwise from x. Lay them as the plan of "twinrig markers" shows.',
};

const NO_FIT: Finding = {
  kind: 'no fit',
  message:
    "The floor markers do not fit the rig file's places, and more than one seems misplaced. Check each marker's " +
    'number, x and y against the plan of "twinrig markers".',
};

function tooFew(observations: readonly FloorObservation[], { floorMarkers: { places } }: Camera): Finding {
  const missing = places.filter((place) => !observations.some((seen) => seen.place.id === place.id));
  return {
    kind: 'no floor',
    message:
      `The camera needs ${MIN_FLOOR_MARKERS} floor markers, and sees ${observations.length}. Bring ` +
      `${markersCalled(missing.map(({ id }) => id))} into the picture, uncovered and well lit.`,
  };
}

/** A fit is unreliable far from the markers that it was made from. */
function unseenFloor(observations: readonly FloorObservation[], camera: Camera): Finding[] {
  const { minX, minY, maxX, maxY } = floorSpan(camera);
  const reach = FAR_SHARE * norm(maxX - minX, maxY - minY);
  const far = camera.floorMarkers.places.filter((one) =>
    observations.every(({ place }) => distance(place, one) > reach),
  );
  if (far.length === 0) return [];
  const message = `The camera does not see floor ${markersCalled(far.map(({ id }) => id))}, so poses on that part of the floor may be wrong. Bring all of it into the picture.`;
  return [{ kind: 'unseen', message }];
}

function tooFewInPlace(
  model: CameraModel,
  observation: FloorObservation,
  alternatives: readonly number[],
): Finding {
  const doubt = alternatives.length > 0 ? ` If it is right, check ${markersCalled(alternatives)}.` : '';
  return {
    kind: 'no fit',
    message: `${describeMisplacement(model, observation)}${doubt} Too few are left to do without it.`,
  };
}

function describeMisplacement(model: CameraModel, { place, corners }: FloorObservation): string {
  const seen = projectToFloor(model, corners);
  return (
    `Floor marker ${place.id} is misplaced by ${millimetres(distance(seen, place), 0)}: it lies at x ${millimetres(seen.x, 0)}, ` +
    `y ${millimetres(seen.y, 0)}. Move it to x ${millimetres(place.x, 0)}, y ${millimetres(place.y, 0)}, or correct the rig file.`
  );
}

function turned(model: CameraModel, { place, corners }: FloorObservation): Finding[] {
  const by = wrapAngle(projectToFloor(model, corners).heading - place.heading);
  if (Math.abs(by) < MAX_HEADING_ERROR) return [];
  const back = `${Math.round(Math.abs(by) / DEGREE)}° ${by > 0 ? 'clockwise' : 'anticlockwise'}`;
  return [
    { kind: 'turned', message: `Floor marker ${place.id} is not at its stated heading. Turn it ${back}.` },
  ];
}

function wrongSizes(
  model: CameraModel,
  observations: readonly FloorObservation[],
  { floorMarkers: { size } }: Camera,
): Finding[] {
  const measured = observations.map(({ place, corners }) => ({
    id: place.id,
    corners,
    seen: projectToFloor(model, corners).size,
  }));
  const wrong = measured.filter(({ seen, corners }) => isWrongSize(seen, size, corners));
  const fix = 'at 100%, and check the ruler on the page';
  if (wrong.length <= observations.length / 2)
    return wrong.map(({ id, seen }) => ({
      kind: 'size',
      message: `Floor marker ${id} is the wrong size: ${millimetres(seen, 0)}, not ${millimetres(size, 0)}. Print it ${fix}.`,
    }));
  const usual = median(wrong.map(({ seen }) => seen));
  const message =
    `The floor markers are the wrong size: ${millimetres(usual, 0)}, not ${millimetres(size, 0)}. Print them ${fix}. ` +
    'If their size is right, then their spacing is wrong, and so is every pose: measure it again.';
  return [{ kind: 'size', message }];
}

/** Refits with the height free, to check the rig file's. Only a tilted camera makes the height observable. */
function wrongHeight(atGivenHeight: FloorFit, problem: FloorProblem): Finding[] {
  const free = fitFloor({ ...problem, freeHeight: true });
  const [seen, given] = [free.model.parameters.height, problem.camera.height];
  if (
    atGivenHeight.chiSquared - free.chiSquared < SIGNIFICANT_CHI_SQUARED ||
    Math.abs(seen / given - 1) < WRONG_HEIGHT_SHARE
  )
    return [];
  const message = `The camera seems to be ${seen.toFixed(1)} m above the floor, not ${given.toFixed(1)} m. Measure its height again.`;
  return [{ kind: 'height', message }];
}
