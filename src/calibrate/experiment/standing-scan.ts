// Scan-to-scan matching between two places where the robot stood still.

import { poseWithStdDev, positionStdDev, update } from '../../control/estimation/ekf.js';
import { inlierRatio, matchScan } from '../../control/estimation/scan-match.js';
import { RANGE_NOISE, Surfaces } from '../../control/estimation/surfaces.js';
import type { Beam } from '../../control/estimation/sweep.js';
import { squaredDistanceToFace } from '../../core/face.js';
import { faceBetween } from '../../core/floor-plan.js';
import { clamp, distance, ORIGIN, type Point, type Pose, TURN, wrapAngle } from '../../core/geometry.js';
import { mean } from '../../core/statistics.js';
import type { Metres, Radians } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { SetupError } from '../errors.js';

export const BINS = 120;
/** Neighbouring bins that are farther apart than this fraction of their range lie on different objects. */
const MAX_RANGE_JUMP = 0.25;
const FLATNESS_TOLERANCE: Metres = 0.01;
const MATCH_REACH: Metres = 0.25;
const SEARCH_WINDOW = { position: 0.05, heading: 0.05 };
/** Offsets from the expected heading, smallest first, since a room may look the same from another heading. */
const HEADINGS_TO_TRY: readonly Radians[] = Array.from(
  { length: 31 },
  (_, at) => 0.15 * Math.ceil(at / 2) * (at % 2 === 0 ? -1 : 1),
);
/** At a larger offset than this, only a good fit is accepted. */
const LIKELY_TURN_ERROR: Radians = 0.65;
/**
 * A good fit has this inlier ratio, or this share of the earlier scan's ratio against itself if that is less. Among
 * furniture, much of a scan lies on no flat surface.
 */
const GOOD_FIT = { ratio: 0.75, share: 0.85 };
const MIN_FIT = 0.3;
const MAX_POSITION_STD_DEV: Metres = 0.01;

/**
 * Averages the beams of several revolutions into one point per angular bin, anticlockwise. Beams far from a bin's
 * median range are left out.
 */
export function averageScan(beams: readonly Beam[]): Point[] {
  const bins = Array.from({ length: BINS }, (): Beam[] => []);
  for (const beam of beams)
    bins[Math.floor((Math.atan2(beam.y, beam.x) / TURN + 0.5) * BINS) % BINS].push(beam);
  return bins
    .filter(({ length }) => length > 1)
    .map((bin) => {
      const middle = bin.toSorted((a, b) => a.range - b.range)[bin.length >> 1].range;
      const inliers = bin.filter(({ range }) => Math.abs(range - middle) < 4 * RANGE_NOISE + 0.05 * middle);
      return { x: mean(inliers.map(({ x }) => x)), y: mean(inliers.map(({ y }) => y)) };
    });
}

function surfacesOf(scan: readonly Point[]): Surfaces {
  const around = (at: number): Point => scan[(at + scan.length) % scan.length];
  // A chord across a corner lies inside the room, and would shorten every move towards it.
  const isFlat = (at: number): boolean =>
    squaredDistanceToFace(around(at).x, around(at).y, faceBetween(around(at - 1), around(at + 1))) <
    FLATNESS_TOLERANCE ** 2;
  const faces = scan.flatMap((from, at) => {
    const to = around(at + 1);
    const joined =
      distance(from, to) < MAX_RANGE_JUMP * distance(from, ORIGIN) && isFlat(at) && isFlat(at + 1);
    return joined ? [faceBetween(from, to)] : [];
  });
  if (faces.length === 0)
    throw new SetupError('Its lidar sees no surfaces. Stand it in a room, or among boxes.');
  return new Surfaces(new Walls(faces), MATCH_REACH);
}

/**
 * The pose of `beams` in the frame of an earlier `scan`. Undefined if they match badly, or leave a direction
 * unconstrained, as in a bare corridor.
 */
export function locate(beams: readonly Beam[], scan: readonly Point[], expected: Pose): Pose | undefined {
  const surfaces = surfacesOf(scan);
  const own = scan.map((point) => ({ ...point, range: distance(point, ORIGIN), sensorX: 0, sensorY: 0 }));
  const good = clamp(GOOD_FIT.share * inlierRatio(ORIGIN, own, surfaces), MIN_FIT, GOOD_FIT.ratio);
  let best: { pose: Pose; fit: number } | undefined;
  for (const turn of HEADINGS_TO_TRY) {
    const guess = { ...expected, heading: wrapAngle(expected.heading + turn) };
    const prior = poseWithStdDev(guess, 1, 1);
    const { pose, measurement } = matchScan(prior, guess, SEARCH_WINDOW, beams, surfaces);
    if (positionStdDev(update(prior, measurement)) > MAX_POSITION_STD_DEV) continue;
    const fit = inlierRatio(pose, beams, surfaces);
    const minFit = Math.abs(turn) > LIKELY_TURN_ERROR ? good : MIN_FIT;
    if (fit > Math.max(minFit, best?.fit ?? 0)) best = { pose, fit };
    if (fit > good) break;
  }
  return best?.pose;
}
