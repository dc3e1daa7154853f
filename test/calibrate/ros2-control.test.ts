import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { ros2ControlParameters } from '../../src/calibrate/odometry/ros2-control.js';

const robot = (id: string, track: number) => ({ id, track, wheelDiameter: { left: 0.064, right: 0.066 } });

/** As rclcpp picks a node's parameters: "/*" stands for one part of its name, and so "/**" for any number. */
function parametersOf(node: string, file: string) {
  const matches = ([key]) => new RegExp(`^${key.replaceAll('/*', '(/\\w+)')}$`).test(node);
  return Object.entries(parse(file)).find(matches)?.[1].ros__parameters;
}

it.each(['/diff_cont', '/diffbot_base_controller', '/cat/diff_drive_controller', '/team/a/base'])(
  "one robot's parameters reach a controller called %s",
  (node) => {
    const file = ros2ControlParameters([robot('cat', 0.13)]);
    expect(parametersOf(node, file)).toMatchObject({ wheel_separation: 0.13, wheel_radius: 0.0325 });
  },
);

it("each of several robots' parameters reach only its own namespace", () => {
  const file = ros2ControlParameters([robot('cat', 0.13), robot('2-b', 0.14)]);
  const tracks = ['/cat/diff_cont', '/robot_2_b/base'].map(
    (node) => parametersOf(node, file).wheel_separation,
  );
  expect(tracks).toEqual([0.13, 0.14]);
});
