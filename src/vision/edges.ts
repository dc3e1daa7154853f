// Corners to a fraction of a pixel: a line is fitted to each side's edge, and the lines are crossed, as AprilTag does.
import { clamp, distance, type Point } from '../core/geometry.js';
import { mean, median, sum } from '../core/statistics.js';
import { greyAt, type Picture } from './picture.js';
import { type Quad, sidesOf } from './quad.js';

const MOST_PROFILES = 16;
/** Blur rounds the corners, so this share of each end of a side is left out. */
const CORNER_SHARE = 0.12;
/** In pixels. */
const PROFILE_STEP = 0.5;
const REACH = { least: 1.5, most: 5 };
const LEAST_OUTLIER = 0.3;

export interface Outline {
  readonly corners: Quad;
  /** Grey levels between its black border and the paper. */
  readonly contrast: number;
  /** In pixels: over how many the grey changes from the one to the other. */
  readonly edgeWidth: number;
}

/** What one line of pixels across a side shows. */
interface Crossing {
  /** From 0 at the side's start to 1 at its end. */
  readonly along: number;
  /** Of the edge, outwards from the side, in pixels. */
  readonly offset: number;
  readonly contrast: number;
  readonly width: number;
}

/** `cells` is how many a side has, with the border. The second pass centres each profile on its edge. */
export function refineOutline(picture: Picture, rough: Quad, cells: number): Outline {
  const reach = clamp(Math.min(...sidesOf(rough)) / cells / 2, REACH.least, REACH.most);
  return refineOnce(picture, refineOnce(picture, rough, reach).corners, reach);
}

function refineOnce(picture: Picture, quad: Quad, reach: number): Outline {
  const sides = quad.map((from, at) => traceSide(picture, from, quad[(at + 1) % 4], reach));
  const corners = quad.map((rough, at) => {
    const corner = intersection(sides[(at + 3) % 4].line, sides[at].line);
    return distance(corner, rough) < 2 * reach ? corner : rough;
  });
  const crossings = sides.flatMap((side) => side.crossings);
  return {
    corners,
    contrast: median(crossings.map(({ contrast }) => contrast)),
    edgeWidth: median(crossings.map(({ width }) => width)),
  };
}

function traceSide(
  picture: Picture,
  from: Point,
  to: Point,
  reach: number,
): { line: Point[]; crossings: Crossing[] } {
  const length = distance(from, to);
  const outwards = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const pointAt = (along: number, offset: number): Point => ({
    x: from.x + along * (to.x - from.x) + offset * outwards.x,
    y: from.y + along * (to.y - from.y) + offset * outwards.y,
  });
  const count = clamp(Math.round(length / 2), 4, MOST_PROFILES);
  const crossings: Crossing[] = [];
  for (let index = 0; index < count; index++) {
    const along = CORNER_SHARE + ((1 - 2 * CORNER_SHARE) * index) / (count - 1);
    crossings.push(cross(picture, pointAt(along, 0), outwards, reach, along));
  }
  const first = fitLine(crossings);
  const misses = crossings.map(({ along, offset }) => Math.abs(offset - first(along)));
  const limit = Math.max(LEAST_OUTLIER, 3 * median(misses));
  const offsetAt = fitLine(crossings.filter((_, at) => misses[at] <= limit));
  return { line: [0, 1].map((along) => pointAt(along, offsetAt(along))), crossings };
}

/** The edge is at the centroid of the squared rise in grey. */
function cross(picture: Picture, { x, y }: Point, outwards: Point, reach: number, along: number): Crossing {
  const steps = Math.round(reach / PROFILE_STEP);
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

function fitLine(crossings: readonly Crossing[]): (along: number) => number {
  const middle = mean(crossings.map(({ along }) => along));
  const level = mean(crossings.map(({ offset }) => offset));
  const slope =
    sum(crossings.map(({ along, offset }) => (along - middle) * offset)) /
    sum(crossings.map(({ along }) => (along - middle) ** 2));
  return (along) => level + slope * (along - middle);
}

function intersection([a, b]: readonly Point[], [c, d]: readonly Point[]): Point {
  const share =
    ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) /
    ((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}
