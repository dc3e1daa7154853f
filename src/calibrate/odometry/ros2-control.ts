import { stringify } from 'yaml';
import type { Geometry } from './leg.js';

/**
 * A parameter file for ros2_control's diff_drive_controller. A robot with an id gets a namespace of that
 * name, and one with none matches any.
 */
export function ros2ControlParameters(robots: readonly (Geometry & { readonly id?: string })[]): string {
  const round = (value: number): number => Number(value.toPrecision(7));
  const nodes = robots.map(({ id, wheelDiameter: { left, right }, track }) => [
    `/${id === undefined ? '**' : id.replaceAll('-', '_').replace(/^\d/, 'robot_$&')}/diff_drive_controller`,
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
  return stringify(Object.fromEntries(nodes)).replace(/: (\d+)$/gm, ': $1.0');
}
