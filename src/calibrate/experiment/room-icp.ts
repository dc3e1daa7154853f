// Finds where a scan was taken in a room of known walls, with no initial guess.

import type { Face } from '../../core/face.js';
import { squaredDistanceToFace } from '../../core/face.js';
import { compose, norm, type Point, type Pose, TURN } from '../../core/geometry.js';
import { linearFit } from '../../core/least-squares.js';
import { median, sum } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { boundsOf } from '../../core/walls.js';

const SEARCH = { places: 7, headings: 16, points: 30, iterations: 8 };
/** How far a point may be from a wall and still match it. */
export const WALL_TOLERANCE: Metres = 0.025;

/**
 * Point-to-line ICP from the best of a grid of starting poses. In a symmetric room, any of the equivalent poses will
 * do.
 */
export function poseInRoom(faces: readonly Face[], scan: readonly Point[]): Pose {
  const { minX, minY, maxX, maxY } = boundsOf(faces);
  const subsample = scan.filter((_, at) => at % Math.ceil(scan.length / SEARCH.points) === 0);
  const misfit = (pose: Pose): Metres =>
    sum(subsample.map((point) => Math.sqrt(nearestFace(compose(pose, { ...point, heading: 0 }), faces).gap)));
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
    .map(({ pose }) => refineByIcp(pose, subsample, faces));
  return refineByIcp(
    aligned.reduce((best, pose) => (misfit(pose) < misfit(best) ? pose : best)),
    scan,
    faces,
  );
}

function refineByIcp(start: Pose, points: readonly Point[], faces: readonly Face[]): Pose {
  let pose = start;
  for (let iteration = 0; iteration < SEARCH.iterations; iteration++) {
    const matches = points.map((point) => {
      const at = compose(pose, { ...point, heading: 0 });
      return { at, ...nearestFace(at, faces) };
    });
    const gate = WALL_TOLERANCE + 3 * median(matches.map(({ gap }) => gap));
    const near = matches.filter(({ gap }) => gap <= gate);
    const [x, y, turn] = linearFit(
      near.map(({ at, face }) => {
        const [nx, ny] = [(face.ay - face.by) / lengthOf(face), (face.bx - face.ax) / lengthOf(face)];
        return [nx, ny, ny * (at.x - pose.x) - nx * (at.y - pose.y)];
      }),
      near.map(({ at, face }) => -signedDistance(at, face)),
    );
    pose = { x: pose.x + x, y: pose.y + y, heading: pose.heading + turn };
  }
  return pose;
}

export function nearestFace({ x, y }: Point, faces: readonly Face[]): { face: Face; gap: Metres } {
  const squares = faces.map((face) => squaredDistanceToFace(x, y, face));
  const least = Math.min(...squares);
  return { face: faces[squares.indexOf(least)], gap: Math.sqrt(least) };
}

/** The distance from the face's line, which is positive on its free side. */
export function signedDistance({ x, y }: Point, face: Face): Metres {
  const { ax, ay, bx, by } = face;
  return ((x - ax) * (ay - by) + (y - ay) * (bx - ax)) / lengthOf(face);
}

export function lengthOf({ ax, ay, bx, by }: Face): Metres {
  return norm(bx - ax, by - ay);
}
