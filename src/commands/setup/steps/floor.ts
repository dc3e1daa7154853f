import { basename } from 'node:path';
import { floorSpan } from '../../../config/camera.js';
import type { Rig } from '../../../config/rig.js';
import { InputError } from '../../../core/errors.js';
import type { Box } from '../../../core/face.js';
import { cornersOf, facesOf } from '../../../core/floor-plan.js';
import { compose, ORIGIN, relative } from '../../../core/geometry.js';
import { writeAtomically } from '../../../files/atomic-write.js';
import { wallListText } from '../../../maps/wall-list.js';
import type { RoomSize } from '../../../twin/furnished-room.js';
import type { SetupContext } from '../context.js';
import { FLOOR_SIZE_HELP, readFloorSize } from '../floor-size.js';
import type { Step } from '../step.js';
import { trackedPoses } from '../surroundings.js';

/** A tracker sees no furniture, so its room is a rectangle that a person has cleared. */
export const floor: Step = {
  title: 'The floor',
  applies: (_, { tracker, robots }) => tracker !== undefined && !robots.some(({ lidar }) => lidar),

  async run(setup, { twin }) {
    const { rig, options } = setup;
    if (rig.room !== undefined && !options.floorSize)
      return `The room is ${basename(rig.room)}, as the rig file says.`;
    const { minX, minY, maxX, maxY } = await clearFloorOf(setup, rig);
    const origin = rig.tracker?.origin ?? ORIGIN;
    const corners = cornersOf({ minX, minY, maxX, maxY }).map((corner) =>
      compose(origin, { ...corner, heading: 0 }),
    );
    const span = `x ${minX.toFixed(2)} to ${maxX.toFixed(2)} m and y ${minY.toFixed(2)} to ${maxY.toFixed(2)} m`;
    const file = setup.fileFor('room.yaml');
    writeAtomically(
      file,
      wallListText({ floor: facesOf(corners, 'inside'), solids: [], lengths: [], starts: [] }),
    );

    const [given] = setup.edit({ at: ['room'], value: basename(file) });
    if (twin && given !== undefined && given !== basename(file) && rig.twinRoom === undefined)
      setup.edit({ at: ['twinRoom'], value: given });
    for (const [index, pose] of (await trackedPoses(setup, setup.rig)).entries()) {
      const { x, y } = relative(origin, pose);
      if (x > minX && x < maxX && y > minY && y < maxY) continue;
      setup.edit({ at: ['room'], value: given });
      throw new InputError(
        `The tracker sees robot "${rig.robots[index].id}" at x ${x.toFixed(2)} m, y ${y.toFixed(2)} m, off a floor that spans ${span}. ` +
          'Stand it on that floor. If the floor lies elsewhere, name a list of its walls as "room", and leave out --floor-size.',
      );
    }
    return `${basename(file)} is a clear floor that spans ${span}, as the tracker measures.`;
  },
};

/** The clear floor in the tracker's frame, centred on its origin or on a camera's floor markers. */
async function clearFloorOf(
  { dialogue, options, path }: SetupContext,
  { tracker, robots }: Rig,
): Promise<Box> {
  const marked = tracker?.camera && floorSpan(tracker.camera);
  if (marked && !options.floorSize) return marked;
  if (!dialogue.attended && !options.floorSize && !robots[0].twin)
    throw new InputError(
      `${path}: A tracker cannot see the room. Say how much floor is clear, such as --floor-size 3x4m.`,
    );
  const { width, height }: RoomSize =
    options.floorSize ??
    (await dialogue.ask(
      "How much floor is clear, along x and y, with the tracker's origin in its middle?",
      readFloorSize,
      {
        defaultAnswer: '3x4m',
        expected: FLOOR_SIZE_HELP,
      },
    ));
  if (!marked) return { minX: -width / 2, minY: -height / 2, maxX: width / 2, maxY: height / 2 };
  // A camera is not sure to see beyond its floor markers.
  const [x, y] = [marked.maxX - marked.minX - width, marked.maxY - marked.minY - height].map((spare) =>
    Math.max(0, spare / 2),
  );
  return { minX: marked.minX + x, minY: marked.minY + y, maxX: marked.maxX - x, maxY: marked.maxY - y };
}
