import { cornersOf, type FloorPlan, facesOf, type Polygon } from '../core/floor-plan.js';
import { compose, DEGREE, type Point, type Pose, rounded, TURN } from '../core/geometry.js';
import { Random } from '../core/random.js';
import type { Metres } from '../core/units.js';

export interface RoomSize {
  readonly width: Metres;
  readonly height: Metres;
}

export const DEFAULT_ROOM: RoomSize = { width: 3, height: 4 };

/** The clear floor's width and height, as shares of the room's. */
const CLEAR_SHARE = 0.56;
/** In metres: each start's distance from the middle of the clear floor, and its largest random offset. */
const STARTS = { apart: 0.5, jitter: 0.15 };
const TRIES = 40;

/** A piece of furniture at the height of a lidar. Its back is on the x axis, and it reaches towards +y. */
interface Piece {
  readonly length: Metres;
  readonly depth: Metres;
  readonly parts: readonly Polygon[];
  /** The largest distance from its wall. */
  readonly gap: Metres;
  /** The largest angle to its wall. */
  readonly maxSkew: number;
}

/**
 * A furnished room with its origin in the middle: a door recess, often a chimney breast or a slanted wall, and
 * furniture along the walls. A rectangle of over half its width and height is clear, and both starts are on it.
 */
export function drawRoom(seed: number, { width, height }: RoomSize = DEFAULT_ROOM): FloorPlan {
  const random = new Random(seed, 'room');
  const corners = drawCorners(random, width, height);
  const middle = { x: random.between(-0.1, 0.1) * width, y: random.between(-0.1, 0.1) * height };
  const clear = rectangle({ ...middle, heading: 0 }, CLEAR_SHARE * width, CLEAR_SHARE * height);
  const doorWall = random.below(corners.length);
  const door = drawDoor(random, wallOf(corners, doorWall));

  const taken: Polygon[] = [clear, door.swing];
  const solids: Polygon[] = [];
  for (const piece of drawFurniture(random)) {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const wall = wallOf(corners, random.below(corners.length));
      const place = compose(wall, {
        x: random.between(piece.length / 2, wall.length - piece.length / 2),
        y: 0.01 + random.between(0, piece.gap),
        heading: random.between(-1, 1) * piece.maxSkew,
      });
      const footprint = placed(place, againstWall(piece.length, piece.depth));
      if (!footprint.every((corner) => isInside(corner, corners))) continue;
      if (taken.some((other) => overlap(footprint, other))) continue;
      taken.push(footprint);
      solids.push(...piece.parts.map((part) => toMillimetres(placed(place, part))));
      break;
    }
  }

  const floor = facesOf(toMillimetres(corners.toSpliced(doorWall + 1, 0, ...door.recess)), 'inside');
  const along = width > height ? 0 : TURN / 4;
  const starts = [-1, 1].map((side) => {
    const [x, y] = [side * STARTS.apart, 0].map((at) => at + random.between(-1, 1) * STARTS.jitter);
    const scale = Math.min(1, Math.min(width, height) / DEFAULT_ROOM.width);
    const [place] = toMillimetres(placed({ ...middle, heading: along }, [{ x: x * scale, y: y * scale }]));
    return { ...place, heading: Math.round(random.between(-180, 180)) * DEGREE };
  });
  return { floor, solids, starts, lengths: [...floor, ...solids.flatMap((one) => facesOf(one, 'inside'))] };
}

/** The corners are anticlockwise and convex. No room is exactly square, and one in three has a clearly slanted wall. */
function drawCorners(random: Random, width: Metres, height: Metres): Point[] {
  const slanted = random.below(12);
  return rectangle({ x: 0, y: 0, heading: 0 }, width, height).map(({ x, y }, index) => ({
    x: x * (index === slanted ? random.between(0.72, 0.88) : 1) + random.between(-0.02, 0.02),
    y: y + random.between(-0.02, 0.02),
  }));
}

/** A wall as the frame of its first corner, in which the room lies towards +y. */
function wallOf(corners: Polygon, index: number): Pose & { readonly length: Metres } {
  const [a, b] = [corners[index], corners[(index + 1) % corners.length]];
  return { ...a, heading: Math.atan2(b.y - a.y, b.x - a.x), length: Math.hypot(b.x - a.x, b.y - a.y) };
}

function drawDoor(random: Random, wall: ReturnType<typeof wallOf>): Record<'recess' | 'swing', Polygon> {
  const length = Math.min(random.between(0.75, 0.9), wall.length / 2);
  const from = random.between(0.1, 0.9) * (wall.length - length);
  const across = (depth: Metres): Polygon =>
    placed(wall, [
      { x: from, y: 0 },
      { x: from, y: depth },
      { x: from + length, y: depth },
      { x: from + length, y: 0 },
    ]);
  return { recess: across(-random.between(0.08, 0.25)), swing: across(length) };
}

/** The large pieces come first, so that they find a place. */
function drawFurniture(random: Random): Piece[] {
  const solid = (length: Metres, depth: Metres, gap: Metres, maxSkew = 0): Piece => ({
    length,
    depth,
    gap,
    maxSkew,
    parts: [againstWall(length, depth)],
  });
  const legged = (length: Metres, depth: Metres, leg: Metres, gap: Metres, maxSkew: number): Piece => ({
    length,
    depth,
    gap,
    maxSkew,
    parts: againstWall(length - leg, depth - leg).map(({ x, y }) =>
      rectangle({ x, y: y + leg / 2, heading: 0 }, leg, leg),
    ),
  });
  const between = random.between.bind(random);
  const some = (min: number, max: number, draw: () => Piece): Piece[] =>
    Array.from({ length: min + random.below(max - min + 1) }, draw);
  const chimneyBreast = (): Piece => solid(between(0.7, 1.2), between(0.2, 0.35), 0);
  const sofa = (): Piece => solid(between(1.3, 1.9), between(0.65, 0.85), 0.08, DEGREE);
  const table = (): Piece =>
    legged(between(0.9, 1.4), between(0.55, 0.75), between(0.035, 0.06), 0.1, DEGREE);
  const cupboard = (): Piece => solid(between(0.5, 1.1), between(0.3, 0.55), 0.03);
  const chair = (): Piece => legged(0.42, 0.42, between(0.02, 0.035), 0.4, 40 * DEGREE);
  const box = (): Piece => solid(between(0.2, 0.5), between(0.2, 0.4), 0.3, 35 * DEGREE);
  const bin = (): Piece => {
    const radius = between(0.1, 0.16);
    const rim = Array.from({ length: 12 }, (_, corner) => ({
      x: radius * Math.cos((corner * TURN) / 12),
      y: radius * (1 + Math.sin((corner * TURN) / 12)),
    }));
    return { ...solid(2 * radius, 2 * radius, 0.15), parts: [rim] };
  };
  return [
    ...some(1, 1, sofa),
    ...some(1, 1, table),
    ...some(0, 1, chimneyBreast),
    ...some(1, 2, cupboard),
    ...some(1, 3, chair),
    ...some(1, 3, box),
    ...some(0, 1, bin),
  ];
}

function rectangle(centre: Pose, length: Metres, depth: Metres): Point[] {
  return placed(
    centre,
    cornersOf({ minX: -length / 2, minY: -depth / 2, maxX: length / 2, maxY: depth / 2 }),
  );
}

function againstWall(length: Metres, depth: Metres): Point[] {
  return cornersOf({ minX: -length / 2, minY: 0, maxX: length / 2, maxY: depth });
}

function placed(frame: Pose, polygon: Polygon): Point[] {
  return polygon.map((corner) => {
    const { x, y } = compose(frame, { ...corner, heading: 0 });
    return { x, y };
  });
}

/** So that the room is the same once it has been saved and read. */
function toMillimetres(polygon: Polygon): Point[] {
  return polygon.map(({ x, y }) => ({ x: rounded(x, 3), y: rounded(y, 3) }));
}

function isInside({ x, y }: Point, convex: Polygon): boolean {
  return facesOf(convex, 'inside').every(
    ({ ax, ay, bx, by }) => (bx - ax) * (y - ay) >= (by - ay) * (x - ax),
  );
}

/** Convex polygons overlap unless a side of one is a separating axis. */
function overlap(a: Polygon, b: Polygon): boolean {
  const separates = (one: Polygon, other: Polygon): boolean =>
    facesOf(one, 'inside').some(({ ax, ay, bx, by }) =>
      other.every(({ x, y }) => (bx - ax) * (y - ay) < (by - ay) * (x - ax)),
    );
  return !separates(a, b) && !separates(b, a);
}
