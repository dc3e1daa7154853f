// A lidar's range scale, from a standing scan of a room whose walls were measured.

import type { Face } from '../../core/face.js';
import { nearestShare } from '../../core/face.js';
import { compose, distance, ORIGIN, type Point } from '../../core/geometry.js';
import { leastSquares } from '../../core/least-squares.js';
import { SetupError } from '../errors.js';
import { MAX_SCALE_ERROR, type RangeScale, SCALE_STD_DEV } from './range-scale.js';
import { lengthOf, nearestFace, poseInRoom, signedDistance, WALL_TOLERANCE } from './room-icp.js';

/**
 * Standard deviations of an averaged scan point, of each end of a wall as measured by hand, and of the lidar's range
 * offset.
 */
const STD_DEV = { point: 0.0015, wallEnd: 0.0075, offset: 0.01 };
/** A point is on a wall if it is within `WALL_TOLERANCE` of it, plus this fraction of its range. */
const RANGE_TOLERANCE = 0.02;
/** A point that is nearer to a corner than this fraction of its range may be an average of two walls. */
const CORNER_SHARE_OF_RANGE = 0.07;
const MIN_SHARE_ON_WALLS = 0.6;

/**
 * Fits the range scale, the range offset and the pose to a scan in the lidar's frame. The lidar may stand anywhere in
 * the room.
 */
export function scaleByRoom(scan: readonly Point[], faces: readonly Face[]): RangeScale {
  const pose = poseInRoom(faces, scan);
  const matches = scan.flatMap((point) => {
    const [at, range] = [compose(pose, { ...point, heading: 0 }), distance(point, ORIGIN)];
    const { face, gap } = nearestFace(at, faces);
    const share = nearestShare(at.x, at.y, face);
    const nearCorner = Math.min(share, 1 - share) * lengthOf(face) < CORNER_SHARE_OF_RANGE * range;
    return gap > WALL_TOLERANCE + RANGE_TOLERANCE * range ? [] : { point, range, face, share, nearCorner };
  });
  if (matches.length < MIN_SHARE_ON_WALLS * scan.length) throw notThisRoom();

  const used = matches.filter(({ nearCorner }) => !nearCorner);
  const visibleFaces = [...new Set(used.map(({ face }) => face))];
  // The error at each end of each wall is a nuisance parameter, so that the result's uncertainty includes it.
  const start = [1, 0, pose.x, pose.y, pose.heading, ...visibleFaces.flatMap(() => [0, 0])];
  const { values, errors } = leastSquares({
    start,
    sizes: start.map(() => 1),
    minStdDev: 1,
    residuals: ([ratio, offset, x, y, heading, ...ends]) => [
      used.map(({ point, range, face, share }) => {
        const stretch = (range - offset) / ratio / range;
        const at = compose({ x, y, heading }, { x: stretch * point.x, y: stretch * point.y, heading: 0 });
        const end = 2 * visibleFaces.indexOf(face);
        return (signedDistance(at, face) - (1 - share) * ends[end] - share * ends[end + 1]) / STD_DEV.point;
      }),
      [offset / STD_DEV.offset, ...ends.map((shift) => shift / STD_DEV.wallEnd)],
    ],
  });
  const [[ratio], [stdDev]] = [values, errors];
  if (!(Math.abs(ratio - 1) <= MAX_SCALE_ERROR && stdDev < SCALE_STD_DEV.lidar)) throw notThisRoom();
  return { ratio, stdDev, by: 'a known room' };
}

function notThisRoom(): SetupError {
  return new SetupError(
    "What its lidar sees does not fit the walls of --room. Check that file's lengths and unit, and that the lidar sees walls on opposite sides, or use --taped-run.",
  );
}
