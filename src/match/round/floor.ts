import type { Rig, RigRobot } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { BySeat } from '../../core/game.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import type { Walls } from '../../core/walls.js';
import { largestClearFloor } from '../../maps/clear-floor.js';
import type { Room } from '../../maps/room.js';
import { inCameraView } from '../../session/camera-floor.js';
import type { Layout } from '../../session/layout.js';
import { layOutRoom, roomFor, seenFrom } from '../../session/room-layout.js';
import { placeRobots } from '../../session/starts.js';
import type { GameInstance } from '../games/definition.js';
import { type Stage, scaleStage } from '../games/stage.js';
import { seatRobots } from './seating.js';

/**
 * Advice on a size uses this share of the clear floor, since that is measured on a grid and differs a little with the
 * shape.
 */
const FIT_MARGIN = 0.97;

type Staged = Pick<GameInstance, 'stage' | 'smaller'>;

/** A game's stage as it is laid out on the floor, with its robots. Lengths are in metres, in the arena's frame. */
export interface Floor {
  readonly rig: Rig;
  readonly stage: Stage;
  readonly seated: BySeat<RigRobot>;
  readonly layout: Layout;
  /**
   * Absent if the stage's walls are physically built. `origin` is the origin of the room's file, in the arena's frame.
   */
  readonly room?: { readonly walls: Walls; readonly landmarks: Walls; readonly origin: Pose };
}

export function layOutFloor(rig: Rig, instance: Staged, starts: readonly string[] | undefined): Floor {
  const stage = scaleStage(instance.stage(), rig.scale);
  const seated = seatRobots(rig, stage.seats);
  const room = roomFor(rig);
  if (!room)
    return {
      rig,
      stage,
      seated,
      layout: { placed: placeRobots(rig, seated, stage, starts), walls: stage.walls },
    };

  const arena = placeArena(rig, instance, room);
  const usual = stage.starts.map((start) => compose(arena, start));
  const layout = layOutRoom(rig, room, starts, seated, usual);
  return {
    ...seenFrom(arena, rig, layout),
    stage,
    seated,
    room: {
      walls: room.walls.seenFrom(arena),
      landmarks: room.landmarks.seenFrom(arena),
      origin: relative(arena, ORIGIN),
    },
  };
}

/** Where the arena's origin lies in the room, with the arena in the middle of the largest clear floor of its shape. */
export function placeArena(rig: Rig, instance: Staged, room: Room): Pose {
  const { scale, path } = rig;
  const { minX, minY, maxX, maxY } = instance.stage().walls.bounds;
  const [width, height] = [(maxX - minX) * scale, (maxY - minY) * scale];
  const floor = largestClearFloor(inCameraView(room.walls, rig), width / height);
  if (floor.width < width) {
    const size = (across: number, up: number): string => `${across.toFixed(2)} × ${up.toFixed(2)} m`;
    const share = (FIT_MARGIN * floor.width) / width;
    const smaller = instance.smaller?.(share);
    const advice = smaller
      ? `Play a smaller game with ${smaller}`
      : `Set "scale: ${Math.floor(share * scale * 10_000) / 10} mm" or less in ${path}`;
    throw new InputError(
      `${room.path}: The arena needs ${size(width, height)}, and the room's largest clear floor of that shape is ` +
        `${size(floor.width, floor.height)}. ${advice}, or clear more of the floor.`,
    );
  }
  return compose(floor.centre, {
    x: (-(minX + maxX) * scale) / 2,
    y: (-(minY + maxY) * scale) / 2,
    heading: 0,
  });
}
