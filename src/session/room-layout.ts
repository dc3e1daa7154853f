import { resolve } from 'node:path';
import { isBundled } from '../config/load.js';
import type { Rig, RigRobot } from '../config/rig.js';
import { wallMarginOf } from '../control/map-error.js';
import { InputError } from '../core/errors.js';
import type { BySeat } from '../core/game.js';
import { clamp, compose, ORIGIN, type Pose, relative } from '../core/geometry.js';
import { quote } from '../files/user-file.js';
import { floorWorld, middleOf } from '../games/maze/floor-world.js';
import { largestClearFloor } from '../maps/clear-floor.js';
import { type Room, readRoom } from '../maps/room.js';
import { cameraFloorOf, needsCamera } from './camera-floor.js';
import type { Layout, Placed } from './layout.js';
import { readStarts } from './start-flags.js';
import { placeRobots } from './starts.js';

/** The rig's room. With a camera and no room file, it is the rectangle that the floor markers span. */
export function roomFor(rig: Rig): Room | undefined {
  if (rig.room !== undefined) return readRoom(rig.room);
  return needsCamera(rig) ? cameraFloorOf(rig) : undefined;
}

/** The rig in the room that a flag names, in place of its own. */
export function inRoom(rig: Rig, room: string | undefined): Rig {
  if (room === undefined) return rig;
  const keepsTwinRoom = rig.room === undefined || resolve(room) === rig.room;
  // Starts that were written for an arena, as a bundled rig's are, mean nothing in a room.
  const keepsStarts = rig.room !== undefined || (rig.arena === undefined && !isBundled(rig.path));
  return {
    ...rig,
    room,
    twinRoom: keepsTwinRoom ? rig.twinRoom : undefined,
    robots: keepsStarts ? rig.robots : rig.robots.map((entry) => ({ ...entry, start: undefined })),
  };
}

/**
 * Places robots in a room, in its frame. Starts come from `texts`, the rig file or the room's file. A twin with none
 * goes on its `usual` place, or else in one of two opposite corners.
 */
export function layOutRoom(
  rig: Rig,
  room: Room,
  texts: readonly string[] | undefined,
  seated: BySeat<RigRobot> = rig.robots,
  usual?: readonly Pose[],
): Layout {
  const truth = rig.twinRoom === undefined || rig.twinRoom === room.path ? room : readRoom(rig.twinRoom);
  const { plan, walls, path } = truth;
  // A room's file has a start for the cat, and one for the rat.
  const marks = seated.map((entry) => {
    const named = ['cat', 'rat'].indexOf(entry?.id ?? '');
    return named < 0 && entry ? rig.robots.indexOf(entry) : named;
  });
  const isMarked = (seat: number): boolean => plan.starts[marks[seat]] !== undefined;
  let placed: Placed[];
  try {
    const given = readStarts(texts, rig);
    // Finding corners samples the whole room, and refuses one that is too small for two robots. So it is done only on demand.
    let corners: Pose[] | undefined;
    const starts = seated.map((entry, seat) => {
      if (!entry) return ORIGIN;
      const start = given.get(entry) ?? entry.start ?? (isMarked(seat) ? undefined : usual?.[seat]);
      if (start) return start;
      corners ??= cornerStarts(truth, rig);
      return corners[clamp(marks[seat], 0, 1)];
    });
    placed = placeRobots(rig, seated, { starts, walls }, texts).map((one) => ({
      ...one,
      stated: one.stated || isMarked(seated.indexOf(one.entry)),
    }));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
  checkFindable(placed, room);
  return { placed, walls, exact: rig.twinRoom !== undefined };
}

function checkFindable(placed: readonly Placed[], room: Room): void {
  const lost = placed.find(
    ({ entry: { twin, model }, stated }) => !(twin || stated || model.lidar || model.marker),
  );
  if (lost)
    throw new InputError(
      `Robot ${quote(lost.entry.id)} has no lidar and no tracker, so it cannot find itself in ${room.path}. ` +
        `Say where it stands with --start ${lost.entry.id}=X,Y,HEADING, or with "start" in the rig file.`,
    );
}

/** Where a person would put robots down: in a row, across the middle of the clear floor. */
export function inARow({ walls }: Room, count: number): Pose[] {
  const { centre, width } = largestClearFloor(walls, 1);
  return Array.from({ length: count }, (_, index) =>
    compose(centre, { x: width * ((index + 0.5) / count - 0.5), y: 0, heading: 0 }),
  );
}

/** The file's own starts, or else places in opposite corners. */
function cornerStarts({ plan }: Room, { robots }: Rig): Pose[] {
  const radius = Math.max(
    ...robots.map(({ model }) => model.radius + model.limits.clearance + wallMarginOf(model)),
  );
  const middle = { ...middleOf(plan), heading: 0 };
  return floorWorld(plan, 1, radius, () => undefined).starts.map((start) => compose(middle, start));
}

/** A rig and its layout as seen from `frame`, a pose in their room. */
export function seenFrom(frame: Pose, rig: Rig, layout: Layout): { rig: Rig; layout: Layout } {
  const { tracker, obstacles } = rig;
  return {
    rig: {
      ...rig,
      tracker: tracker && { ...tracker, origin: relative(frame, tracker.origin) },
      obstacles: obstacles?.map((obstacle) => {
        const { x, y } = relative(frame, { ...obstacle, heading: 0 });
        return { ...obstacle, x, y };
      }),
    },
    layout: {
      ...layout,
      placed: layout.placed.map((one) => ({ ...one, start: relative(frame, one.start) })),
      walls: layout.walls.seenFrom(frame),
    },
  };
}
