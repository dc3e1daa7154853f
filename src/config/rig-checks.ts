import { millimetres } from '../core/format.js';
import { norm } from '../core/geometry.js';
import type { Problem } from '../files/checked-file.js';
import { quote } from '../files/user-file.js';
import type { KeyPath } from '../files/yaml-document.js';
import { boardProblems } from './board-checks.js';
import { firmwareProblems } from './firmware-checks.js';
import type { RobotEntry } from './rig-schema.js';

// What a schema cannot check: how a rig's values fit together.

export function rigProblems(robots: readonly RobotEntry[]): Problem[] {
  return [
    ...repeatedIds(robots),
    ...repeats(robots.map(({ seat }) => seat)).map(([index, first]) => ({
      at: ['robots', index, 'seat'],
      message: `Robot "${robots[first].id}" already has this seat. Give each robot its own.`,
    })),
    ...robots.flatMap((robot, index) => [...bodyProblems(robot, ['robots', index])]),
    ...robots.flatMap((robot, index) => boardProblems(robot, ['robots', index])),
    ...robots.flatMap((robot, index) => firmwareProblems(robot, ['robots', index])),
  ];
}

export function repeatedIds(robots: readonly { readonly id: string }[]): Problem[] {
  return repeats(robots.map(({ id }) => id)).map(([index]) => ({
    at: ['robots', index, 'id'],
    message: `Another robot is already called ${quote(robots[index].id)}. Give each its own id.`,
  }));
}

/** For each repeated value: its index, and the index of its first occurrence. */
function repeats(values: readonly (string | undefined)[]): [number, number][] {
  return values.flatMap((value, index): [number, number][] => {
    const first = values.indexOf(value);
    return value !== undefined && first < index ? [[index, first]] : [];
  });
}

function* bodyProblems({ footprint, wheels, battery, lidar }: RobotEntry, at: KeyPath): Generator<Problem> {
  if (footprint < wheels.track - 1e-9) {
    yield {
      at: [...at, 'footprint'],
      message: `${millimetres(footprint)} is narrower than the track, ${millimetres(wheels.track)}. Give the diameter, not the radius, of a circle that holds the whole robot. If that is right, measure wheels.track again.`,
    };
  } else if (lidar !== undefined && norm(lidar.x, lidar.y) > footprint / 2) {
    yield {
      at: [...at, 'lidar'],
      message: `The lidar is ${millimetres(norm(lidar.x, lidar.y))} from the centre, outside the footprint. Check its x and y, or widen the footprint.`,
    };
  }
  if (battery?.minimum !== undefined && battery.minimum >= battery.voltage) {
    yield {
      at: [...at, 'battery', 'minimum'],
      message: `This battery would always count as flat. Give less than its ${battery.voltage} V.`,
    };
  }
}
