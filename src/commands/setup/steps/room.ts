import { basename } from 'node:path';
import type { Edit } from '../../../config/edit-rig.js';
import type { Rig } from '../../../config/rig.js';
import { millimetres } from '../../../core/format.js';
import { type Point, type Pose, relative } from '../../../core/geometry.js';
import { facesSeenFrom } from '../../../core/walls.js';
import { writeAtomically } from '../../../files/atomic-write.js';
import { readArena } from '../../../maps/index.js';
import { readRoom } from '../../../maps/room.js';
import { writeRosMap } from '../../../maps/ros-map.js';
import { wallListText } from '../../../maps/wall-list.js';
import { mapRoom } from '../../map/drive.js';
import { sketchOf } from '../../map/output.js';
import type { Step } from '../step.js';
import { trackedPoses, twinLayout } from '../surroundings.js';
import { writtenPose } from '../written-pose.js';

export const room: Step = {
  title: 'The room',
  applies: (_, { robots }) => robots.some(({ lidar }) => lidar),

  async run(setup, { twin }) {
    const { dialogue, session, progress } = setup;
    const layout = twinLayout(setup);
    const { rig } = setup;
    if (
      !twin &&
      rig.room !== undefined &&
      !(await dialogue.confirm('The rig has a room. Map it again?', true))
    )
      return `The room is ${basename(rig.room)}, as the rig file says.`;
    const driver = rig.robots.findIndex(({ lidar }) => lidar);
    let tracked: Pose | undefined;
    const { map, path, robots, trueStart } = await mapRoom(rig, {
      ...session,
      starts: layout?.placed.map(({ entry, start }) => startText(entry.id, start)),
      onWarning: session.warn,
      onStart: async (notice) => {
        await dialogue.announce(notice);
        if (rig.tracker && !twin) tracked = (await trackedPoses(setup, rig))[driver];
      },
      onProgress: (share) => dialogue.progress('per cent', Math.floor(100 * share), 100),
    });
    const file = setup.fileFor('room.yaml');
    writeRosMap(file, map);
    progress.starts = robots.flatMap(({ id, pose }) => (pose ? startText(id, pose) : []));

    // The map has a frame of its own, so all that the rig file places is moved into it.
    const frame = trueStart ?? tracked;
    const starts = rig.robots.map((_, index): Edit => {
      const start = layout?.placed[index].start;
      return { at: ['robots', index, 'start'], value: start && frame && writtenPose(relative(frame, start)) };
    });
    setup.edit({ at: ['room'], value: basename(file) }, ...starts, ...(frame ? movedInto(frame, rig) : []));
    const truth = rig.twinRoom ?? rig.room;
    if (trueStart && truth !== undefined) {
      const moved = setup.fileFor('twin-room.yaml');
      writeMoved(truth, trueStart, moved);
      setup.edit({ at: ['twinRoom'], value: basename(moved) });
    }
    dialogue.say(sketchOf(map, path));
    return `${basename(file)} is its map.`;
  },
};

function startText(id: string, { x, y, heading }: Pose): string {
  return `${id}=${[x, y, heading].map((value) => value.toFixed(4))}`;
}

function movedInto(frame: Pose, { tracker, obstacles = [] }: Rig): Edit[] {
  return [
    ...(tracker ? [{ at: ['tracker', 'origin'], value: writtenPose(relative(frame, tracker.origin)) }] : []),
    ...obstacles.flatMap((obstacle, index) => {
      const place = relative(frame, { ...obstacle, heading: 0 });
      return (['x', 'y'] as const).map((axis) => ({
        at: ['obstacles', index, axis],
        value: millimetres(place[axis]),
      }));
    }),
  ];
}

/** Writes a copy of a room, with its coordinates transformed into `frame`. */
function writeMoved(source: string, frame: Pose, out: string): void {
  const file = readArena(source);
  if (file.kind === 'map') {
    writeRosMap(out, { ...file.map, origin: relative(frame, file.map.origin) });
    return;
  }
  const { floor, solids } = readRoom(source).plan;
  const moved = (point: Point): Point => relative(frame, { ...point, heading: 0 });
  const plan = { floor: facesSeenFrom(frame, floor), solids: solids.map((solid) => solid.map(moved)) };
  writeAtomically(out, wallListText({ ...plan, lengths: [], starts: [] }));
}
