import { InputError } from '../../core/errors.js';
import { type FloorPlan, faceBetween, type Start, wallFaces } from '../../core/floor-plan.js';
import { distance, type Point, type Pose, TURN, wrapAngle } from '../../core/geometry.js';
import { largestOf, type Region } from '../../core/regions.js';
import type { Metres } from '../../core/units.js';
import { boundsOf, Walls } from '../../core/walls.js';
import { ClearanceGrid } from './clearance-grid.js';
import { MAZE_ROLES } from './view.js';
import type { World } from './world.js';

/** Players start this many of their radii from the walls, where there is the room. */
const START_CLEARANCE = 3;
/** And at least this many from each other, or the round would be over at once. */
const START_SEPARATION = 4;
/** A wider passage than this many radii is not measured. */
const MAX_CLEARANCE = 4;
const SHRINK = 0.85;
const MOSTLY = 0.75;

/** The point of a plan that becomes the game's origin: the middle of its floor's bounds. */
export function middleOf(plan: FloorPlan): Point {
  const { minX, minY, maxX, maxY } = boundsOf(plan.floor);
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
}

/**
 * A plan at its true size, with starts for players of `radius` units. If they have no room, it is laid out
 * for smaller ones, and `narrowestPassage` tells by how much it falls short.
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
  const givenSpots = given.map((start, seat) => {
    const spot = start && grid.cellAt(start);
    if (start && (spot === undefined || grid.room[spot] === 0))
      throw new InputError(`The ${MAZE_ROLES[seat]}'s start is in a wall or outside the boundary. Move it.`);
    return spot;
  });
  const spots = chooseSpots(grid, radius, givenSpots, warn);
  return {
    walls,
    narrowestPassage: grid.passageBetween(spots[0], spots[1]),
    starts: spots.map((spot, seat) => facingOpenFloor(given[seat] ?? grid.centreOf(spot), walls)),
  };
}

/** Towards the bottom left and the top right, or as far as can be from a start that is given. */
function chooseSpots(
  grid: ClearanceGrid,
  wanted: number,
  given: readonly (number | undefined)[],
  warn: (message: string) => void,
): number[] {
  const [cat, rat] = given;
  if (cat !== undefined && rat !== undefined) return [cat, rat];
  const anchor = cat ?? rat;
  const apart = (a: number, b: number): number => distance(grid.centreOf(a), grid.centreOf(b));
  const diagonal = (spot: number): number => grid.centreOf(spot).x + grid.centreOf(spot).y;

  for (let radius = wanted; radius > wanted / 100; radius *= SHRINK) {
    const areas = grid.regionsFor(radius);
    const area = largestOf(areas.filter((spots) => anchor === undefined || spots.includes(anchor)));
    for (let room = START_CLEARANCE * radius; room >= radius * SHRINK; room *= SHRINK) {
      const spots = area.filter((spot) => grid.room[spot] >= room);
      // Roomy spots may all lie in one clearing, far from the corners.
      if (spots.length === 0 || (room > radius && spread(spots, diagonal) < MOSTLY * spread(area, diagonal)))
        continue;
      const first = anchor ?? best(spots, (spot) => -diagonal(spot));
      const second = best(spots, (spot) => apart(spot, first));
      if (apart(first, second) < START_SEPARATION * radius) continue;
      const share = area.length / areas.reduce((sum, { length }) => sum + length, 0);
      if (share < MOSTLY && radius === wanted)
        warn(
          `The players can reach only ${Math.round(100 * share)}% of this arena's floor: the ways to the rest are too narrow.`,
        );
      return rat === undefined ? [first, second] : [second, first];
    }
  }
  throw new InputError('This arena has no room for two players. Check its size and its unit.');
}

function best(spots: Region, score: (spot: number) => number): number {
  let [leader, highest] = [spots[0], -Infinity];
  for (const spot of spots) {
    const points = score(spot);
    if (points > highest) [leader, highest] = [spot, points];
  }
  return leader;
}

function spread(spots: Region, position: (spot: number) => number): number {
  return position(best(spots, position)) - position(best(spots, (spot) => -position(spot)));
}

/** Along an axis, since a robot is easiest to set down that way. */
function facingOpenFloor({ x, y, heading }: Start, walls: Walls): Pose {
  const view = (angle: number): number => walls.cast(x, y, Math.cos(angle), Math.sin(angle));
  const axes = [0, 1, 2, 3].map((quarter) => wrapAngle((quarter * TURN) / 4));
  return { x, y, heading: heading ?? axes.reduce((a, b) => (view(b) > view(a) ? b : a)) };
}
