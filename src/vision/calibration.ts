// Calibrates a camera by the floor's markers, and says what about them does not agree with the rig file.
import { type Camera, floorSpan, MIN_FLOOR_MARKERS } from '../config/camera.js';
import { millimetres } from '../core/format.js';
import { DEGREE, distance, norm, wrapAngle } from '../core/geometry.js';
import { mean, median, rms, sum } from '../core/statistics.js';
import type { Metres } from '../core/units.js';
import type { CameraModel } from './camera-model.js';
import { type Finding, markersCalled } from './findings.js';
import { type FloorFit, type FloorProblem, fitFloor, type Sighting, squareSeen } from './floor-fit.js';
import type { Size } from './picture.js';
import { centreOf, type Quad, sidesOf } from './quad.js';

/** A fall in χ² that chance does not bring, and one too small to choose between two explanations. */
const SIGNIFICANT = 16;
const UNDECIDED = 4;
/** No marker is looked for as misplaced while all are this near their places. */
const WELL_PLACED: Metres = 0.002;
const MISPLACED: Metres = 0.015;
const MOST_MISPLACED = 3;
const WORST_FIT: Metres = 0.01;
/** Of the floor's diagonal. */
const FAR_SHARE = 0.45;
const TURNED = 10 * DEGREE;
const WRONG_HEIGHT_SHARE = 0.1;
/** Glare and blur move each edge by a part of a pixel, so a small marker's size is less sure. */
const WRONG_SIZE = { share: 0.025, pixels: 1.3 };

export interface Calibration {
  readonly model: CameraModel;
  /** The floor markers that it rests on. */
  readonly ids: readonly number[];
  /** The RMS distance between where those are seen and their places. */
  readonly error: Metres;
}

/** Where there is no calibration, a finding says why. */
export function calibrate(
  sightings: readonly Sighting[],
  camera: Camera,
  size: Size,
): { calibration?: Calibration; findings: Finding[] } {
  if (sightings.length < MIN_FLOOR_MARKERS) return { findings: [tooFew(sightings, camera)] };
  if (isMirrorImage(sightings)) return { findings: [LAID_MIRRORED] };
  const { misplaced, alternatives, fit: found } = findMisplaced({ sightings, camera, size });
  const problem = { sightings, camera, size, misplaced, cornerStdDev: found.cornerStdDev };
  const taped = fitFloor(problem);
  const { model } = taped;
  const used = sightings.filter(({ place }) => !misplaced.includes(place.id));
  const error = rms(used.map((sighting) => offsetOf(model, sighting)));
  const height = wrongHeight(taped, problem);
  if (!(error < WORST_FIT)) return { findings: [NO_FIT, ...height] };

  const strays = sightings.filter((sighting) => !used.includes(sighting));
  if (used.length < MIN_FLOOR_MARKERS)
    return { findings: strays.map((stray) => tooFewInPlace(model, stray, alternatives)) };
  return {
    calibration: { model, ids: used.map(({ place }) => place.id), error },
    findings: [
      ...strays.map((stray) => leftOut(model, stray)),
      ...used.flatMap((sighting) => turned(model, sighting)),
      ...unseenPart(sightings, camera),
      ...wrongSizes(model, sightings, camera),
      ...height,
    ],
  };
}

export function leftOut(model: CameraModel, stray: Sighting): Finding {
  return { kind: 'misplaced', message: `${whereIs(model, stray)} Until then it is left out.` };
}

/** Whether a marker that measures `seen` in these corners cannot have been printed at `size`. */
export function isWrongSize(seen: Metres, size: Metres, corners: Quad): boolean {
  return Math.abs(seen / size - 1) > Math.max(WRONG_SIZE.share, WRONG_SIZE.pixels / mean(sidesOf(corners)));
}

/** Backward elimination: the marker without whose place the rest fit best is left out, for as long as that helps. */
function findMisplaced(given: FloorProblem): { misplaced: number[]; alternatives: number[]; fit: FloorFit } {
  // A wrong height must not be blamed on a marker.
  const problem = { ...given, doubtHeight: true };
  let [suspects, alternatives]: number[][] = [[], []];
  let fit = fitFloor(problem);
  while (suspects.length < MOST_MISPLACED) {
    const rest = given.sightings.filter(({ place }) => !suspects.includes(place.id));
    if (rest.length < MIN_FLOOR_MARKERS || rest.every((one) => offsetOf(fit.model, one) < WELL_PLACED)) break;
    const [best, ...others] = rest
      .map(({ place: { id } }) => ({ id, ...fitFloor({ ...problem, misplaced: [...suspects, id] }) }))
      .sort((a, b) => a.chiSquared - b.chiSquared);
    if (fit.chiSquared - best.chiSquared < SIGNIFICANT) break;
    alternatives = others
      .filter(({ chiSquared }) => chiSquared - best.chiSquared < UNDECIDED)
      .map(({ id }) => id);
    [suspects, fit] = [[...suspects, best.id], best];
  }
  const misplaced = given.sightings
    .filter((one) => suspects.includes(one.place.id) && offsetOf(fit.model, one) > MISPLACED)
    .map(({ place }) => place.id);
  return { misplaced, alternatives, fit };
}

function offsetOf(model: CameraModel, { place, corners }: Sighting): Metres {
  return distance(squareSeen(model, corners), place);
}

/** A picture's y runs down, so three places that turn anticlockwise are seen to turn the other way. */
function isMirrorImage(sightings: readonly Sighting[]): boolean {
  const [places, seen] = [
    sightings.map(({ place }) => place),
    sightings.map(({ corners }) => centreOf(corners)),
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

function tooFew(sightings: readonly Sighting[], { floorMarkers: { places } }: Camera): Finding {
  const missing = places.filter((place) => !sightings.some((seen) => seen.place.id === place.id));
  return {
    kind: 'no floor',
    message:
      `The camera needs ${MIN_FLOOR_MARKERS} floor markers, and sees ${sightings.length}. Bring ` +
      `${markersCalled(missing.map(({ id }) => id))} into the picture, uncovered and well lit.`,
  };
}

/** A fit says little of the floor far from the markers that it rests on. */
function unseenPart(sightings: readonly Sighting[], camera: Camera): Finding[] {
  const { minX, minY, maxX, maxY } = floorSpan(camera);
  const reach = FAR_SHARE * norm(maxX - minX, maxY - minY);
  const far = camera.floorMarkers.places.filter((one) =>
    sightings.every(({ place }) => distance(place, one) > reach),
  );
  if (far.length === 0) return [];
  const message = `The camera does not see floor ${markersCalled(far.map(({ id }) => id))}, so poses on that part of the floor may be wrong. Bring all of it into the picture.`;
  return [{ kind: 'unseen', message }];
}

function tooFewInPlace(model: CameraModel, stray: Sighting, alternatives: readonly number[]): Finding {
  const doubt = alternatives.length > 0 ? ` If it is right, check ${markersCalled(alternatives)}.` : '';
  return { kind: 'no fit', message: `${whereIs(model, stray)}${doubt} Too few are left to do without it.` };
}

function whereIs(model: CameraModel, { place, corners }: Sighting): string {
  const seen = squareSeen(model, corners);
  return (
    `Floor marker ${place.id} is misplaced by ${millimetres(distance(seen, place), 0)}: it lies at x ${millimetres(seen.x, 0)}, ` +
    `y ${millimetres(seen.y, 0)}. Move it to x ${millimetres(place.x, 0)}, y ${millimetres(place.y, 0)}, or mend the rig file.`
  );
}

function turned(model: CameraModel, { place, corners }: Sighting): Finding[] {
  const by = wrapAngle(squareSeen(model, corners).heading - place.heading);
  if (Math.abs(by) < TURNED) return [];
  const back = `${Math.round(Math.abs(by) / DEGREE)}° ${by > 0 ? 'clockwise' : 'anticlockwise'}`;
  return [{ kind: 'turned', message: `Floor marker ${place.id} lies askew. Turn it ${back}.` }];
}

function wrongSizes(
  model: CameraModel,
  sightings: readonly Sighting[],
  { floorMarkers: { size } }: Camera,
): Finding[] {
  const measured = sightings.map(({ place, corners }) => ({
    id: place.id,
    corners,
    seen: squareSeen(model, corners).size,
  }));
  const wrong = measured.filter(({ seen, corners }) => isWrongSize(seen, size, corners));
  const fix = 'at 100%, and check the ruler on the page';
  if (wrong.length <= sightings.length / 2)
    return wrong.map(({ id, seen }) => ({
      kind: 'size',
      message: `Floor marker ${id} is the wrong size: ${millimetres(seen, 0)}, not ${millimetres(size, 0)}. Print it ${fix}.`,
    }));
  const usual = median(wrong.map(({ seen }) => seen));
  const message =
    `The floor markers are the wrong size: ${millimetres(usual, 0)}, not ${millimetres(size, 0)}. Print them ${fix}. ` +
    'If they are right, then their spacing is not, and nor is any pose: tape it again.';
  return [{ kind: 'size', message }];
}

/** Only a tilted camera can tell. */
function wrongHeight(taped: FloorFit, problem: FloorProblem): Finding[] {
  const free = fitFloor({ ...problem, doubtHeight: true });
  const [seen, given] = [free.model.parameters.height, problem.camera.height];
  if (taped.chiSquared - free.chiSquared < SIGNIFICANT || Math.abs(seen / given - 1) < WRONG_HEIGHT_SHARE)
    return [];
  const message = `The camera seems to be ${seen.toFixed(1)} m above the floor, not ${given.toFixed(1)} m. Tape its height again.`;
  return [{ kind: 'height', message }];
}
