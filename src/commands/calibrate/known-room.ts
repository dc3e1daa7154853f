import type { RigRobot } from '../../config/rig.js';
import { wallFaces } from '../../core/floor-plan.js';
import { Walls } from '../../core/walls.js';
import { fileError } from '../../files/user-file.js';
import { middleOf } from '../../games/maze/floor-world.js';
import { readArena } from '../../maps/index.js';
import type { Layout } from '../../session/layout.js';

/** The time to locate the robot in the room grows with the number of walls. */
const MAX_WALLS = 200;

/** The room of `--room`. A twin stands at its first start, or else in its middle. */
export function readKnownRoom(path: string, entry: RigRobot): Layout {
  const file = readArena(path);
  if (file.kind !== 'walls')
    throw fileError(
      path,
      'A maze file has no true size, and a ROS map has the scale of the lidar that made it. Give --room a list of walls that you measured, or use --taped-run.',
    );
  const { plan } = file;
  const faces = wallFaces(plan);
  if (faces.length > MAX_WALLS)
    throw fileError(
      path,
      `It has ${faces.length} walls, and --room takes ${MAX_WALLS}. Keep the long ones, or use --taped-run.`,
    );
  const { x, y } = plan.starts[0] ?? middleOf(plan);
  return {
    placed: [{ entry, start: { x, y, heading: plan.starts[0]?.heading ?? 0 } }],
    walls: new Walls(faces),
  };
}
