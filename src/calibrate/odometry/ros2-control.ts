import { stringify } from 'yaml';
import type { Geometry } from './leg.js';

const FILE_COMMENT = `# For a diff_drive_controller of any name: ROS 2 ignores parameters that stand under another name than the node's.
# Load this after your own parameter file, or copy the values into that.
`;

/** A parameter file for ros2_control. One robot matches any namespace, and each of several gets that of its id. */
export function ros2ControlParameters(robots: readonly (Geometry & { readonly id?: string })[]): string {
  const round = (value: number): number => Number(value.toPrecision(7));
  const nodes = robots.map(({ id, wheelDiameter: { left, right }, track }) => [
    id === undefined || robots.length === 1
      ? '/**'
      : `/${id.replaceAll('-', '_').replace(/^\d/, 'robot_$&')}/**`,
    {
      ros__parameters: {
        wheel_separation: round(track),
        wheel_radius: round((left + right) / 4),
        wheel_separation_multiplier: 1,
        left_wheel_radius_multiplier: round((2 * left) / (left + right)),
        right_wheel_radius_multiplier: round((2 * right) / (left + right)),
      },
    },
  ]);
  // ROS refuses a whole number where it expects a double.
  return FILE_COMMENT + stringify(Object.fromEntries(nodes)).replace(/: (\d+)$/gm, ': $1.0');
}
