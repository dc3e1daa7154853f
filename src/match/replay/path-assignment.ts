import type { Rig, RigRobot } from '../../config/rig.js';
import { InputError } from '../../core/errors.js';
import type { Box } from '../../core/face.js';
import { distance } from '../../core/geometry.js';
import { suggest } from '../../core/suggest.js';
import { fileError, type Place, quote } from '../../files/user-file.js';
import { robotsCalled } from '../../session/one-robot.js';
import type { PoseTable, Waypoint } from './pose-table.js';

const MAX_NAMED = 5;

interface AssignmentOptions {
  readonly robot?: string;
  readonly mirror?: readonly string[];
  readonly onWarning?: (message: string) => void;
}

interface Assignment {
  readonly entry: RigRobot;
  readonly path: readonly Waypoint[];
}

/** A robot takes the body that `mirror` gives it, else the one of its own name, else the first one left. */
export function assignPaths(
  file: string,
  { paths }: PoseTable,
  rig: Rig,
  options: AssignmentOptions,
): Assignment[] {
  const { mirror = [], onWarning } = options;
  const [robots, bodies] = [robotsCalled(rig, options.robot), [...paths.keys()]];
  const bodyCalled = (name: string): string | undefined => bodies.find((body) => body === name.toLowerCase());
  const asked = mirror.map((name) => {
    const body = bodyCalled(name);
    if (body !== undefined) return body;
    const advice = bodies.join('') === '' ? 'Leave out --mirror.' : suggest(name, bodies);
    throw fileError(file, `There is no body ${quote(name)}. ${advice}`);
  });
  if (asked.length > robots.length || new Set(asked).size < asked.length)
    throw new InputError(
      `--mirror names ${asked.length} bodies. Name a different one for each robot, of which there are ${robots.length}.`,
    );
  const own = robots.map(({ id, seat = id }) => bodyCalled(seat));
  const left = bodies.filter((body) => !own.includes(body));
  const chosen = asked.length > 0 ? asked : own.map((body) => body ?? left.shift());
  if (asked.length === 0 && left.length > 0) {
    const names =
      left.slice(0, MAX_NAMED).map(quote).join(', ') + (left.length > MAX_NAMED ? ' and more' : '');
    onWarning?.(`No robot is left for ${names}. Choose the bodies to follow with --mirror.`);
  }
  return robots.flatMap((entry, robot) => {
    const body = chosen[robot];
    const path = body === undefined ? undefined : paths.get(body);
    if (!path && !entry.twin)
      onWarning?.(`Robot "${entry.id}" has no path, and is not connected. Take it off the floor.`);
    return path ? { entry, path } : [];
  });
}

export function checkApart(file: string, assignments: readonly Assignment[]): void {
  for (const [index, a] of assignments.entries())
    for (const b of assignments.slice(0, index))
      if (distance(a.path[0], b.path[0]) < a.entry.model.radius + b.entry.model.radius)
        throw fileError(
          file,
          `Robots "${b.entry.id}" and "${a.entry.id}" would overlap at their first poses. Follow one body with --mirror, or add --room.`,
          placeOf(a.path[0]),
        );
}

export function checkInRoom(
  file: string,
  assignments: readonly Assignment[],
  { minX, minY, maxX, maxY }: Box,
): void {
  const outside = assignments
    .flatMap(({ path }) => path)
    .find(({ x, y }) => x < minX || x > maxX || y < minY || y > maxY);
  if (!outside) return;
  const [left, right, bottom, top] = [minX, maxX, minY, maxY].map((edge) => edge.toFixed(2));
  throw fileError(
    file,
    `This pose is outside the room, which spans x ${left} to ${right} m and y ${bottom} to ${top} m. Give poses in the room's frame, or leave out --room.`,
    placeOf(outside),
  );
}

function placeOf({ line }: Waypoint): Place | undefined {
  return line === undefined ? undefined : { line, column: 1 };
}
