// Subpixel corner refinement, as in AprilTag: fit a line to each side's edge, and intersect the lines.
import { clamp, distance, type Point } from '../core/geometry.js';
import { mean, median, sum } from '../core/statistics.js';
import { greyAt, type Picture } from './picture.js';
import { type Quad, sidesOf } from './quad.js';

const MAX_PROFILES = 16;
/** Blur rounds the corners, so this share of each end of a side is left out. */
const CORNER_SHARE = 0.12;
/** In pixels. */
const PROFILE_STEP = 0.5;
const PROFILE_HALF_LENGTH = { least: 1.5, most: 5 };
const MIN_OUTLIER_OFFSET = 0.3;

export interface Outline {
  readonly corners: Quad;
  /** Grey levels between its black border and the paper. */
  readonly contrast: number;
  /** The width in pixels of the transition from black to white, which measures blur. */
  readonly edgeWidth: number;
}

/** Where one intensity profile across a side finds the edge. */
interface EdgePoint {
  /** From 0 at the side's start to 1 at its end. */
  readonly along: number;
  /** The edge's distance outwards from the side, in pixels. */
  readonly offset: number;
  readonly contrast: number;
  readonly width: number;
}

/** `cells` is the number along a side, with the border. The second pass centres each profile on its edge. */
export function refineOutline(picture: Picture, rough: Quad, cells: number): Outline {
  const halfLength = clamp(
    Math.min(...sidesOf(rough)) / cells / 2,
    PROFILE_HALF_LENGTH.least,
    PROFILE_HALF_LENGTH.most,
  );
  return refineOnce(picture, refineOnce(picture, rough, halfLength).corners, halfLength);
}

function refineOnce(picture: Picture, quad: Quad, halfLength: number): Outline {
  const sides = quad.map((from, at) => traceSide(picture, from, quad[(at + 1) % 4], halfLength));
  const corners = quad.map((rough, at) => {
    const corner = intersection(sides[(at + 3) % 4].line, sides[at].line);
    return distance(corner, rough) < 2 * halfLength ? corner : rough;
  });
  const edgePoints = sides.flatMap((side) => side.edgePoints);
  return {
    corners,
    contrast: median(edgePoints.map(({ contrast }) => contrast)),
    edgeWidth: median(edgePoints.map(({ width }) => width)),
  };
}

function traceSide(
  picture: Picture,
  from: Point,
  to: Point,
  halfLength: number,
): { line: Point[]; edgePoints: EdgePoint[] } {
  const length = distance(from, to);
  const outwards = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const pointAt = (along: number, offset: number): Point => ({
    x: from.x + along * (to.x - from.x) + offset * outwards.x,
    y: from.y + along * (to.y - from.y) + offset * outwards.y,
  });
  const count = clamp(Math.round(length / 2), 4, MAX_PROFILES);
  const edgePoints: EdgePoint[] = [];
  for (let index = 0; index < count; index++) {
    const along = CORNER_SHARE + ((1 - 2 * CORNER_SHARE) * index) / (count - 1);
    edgePoints.push(findEdge(picture, pointAt(along, 0), outwards, halfLength, along));
  }
  const first = fitLine(edgePoints);
  const misses = edgePoints.map(({ along, offset }) => Math.abs(offset - first(along)));
  const limit = Math.max(MIN_OUTLIER_OFFSET, 3 * median(misses));
  const offsetAt = fitLine(edgePoints.filter((_, at) => misses[at] <= limit));
  return { line: [0, 1].map((along) => pointAt(along, offsetAt(along))), edgePoints };
}

/** The edge is at the centroid of the squared rise in grey. */
function findEdge(
  picture: Picture,
  { x, y }: Point,
  outwards: Point,
  halfLength: number,
  along: number,
): EdgePoint {
  const steps = Math.round(halfLength / PROFILE_STEP);
  let [weight, moment, steepest, contrast, before] = [1e-9, 0, 1e-9, 0, Infinity];
  for (let step = -steps; step <= steps; step++) {
    const offset = step * PROFILE_STEP;
    const grey = greyAt(picture, x + offset * outwards.x, y + offset * outwards.y);
    const rise = Math.max(0, grey - before);
    before = grey;
    weight += rise * rise;
    moment += rise * rise * (offset - PROFILE_STEP / 2);
    contrast += rise;
    steepest = Math.max(steepest, rise);
  }
  return { along, offset: moment / weight, contrast, width: (PROFILE_STEP * contrast) / steepest };
}

function fitLine(edgePoints: readonly EdgePoint[]): (along: number) => number {
  const middle = mean(edgePoints.map(({ along }) => along));
  const level = mean(edgePoints.map(({ offset }) => offset));
  const slope =
    sum(edgePoints.map(({ along, offset }) => (along - middle) * offset)) /
    sum(edgePoints.map(({ along }) => (along - middle) ** 2));
  return (along) => level + slope * (along - middle);
}

function intersection([a, b]: readonly Point[], [c, d]: readonly Point[]): Point {
  const share =
    ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) /
    ((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}
