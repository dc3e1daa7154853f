import { millimetres } from '../../core/format.js';
import { DEGREE, type Pose } from '../../core/geometry.js';

/** A pose in a rig file's notation, with units. */
export function writtenPose({ x, y, heading }: Pose): Record<keyof Pose, string> {
  return { x: millimetres(x), y: millimetres(y), heading: `${(heading / DEGREE).toFixed(2)} deg` };
}
