import type { Rig, RigRobot } from '../config/rig.js';
import { separateDiscs } from '../control/fleet/free-space.js';
import { wallMarginOf } from '../control/map-error.js';
import { InputError } from '../core/errors.js';
import type { BySeat } from '../core/game.js';
import { distance, type Pose } from '../core/geometry.js';
import type { Walls } from '../core/walls.js';
import type { Placed } from './layout.js';
import { readStarts } from './start-flags.js';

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
