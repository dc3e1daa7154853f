// A lidar's range scale, from a standing scan of a room whose walls were measured.

import type { Face } from '../../core/face.js';
import { nearestShare, squaredDistanceToFace } from '../../core/face.js';
import { compose, distance, norm, ORIGIN, type Point, type Pose, TURN } from '../../core/geometry.js';
import { leastSquares, linearFit } from '../../core/least-squares.js';
import { median } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { SetupError } from '../errors.js';
import { MAX_SCALE_ERROR, type RangeScale, SCALE_STD_DEV } from './range-scale.js';

/** Standard deviations: of an averaged point, of each end of a wall that was set out by hand, and of a range's offset. */
const STD_DEV = { point: 0.0015, wallEnd: 0.0075, offset: 0.01 };
const SEARCH = { places: 7, headings: 16, points: 30, iterations: 8 };
/** A point this near its wall, and a share of its range more, is on it. */
const ON_WALL = { near: 0.025, share: 0.02 };
/** A point this near a corner may be an average of two walls. */
const CORNER_SHARE_OF_RANGE = 0.07;
const MIN_SHARE_ON_WALLS = 0.6;

/** `ring` is in the lidar's frame. The lidar may stand anywhere in the room. */
export function scaleByRoom(ring: readonly Point[], faces: readonly Face[]): RangeScale {
  const pose = placeIn(faces, ring);
  const matches = ring.flatMap((point) => {
    const [at, range] = [compose(pose, { ...point, heading: 0 }), distance(point, ORIGIN)];
    const { face, gap } = nearestFace(at, faces);
    const share = nearestShare(at.x, at.y, face);
    const nearCorner = Math.min(share, 1 - share) * lengthOf(face) < CORNER_SHARE_OF_RANGE * range;
    return gap > ON_WALL.near + ON_WALL.share * range ? [] : { point, range, face, share, nearCorner };
  });
  if (matches.length < MIN_SHARE_ON_WALLS * ring.length) throw notThisRoom();

  const used = matches.filter(({ nearCorner }) => !nearCorner);
  const seen = [...new Set(used.map(({ face }) => face))];
  // Each end of each wall may be off its place, so that the result's uncertainty allows for that.
  const start = [1, 0, pose.x, pose.y, pose.heading, ...seen.flatMap(() => [0, 0])];
  const { values, errors } = leastSquares({
    start,
    sizes: start.map(() => 1),
    minStdDev: 1,
    residuals: ([ratio, offset, x, y, heading, ...ends]) => [
      used.map(({ point, range, face, share }) => {
        const stretch = (range - offset) / ratio / range;
        const at = compose({ x, y, heading }, { x: stretch * point.x, y: stretch * point.y, heading: 0 });
        const end = 2 * seen.indexOf(face);
        return (across(at, face) - (1 - share) * ends[end] - share * ends[end + 1]) / STD_DEV.point;
      }),
      [offset / STD_DEV.offset, ...ends.map((shift) => shift / STD_DEV.wallEnd)],
    ],
  });
  const [[ratio], [stdDev]] = [values, errors];
  if (!(Math.abs(ratio - 1) <= MAX_SCALE_ERROR && stdDev < SCALE_STD_DEV.lidar)) throw notThisRoom();
  return { ratio, stdDev, by: 'a known room' };
}

/** Point-to-line ICP from a grid of starts. Where a room is symmetric, any of its likenesses will do. */
function placeIn(faces: readonly Face[], ring: readonly Point[]): Pose {
  const { minX, minY, maxX, maxY } = new Walls(faces).bounds;
  const few = ring.filter((_, at) => at % Math.ceil(ring.length / SEARCH.points) === 0);
  const misfit = (pose: Pose): Metres =>
    few.reduce(
      (total, point) => total + Math.sqrt(nearestFace(compose(pose, { ...point, heading: 0 }), faces).gap),
      0,
    );
  const shares = Array.from({ length: SEARCH.places }, (_, at) => (at + 0.5) / SEARCH.places);
  const starts = shares.flatMap((u) =>
    shares.flatMap((v) =>
      Array.from({ length: SEARCH.headings }, (_, at) => {
        const pose = {
          x: minX + u * (maxX - minX),
          y: minY + v * (maxY - minY),
          heading: (TURN * at) / SEARCH.headings,
        };
        return { pose, cost: misfit(pose) };
      }),
    ),
  );
  const aligned = starts
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 2 * SEARCH.headings)
    .map(({ pose }) => align(pose, few, faces));
  return align(
    aligned.reduce((best, pose) => (misfit(pose) < misfit(best) ? pose : best)),
    ring,
    faces,
  );
}

function align(start: Pose, points: readonly Point[], faces: readonly Face[]): Pose {
  let pose = start;
  for (let iteration = 0; iteration < SEARCH.iterations; iteration++) {
    const matches = points.map((point) => {
      const at = compose(pose, { ...point, heading: 0 });
      return { at, ...nearestFace(at, faces) };
    });
    const gate = ON_WALL.near + 3 * median(matches.map(({ gap }) => gap));
    const near = matches.filter(({ gap }) => gap <= gate);
    const [x, y, turn] = linearFit(
      near.map(({ at, face }) => {
        const [nx, ny] = [(face.ay - face.by) / lengthOf(face), (face.bx - face.ax) / lengthOf(face)];
        return [nx, ny, ny * (at.x - pose.x) - nx * (at.y - pose.y)];
      }),
      near.map(({ at, face }) => -across(at, face)),
    );
    pose = { x: pose.x + x, y: pose.y + y, heading: pose.heading + turn };
  }
  return pose;
}

function nearestFace({ x, y }: Point, faces: readonly Face[]): { face: Face; gap: Metres } {
  const squares = faces.map((face) => squaredDistanceToFace(x, y, face));
  const least = Math.min(...squares);
  return { face: faces[squares.indexOf(least)], gap: Math.sqrt(least) };
}

/** Positive on the free side. */
function across({ x, y }: Point, face: Face): Metres {
  const { ax, ay, bx, by } = face;
  return ((x - ax) * (ay - by) + (y - ay) * (bx - ax)) / lengthOf(face);
}

function lengthOf({ ax, ay, bx, by }: Face): Metres {
  return norm(bx - ax, by - ay);
}

function notThisRoom(): SetupError {
  return new SetupError(
    "What its lidar sees does not fit the walls of --room. Check that file's lengths and unit, and that the lidar sees walls on opposite sides, or use --taped-run.",
  );
}
