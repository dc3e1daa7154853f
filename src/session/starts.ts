import type { Rig, RigRobot } from '../config/rig.js';
import { separateDiscs } from '../control/fleet/free-space.js';
import { wallMarginOf } from '../control/map-error.js';
import { InputError } from '../core/errors.js';
import type { BySeat } from '../core/game.js';
import { distance, type Pose } from '../core/geometry.js';
import { suggest } from '../core/suggest.js';
import type { Walls } from '../core/walls.js';
import { parseQuantity } from '../files/quantity.js';
import { quote } from '../files/user-file.js';
import type { Placed } from './build-twin.js';

const EXAMPLE = 'Write ID=X,Y,HEADING in metres and radians, or with units: cat=-1.35m,45cm,90deg.';

/**
 * Where each robot stands as a run begins: where `texts` say, else where the rig file does, else on its
 * seat's place in the game. Lengths are in metres.
 */
export function placeRobots(
  rig: Rig,
  seated: BySeat<RigRobot>,
  stage: { readonly starts: readonly Pose[]; readonly walls: Walls },
  texts?: readonly string[],
): Placed[] {
  const given = readStarts(texts, rig);
  const present = seated.flatMap((entry, seat) => (entry ? [{ entry, start: stage.starts[seat] }] : []));
  // A game may start two bodies on one spot.
  const radii = present.map(({ entry: { model } }) => model.radius + model.limits.clearance);
  const usual = separateDiscs(
    present.map(({ start }) => start),
    radii,
    stage.walls,
    present.map(({ entry }) => wallMarginOf(entry.model)),
  );
  const placed = present.map(({ entry, start }, index) => ({
    entry,
    start: given.get(entry) ??
      entry.start ?? { x: usual[index].x, y: usual[index].y, heading: start.heading },
    stated: given.has(entry) || entry.start !== undefined,
  }));
  for (const one of placed) {
    const problem = problemOf(one, placed, stage.walls);
    if (problem === undefined) continue;
    const { entry, start } = one;
    throw new InputError(
      `${given.has(entry) ? '--start' : rig.path}: robot "${entry.id}" cannot stand at x ${start.x.toFixed(3)} m, ` +
        `y ${start.y.toFixed(3)} m: ${problem}. Measure to the point between its wheels.`,
    );
  }
  return placed;
}

function problemOf({ entry, start }: Placed, placed: readonly Placed[], walls: Walls): string | undefined {
  const { radius } = entry.model;
  const { minX, minY, maxX, maxY } = walls.bounds;
  if (start.x < minX || start.x > maxX || start.y < minY || start.y > maxY) {
    const [left, right, bottom, top] = [minX, maxX, minY, maxY].map((edge) => edge.toFixed(2));
    return `the floor spans x ${left} to ${right} m and y ${bottom} to ${top} m`;
  }
  if (walls.clearance(start.x, start.y, radius) < radius) return 'it would be in a wall';
  const other = placed.find(
    (one) => one.entry !== entry && distance(one.start, start) < radius + one.entry.model.radius,
  );
  return other && `it would overlap robot "${other.entry.id}"`;
}

/** The poses that `--start` flags give. */
export function readStarts(texts: readonly string[] | undefined, { robots }: Rig): Map<RigRobot, Pose> {
  const starts = new Map<RigRobot, Pose>();
  const ids = robots.map(({ id }) => id);
  for (const text of texts ?? []) {
    const refuse = (problem: string): never => {
      throw new InputError(`--start ${quote(text)}: ${problem}`);
    };
    const [, id = ids.length === 1 ? ids[0] : undefined, rest] = /^(?:\s*(.*?)\s*=)?(.*)$/s.exec(text) ?? [];
    if (id === undefined) return refuse(`Say which robot stands there. ${EXAMPLE}`);
    const robot =
      robots.find((entry) => entry.id === id) ??
      robots.find((entry) => entry.id.toLowerCase() === id.toLowerCase()) ??
      refuse(`The rig has no robot ${quote(id)}. ${suggest(id, ids)}`);
    if (starts.has(robot)) refuse(`Robot "${robot.id}" already has a start. Give it one.`);
    starts.set(robot, readPose(rest, text));
  }
  return starts;
}

/** Reads `X,Y,HEADING`. `typed` is the whole of the --start that it came from. */
export function readPose(text: string, typed: string = text, flag = '--start'): Pose {
  const refuse = (problem: string): never => {
    throw new InputError(`${flag} ${quote(typed)}: ${problem}`);
  };
  // Semicolons leave the comma free for decimals.
  const parts = text.split(text.includes(';') ? ';' : ',');
  if (parts.length !== 3)
    refuse(
      `A ${flag.slice(2)} has three values, and this has ${parts.length}. Write X,Y,HEADING in metres and radians, or with units: -1.35m,45cm,90deg.`,
    );
  const [x, y, heading] = parts.map((part, index) => {
    const [dimension, unit] = index < 2 ? (['length', 'm'] as const) : (['angle', 'rad'] as const);
    const reading = parseQuantity(/[\d.]\s*$/.test(part) ? `${part} ${unit}` : part, dimension);
    return 'value' in reading ? reading.value : refuse(reading.problem);
  });
  if (!(Math.abs(heading) <= 2 * Math.PI + 0.01))
    refuse('The heading is more than a full turn. A bare number is in radians: for degrees, add "deg".');
  return { x, y, heading };
}
