// The obstacles around a robot while set-up measures it, in a real room or a twin's.

import { filter, firstValueFrom, takeUntil } from 'rxjs';
import type { Rig, RigRobot } from '../../config/rig.js';
import { after } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import type { Pose } from '../../core/geometry.js';
import type { Seconds } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { writeAtomically } from '../../files/atomic-write.js';
import { readRoom } from '../../maps/room.js';
import { wallListText } from '../../maps/wall-list.js';
import { emptyRoom } from '../../session/empty-room.js';
import type { Layout } from '../../session/layout.js';
import { inARow, layOutRoom } from '../../session/room-layout.js';
import { RigSession } from '../../session/session.js';
import { drawRoom } from '../../twin/furnished-room.js';
import type { Surroundings } from '../calibrate/measure.js';
import { outlineAt } from '../calibrate/tracked-floor.js';
import type { SetupContext } from './context.js';

const TRACKER_TIMEOUT: Seconds = 5;

/** Places the rig's twins in their true room. If they have none, a furnished one is generated and saved. */
export function twinLayout(setup: SetupContext): Layout | undefined {
  const { rig, options } = setup;
  if (!rig.robots[0].twin) return undefined;
  const path = rig.twinRoom ?? rig.room;
  if (path === undefined) {
    const file = setup.fileFor('twin-room.yaml');
    writeAtomically(file, wallListText(drawRoom(options.seed, options.floorSize)));
    const starts = rig.robots.map((_, index) => ({ at: ['robots', index, 'start'] }));
    setup.edit({ at: ['twinRoom'], value: setup.progress.files['twin-room.yaml'] }, ...starts);
    return twinLayout(setup);
  }
  const room = readRoom(path);
  const row = inARow(room, rig.robots.length);
  return { ...layOutRoom({ ...rig, twinRoom: path }, room, undefined, rig.robots, row), exact: true };
}

/** The surroundings of one robot that is connected alone, while the others stay parked. */
export function surroundingsOf(setup: SetupContext, { id }: RigRobot): Surroundings {
  const all = twinLayout(setup);
  const { room } = setup.rig;
  // A twin that is not connected is not simulated, so its outline is added as walls.
  const others = (all?.placed ?? []).flatMap(({ entry, start }) =>
    entry.id === id ? [] : outlineAt(start, entry.model.radius),
  );
  const layout = all && {
    placed: all.placed.filter(({ entry }) => entry.id === id),
    walls: new Walls([...all.walls.faces, ...others]),
    exact: true,
  };
  return { layout, walls: [...(room === undefined ? [] : readRoom(room).walls.faces), ...others] };
}

/** Where the tracker sees each robot, on the map. Nothing is armed. */
export async function trackedPoses(setup: SetupContext, rig: Rig): Promise<Pose[]> {
  const session = await RigSession.open(rig, twinLayout(setup) ?? emptyRoom(rig.robots), setup.session);
  const poseOf = async ({ id }: RigRobot, index: number): Promise<Pose> => {
    const sample$ = session.robots[index].samples$.pipe(
      filter((sample) => sample.kind === 'pose'),
      takeUntil(after(session.clock, TRACKER_TIMEOUT)),
    );
    const sample = await firstValueFrom(sample$, { defaultValue: undefined });
    if (sample) return sample.pose;
    throw new HardwareError(
      `The tracker does not see robot "${id}". Stand it on the floor, with its marker in view.`,
    );
  };
  try {
    return await session.time.until(Promise.all(rig.robots.map(poseOf)));
  } finally {
    await session.disconnect();
  }
}
