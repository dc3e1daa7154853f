// How much floor is free round a robot, and driving to where there is more.

import type { RobotModel } from '../../config/model.js';
import { millimetres } from '../../core/format.js';
import { compose, distance, ORIGIN, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { SetupError } from '../errors.js';
import type { Manoeuvres } from './manoeuvres.js';
import { layoutOf, type ReferenceSensor } from './trial.js';

/** The first moves stay within this, even if each count is five times as long as the rig file says. */
const FIRST_MOVES: Metres = 0.12;
/** The robot steers by rough figures, so it looks again after each turn and each hop. */
const HOP: Metres = 0.25;
const MAX_LOOKS = 12;
const STEP: Metres = 0.05;
const BEARINGS = 36;
const AIMED: Radians = 0.35;
/** A way may lead this much nearer to something, which is a scan's noise. */
const NOISE: Metres = 0.01;

/** From the robot's centre to the nearest obstacle. A lidar's heading may be wrong, so its offset counts against it. */
export function freeFloor(
  obstacles: readonly Point[] = [],
  model: RobotModel,
  { name }: ReferenceSensor,
): Metres {
  return nearest(ORIGIN, obstacles) - distance(layoutOf(model, name).mount, ORIGIN);
}

/** Begins the reference's measuring, and returns the gap round the footprint. Refuses one too narrow to move blindly in. */
export async function gapForFirstMoves(reference: ReferenceSensor, model: RobotModel): Promise<Metres> {
  const gap = freeFloor(await reference.begin(), model, reference) - model.radius;
  if (gap >= FIRST_MOVES) return gap;
  throw new SetupError(
    `It stands ${millimetres(Math.max(0, gap), 0)} from something, and its first moves need ${millimetres(FIRST_MOVES, 0)}. Stand it on open floor.`,
  );
}

/** Climbs the distance to the nearest obstacle, until that is `wanted` or no way raises it. Returns what it came to. */
export async function driveToOpenFloor(
  robot: Manoeuvres,
  reference: ReferenceSensor,
  wanted: Metres,
): Promise<Metres> {
  const { mount } = layoutOf(robot.model, reference.name);
  for (let looks = 1; ; looks++) {
    const seen = (await reference.begin()) ?? [];
    const obstacles = seen.map((point) => compose(mount, { ...point, heading: 0 }));
    const free = nearest(ORIGIN, obstacles);
    if (free >= wanted || looks === MAX_LOOKS) return free;
    const ways = Array.from({ length: BEARINGS }, (_, at) =>
      wayAlong((at / BEARINGS - 0.5) * TURN, obstacles),
    );
    const best = ways.reduce((a, b) => (b.free > a.free ? b : a));
    if (best.free < free + STEP / 2) return free;

    // It backs as readily as it drives forward.
    const halfTurns = Math.round(best.bearing / Math.PI);
    const off = best.bearing - halfTurns * Math.PI;
    const line = { ...ORIGIN, heading: off };
    robot.pose = ORIGIN;
    await robot.record(() =>
      Math.abs(off) > AIMED ? robot.turnTo(off) : robot.along(line, (halfTurns === 0 ? 1 : -1) * best.length),
    );
  }
}

/** As far along a bearing, within one hop, as nothing comes nearer. */
function wayAlong(
  bearing: Radians,
  obstacles: readonly Point[],
): { bearing: Radians; length: Metres; free: Metres } {
  let way = { bearing, length: 0, free: nearest(ORIGIN, obstacles) };
  for (let length = STEP; length < HOP + STEP / 2; length += STEP) {
    const free = nearest({ x: length * Math.cos(bearing), y: length * Math.sin(bearing) }, obstacles);
    if (free < way.free - NOISE) break;
    if (free > way.free) way = { bearing, length, free };
  }
  return way;
}

function nearest(from: Point, obstacles: readonly Point[]): Metres {
  return Math.min(...obstacles.map((point) => distance(point, from)));
}
