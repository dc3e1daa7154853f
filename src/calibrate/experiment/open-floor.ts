// Measures the free floor round a robot, and drives it to where there is more.

import type { RobotModel } from '../../config/model.js';
import { millimetres } from '../../core/format.js';
import { compose, distance, ORIGIN, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { SetupError } from '../errors.js';
import type { Manoeuvres } from './manoeuvres.js';
import { geometryOf, type ReferenceSensor } from './trial.js';

/** The clearance that the first moves need, even if each count is five times as long as the rig file says. */
const FIRST_MOVE_CLEARANCE: Metres = 0.12;
/** The longest move between two scans, since the robot is steering by a rough model. */
const MAX_HOP: Metres = 0.25;
const MAX_SCANS = 12;
/** The spacing of the candidate positions along each bearing. */
const STEP: Metres = 0.05;
const BEARINGS = 36;
/** With a larger heading error than this, the robot turns on the spot before it drives. */
const MAX_HEADING_ERROR: Radians = 0.35;
/** A path may lose this much clearance, which allows for a scan's noise. */
const CLEARANCE_TOLERANCE: Metres = 0.01;

/**
 * The distance from the robot's centre to the nearest obstacle. The lidar's heading may be wrong, so its whole offset
 * is subtracted.
 */
export function freeFloor(
  obstacles: readonly Point[] = [],
  model: RobotModel,
  { name }: ReferenceSensor,
): Metres {
  return clearanceAt(ORIGIN, obstacles) - distance(geometryOf(model, name).mount, ORIGIN);
}

/**
 * Starts the reference sensor, and returns the clearance round the footprint. Throws if it is too small for the first,
 * open-loop moves.
 */
export async function gapForFirstMoves(reference: ReferenceSensor, model: RobotModel): Promise<Metres> {
  const gap = freeFloor(await reference.begin(), model, reference) - model.radius;
  if (gap >= FIRST_MOVE_CLEARANCE) return gap;
  throw new SetupError(
    `It stands ${millimetres(Math.max(0, gap), 0)} from something, and its first moves need ${millimetres(FIRST_MOVE_CLEARANCE, 0)}. Stand it on open floor.`,
  );
}

/**
 * Hill-climbs on the distance to the nearest obstacle, until that reaches `wanted` or a local maximum. Returns the
 * final distance.
 */
export async function driveToOpenFloor(
  robot: Manoeuvres,
  reference: ReferenceSensor,
  wanted: Metres,
): Promise<Metres> {
  const { mount } = geometryOf(robot.model, reference.name);
  for (let scans = 1; ; scans++) {
    const seen = (await reference.begin()) ?? [];
    const obstacles = seen.map((point) => compose(mount, { ...point, heading: 0 }));
    const free = clearanceAt(ORIGIN, obstacles);
    if (free >= wanted || scans === MAX_SCANS) return free;
    const moves = Array.from({ length: BEARINGS }, (_, at) =>
      bestMoveAlong((at / BEARINGS - 0.5) * TURN, obstacles),
    );
    const best = moves.reduce((a, b) => (b.free > a.free ? b : a));
    if (best.free < free + STEP / 2) return free;

    // The robot drives backward if that needs the smaller turn.
    const halfTurns = Math.round(best.bearing / Math.PI);
    const headingError = best.bearing - halfTurns * Math.PI;
    const line = { ...ORIGIN, heading: headingError };
    robot.pose = ORIGIN;
    await robot.record(() =>
      Math.abs(headingError) > MAX_HEADING_ERROR
        ? robot.turnTo(headingError)
        : robot.driveAlong(line, (halfTurns === 0 ? 1 : -1) * best.length),
    );
  }
}

/** The point of greatest clearance along a bearing, within one hop and before the clearance starts to fall. */
function bestMoveAlong(
  bearing: Radians,
  obstacles: readonly Point[],
): { bearing: Radians; length: Metres; free: Metres } {
  let best = { bearing, length: 0, free: clearanceAt(ORIGIN, obstacles) };
  for (let length = STEP; length < MAX_HOP + STEP / 2; length += STEP) {
    const free = clearanceAt({ x: length * Math.cos(bearing), y: length * Math.sin(bearing) }, obstacles);
    if (free < best.free - CLEARANCE_TOLERANCE) break;
    if (free > best.free) best = { bearing, length, free };
  }
  return best;
}

function clearanceAt(from: Point, obstacles: readonly Point[]): Metres {
  return Math.min(...obstacles.map((point) => distance(point, from)));
}
