import { InputError } from '../../core/errors.js';
import { type FloorPlan, faceBetween, type Start, wallFaces } from '../../core/floor-plan.js';
import { distance, type Point, type Pose, TURN, wrapAngle } from '../../core/geometry.js';
import { largestOf, type Region } from '../../core/regions.js';
import { sum } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { boundsOf, Walls } from '../../core/walls.js';
import { ClearanceGrid } from './clearance-grid.js';
import { MAZE_ROLES } from './view.js';
import type { World } from './world.js';

/** In body radii: how far players start from the walls, where the arena allows it. */
const START_CLEARANCE = 3;
/** In body radii: the least distance between the starts, so that the round is not over at once. */
const START_SEPARATION = 4;
/** In body radii: clearance is not measured beyond this. */
const MAX_CLEARANCE = 4;
/** When no starts are found, the clearance or the radius is multiplied by this and the search is repeated. */
const RETRY_FACTOR = 0.85;
/** The share of a floor, or of its diagonal, that counts as most of it. */
const LARGE_SHARE = 0.75;

/** The point of a plan that becomes the game's origin: the middle of its floor's bounds. */
export function middleOf(plan: FloorPlan): Point {
  const { minX, minY, maxX, maxY } = boundsOf(plan.floor);
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
}

/**
 * Converts a floor plan to game units at its true size, with starts for players of `radius` units. If those do not fit,
 * the starts are chosen for smaller ones, and the caller can tell from `narrowestPassage`.
 */
export function floorWorld(
  plan: FloorPlan,
  scale: Metres,
  radius: number,
  warn: (message: string) => void,
): World {
  const middle = middleOf(plan);
  const inUnits = (x: Metres, y: Metres): Point => ({ x: (x - middle.x) / scale, y: (y - middle.y) / scale });
  const faces = wallFaces(plan);
  const walls = new Walls(faces.map(({ ax, ay, bx, by }) => faceBetween(inUnits(ax, ay), inUnits(bx, by))));
  const grid = new ClearanceGrid(walls, MAX_CLEARANCE * radius);

  const given = MAZE_ROLES.map((_, seat) => plan.starts[seat]).map(
    (start): Start | undefined => start && { ...start, ...inUnits(start.x, start.y) },
  );
  const givenCells = given.map((start, seat) => {
    const cell = start && grid.cellAt(start);
    if (start && (cell === undefined || grid.clearances[cell] === 0))
      throw new InputError(`The ${MAZE_ROLES[seat]}'s start is in a wall or outside the boundary. Move it.`);
    return cell;
  });
  const cells = chooseStartCells(grid, radius, givenCells, warn);
  return {
    walls,
    narrowestPassage: grid.passageBetween(cells[0], cells[1]),
    starts: cells.map((cell, seat) => facingOpenFloor(given[seat] ?? grid.centreOf(cell), walls)),
  };
}

/**
 * The cat's and the rat's start cells: near the bottom left and the top right, or as far as possible from a start that
 * is given.
 */
function chooseStartCells(
  grid: ClearanceGrid,
  wanted: number,
  given: readonly (number | undefined)[],
  warn: (message: string) => void,
): number[] {
  const [cat, rat] = given;
  if (cat !== undefined && rat !== undefined) return [cat, rat];
  const anchor = cat ?? rat;
  const apart = (a: number, b: number): number => distance(grid.centreOf(a), grid.centreOf(b));
  const diagonal = (cell: number): number => grid.centreOf(cell).x + grid.centreOf(cell).y;

  for (let radius = wanted; radius > wanted / 100; radius *= RETRY_FACTOR) {
    const areas = grid.regionsFor(radius);
    const area = largestOf(areas.filter((cells) => anchor === undefined || cells.includes(anchor)));
    for (
      let clearance = START_CLEARANCE * radius;
      clearance >= radius * RETRY_FACTOR;
      clearance *= RETRY_FACTOR
    ) {
      const cells = area.filter((cell) => grid.clearances[cell] >= clearance);
      // The cells with this much clearance may all lie in one open area, far from the corners.
      if (
        cells.length === 0 ||
        (clearance > radius && extent(cells, diagonal) < LARGE_SHARE * extent(area, diagonal))
      )
        continue;
      const first = anchor ?? argMax(cells, (cell) => -diagonal(cell));
      const second = argMax(cells, (cell) => apart(cell, first));
      if (apart(first, second) < START_SEPARATION * radius) continue;
      const share = area.length / sum(areas.map(({ length }) => length));
      if (share < LARGE_SHARE && radius === wanted)
        warn(
          `The players can reach only ${Math.round(100 * share)}% of this arena's floor: the ways to the rest are too narrow.`,
        );
      return rat === undefined ? [first, second] : [second, first];
    }
  }
  throw new InputError('This arena has no room for two players. Check its size and its unit.');
}

function argMax(cells: Region, score: (cell: number) => number): number {
  let [best, highest] = [cells[0], -Infinity];
  for (const cell of cells) {
    const points = score(cell);
    if (points > highest) [best, highest] = [cell, points];
  }
  return best;
}

function extent(cells: Region, position: (cell: number) => number): number {
  return position(argMax(cells, position)) - position(argMax(cells, (cell) => -position(cell)));
}

/**
 * A start with no heading faces the longest free way along an axis, since a robot is easiest to put down square to the
 * walls.
 */
function facingOpenFloor({ x, y, heading }: Start, walls: Walls): Pose {
  const freeRange = (angle: number): number => walls.cast(x, y, Math.cos(angle), Math.sin(angle));
  const axes = [0, 1, 2, 3].map((quarter) => wrapAngle((quarter * TURN) / 4));
  return { x, y, heading: heading ?? axes.reduce((a, b) => (freeRange(b) > freeRange(a) ? b : a)) };
}
