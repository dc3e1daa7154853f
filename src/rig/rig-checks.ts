import { existsSync, realpathSync } from 'node:fs';
import { norm } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import type { Problem } from './checked-file.js';
import type { LinkSpec } from './rig.js';
import type { RobotEntry } from './rig-schema.js';
import { quote } from './user-file.js';
import type { KeyPath } from './yaml-document.js';

// What a schema cannot check: how a rig's values fit together.

/** Bytes a second, in the busier direction. */
const TRAFFIC = { board: 3000, ld06: 17_700 };
/** With its start and stop bits. */
const BITS_PER_BYTE = 10;
const COMMON_BAUD_RATES = [57_600, 115_200, 230_400];

interface LinkUse {
  readonly at: KeyPath;
  readonly link: LinkSpec;
  readonly robot: RobotEntry;
  readonly device: keyof typeof TRAFFIC;
}

export function rigProblems(robots: readonly RobotEntry[]): Problem[] {
  const links = robots.flatMap(linksOf);
  return [
    ...repeatedIds(robots),
    ...repeats(robots.map(({ seat }) => seat)).map(([index, first]) => ({
      at: ['robots', index, 'seat'],
      message: `Robot "${robots[first].id}" already has this seat. Give each robot its own.`,
    })),
    ...repeats(links.map(({ link }) => (link.type === 'serial' ? deviceOf(link.port) : undefined))).map(
      ([index, first]) => ({
        at: [...links[index].at, 'port'],
        message: `The ${links[first].device} of robot "${links[first].robot.id}" already uses this port. Each board and each lidar needs its own.`,
      }),
    ),
    ...links.flatMap((use) => [...linkProblems(use)]),
    ...robots.flatMap((robot, index) => [...bodyProblems(robot, ['robots', index])]),
    ...mixedProblems(robots),
  ];
}

export function repeatedIds(robots: readonly { readonly id: string }[]): Problem[] {
  return repeats(robots.map(({ id }) => id)).map(([index]) => ({
    at: ['robots', index, 'id'],
    message: `Another robot is already called ${quote(robots[index].id)}. Give each its own id.`,
  }));
}

/** The index of each value that came before, with the index where it first did. */
function repeats(values: readonly (string | undefined)[]): [number, number][] {
  return values.flatMap((value, index): [number, number][] => {
    const first = values.indexOf(value);
    return value !== undefined && first < index ? [[index, first]] : [];
  });
}

/** One port has several names: the links in /dev/serial/by-id, or `com3` and `COM3`. */
function deviceOf(port: string): string {
  if (/^com\d+$/i.test(port)) return port.toUpperCase();
  return existsSync(port) ? realpathSync(port) : port;
}

function linksOf(robot: RobotEntry, index: number): LinkUse[] {
  const board: LinkUse = { at: ['robots', index, 'link'], link: robot.link, robot, device: 'board' };
  if (robot.lidar === undefined) return [board];
  return [
    board,
    { at: ['robots', index, 'lidar', 'link'], link: robot.lidar.link, robot, device: robot.lidar.model },
  ];
}

function* linkProblems({ at, link, robot, device }: LinkUse): Generator<Problem> {
  if (link.type !== 'serial' && robot.twin === undefined) {
    yield {
      at,
      message: `A ${link.type} link leads only to a twin. Add "twin: { flaws: 1 }" to this robot, or use "type: serial".`,
    };
  }
  if (link.type === 'serial' && robot.twin !== undefined) {
    yield {
      at,
      message: 'A twin has no real port. Use "type: memory" or "type: mock-serial", or remove "twin".',
    };
  }
  if (link.type !== 'memory' && link.baud < TRAFFIC[device] * BITS_PER_BYTE) {
    const enough = COMMON_BAUD_RATES.find((baud) => baud >= TRAFFIC[device] * BITS_PER_BYTE);
    yield {
      at: [...at, 'baud'],
      message: `${link.baud} baud carries ${link.baud / BITS_PER_BYTE} bytes a second, and the ${device} sends up to ${TRAFFIC[device]}. Use ${enough} or more.`,
    };
  }
}

function* bodyProblems({ footprint, wheels, battery, lidar }: RobotEntry, at: KeyPath): Generator<Problem> {
  if (footprint < wheels.track - 1e-9) {
    yield {
      at: [...at, 'footprint'],
      message: `${millimetres(footprint)} is narrower than the track, ${millimetres(wheels.track)}. Give the diameter, not the radius, of a circle that holds the whole robot.`,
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

function mixedProblems(robots: readonly RobotEntry[]): Problem[] {
  const twin = robots.findIndex((robot) => robot.twin !== undefined);
  const real = robots.find((robot) => robot.twin === undefined && robot.link.type === 'serial');
  if (twin < 0 || real === undefined) return [];
  const message = `Robot "${robots[twin].id}" is a twin and "${real.id}" is real, so neither could sense the other. Put them in separate rigs.`;
  return [{ at: ['robots', twin, 'twin'], message }];
}

function millimetres(length: Metres): string {
  return `${Number((length * 1000).toFixed(1))} mm`;
}
