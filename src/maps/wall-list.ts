import { z } from 'zod';
import { boundingBox } from '../core/face.js';
import { type FloorPlan, faceBetween, facesOf, type Polygon } from '../core/floor-plan.js';
import { DEGREE, distance, type Point, rounded } from '../core/geometry.js';
import type { Metres } from '../core/units.js';
import { type Problem, readCheckedFile } from '../files/checked-file.js';
import { header, quantity } from '../files/fields.js';
import { UNITS } from '../files/quantity.js';
import { polygonProblem } from './polygon-check.js';

const MAX_CORNERS = 1000;
const MAX_SHAPES = 1000;
const [MIN_SIZE, MAX_SIZE]: Metres[] = [0.05, 200];

const FAR_OUTSIDE = 'This reaches far outside the boundary. Check its numbers and their unit.';
const POINT = 'Write a point as two plain numbers, [x, y], with decimal points, such as [120, 7.5].';
const coordinate = z.number(POINT).min(-1e7, POINT).max(1e7, POINT);
const point = z.tuple([coordinate, coordinate], POINT);
const corners = (min: number): z.ZodArray<typeof point> => z.array(point).min(min).max(MAX_CORNERS);
const start = z.strictObject({
  at: point.describe("The player's centre, as [x, y]."),
  heading: quantity(
    'angle',
    '-360 deg',
    '360 deg',
    "The player's heading, anticlockwise from +x.",
  ).optional(),
});

const wallListSchema = z
  .strictObject({
    ...header,
    unit: z.preprocess(
      (name) => (typeof name === 'string' ? name.toLowerCase() : name),
      z.enum(['mm', 'cm', 'm', 'in', 'ft']).describe('The unit of every point: mm, cm, m, in or ft.'),
    ),
    boundary: corners(3).describe(
      'The corners of the floor in order, such as [[0, 0], [200, 0], [200, 150], [0, 150]].',
    ),
    thickness: quantity('length', '1 mm', '1 m', 'The thickness of the inner walls.').prefault('12 mm'),
    walls: z
      .array(corners(2))
      .max(MAX_SHAPES)
      .default([])
      .describe("Each wall's centre line, as two or more points."),
    blocks: z
      .array(corners(3))
      .max(MAX_SHAPES)
      .default([])
      .describe("Each solid obstacle's corners, in order."),
    starts: z
      .strictObject({ cat: start.optional(), rat: start.optional() })
      .optional()
      .describe('Where the players start. By default, in opposite corners.'),
  })
  .meta({ title: 'twinrig arena file', description: 'An arena as a list of walls.' });

/** Reads an arena that was typed as a list of walls. */
export function readWallList(path: string): FloorPlan {
  const { content, refuse } = readCheckedFile(path, 'arena file', wallListSchema);
  const unit = UNITS.length[content.unit];
  const pointOf = ([x, y]: readonly number[]): Point => ({ x: x * unit, y: y * unit });
  const boundary = withoutRepeats(content.boundary.map(pointOf), true);
  const blocks = content.blocks.map((block) => withoutRepeats(block.map(pointOf), true));
  const walls = content.walls.map((wall) => withoutRepeats(wall.map(pointOf), false));

  const { minX, minY, maxX, maxY } = boundingBox(boundary);
  const across = Math.max(maxX - minX, maxY - minY);
  const slack = across / 10;
  const isFarOutside = ({ x, y }: Point): boolean =>
    x < minX - slack || x > maxX + slack || y < minY - slack || y > maxY + slack;
  const problems = (at: Problem['at'], ...messages: (string | false | undefined)[]): Problem[] =>
    messages.flatMap((message) => (message ? [{ at, message }] : []));
  refuse([
    ...problems(['boundary'], polygonProblem(boundary)),
    ...problems(
      ['unit'],
      (across < MIN_SIZE || across > MAX_SIZE) &&
        `This makes the arena ${Number(across.toPrecision(3))} m across, and it must be from ${MIN_SIZE} to ${MAX_SIZE} m. Check the unit.`,
    ),
    ...blocks.flatMap((block, index) =>
      problems(['blocks', index], polygonProblem(block), block.some(isFarOutside) && FAR_OUTSIDE),
    ),
    ...walls.flatMap((wall, index) =>
      problems(
        ['walls', index],
        wall.length < 2 && 'This wall ends where it starts. Give two different points.',
        wall.some(isFarOutside) && FAR_OUTSIDE,
      ),
    ),
  ]);

  const floor = facesOf(boundary, 'inside');
  const centreLines = walls.flatMap((wall) =>
    wall.slice(1).map((end, index) => faceBetween(wall[index], end)),
  );
  return {
    floor,
    solids: [...walls.flatMap((wall) => rectanglesOf(wall, content.thickness)), ...blocks],
    lengths: [...floor, ...centreLines, ...blocks.flatMap((block) => facesOf(block, 'inside'))],
    thickness: walls.length > 0 ? content.thickness : undefined,
    starts: [content.starts?.cat, content.starts?.rat].map(
      (given) => given && { ...pointOf(given.at), heading: given.heading },
    ),
  };
}

/** The text of a file that reads back as `plan`, to the millimetre. Its floor must be one ring of faces, in order. */
export function wallListText({ floor, solids, starts }: FloorPlan): string {
  const written = ({ x, y }: Point): string => `[${Math.round(x * 1000)}, ${Math.round(y * 1000)}]`;
  const list = (polygon: Polygon): string => `[${polygon.map(written).join(', ')}]`;
  const section = (key: string, lines: string[]): string[] => (lines.length > 0 ? [`${key}:`, ...lines] : []);
  const places = starts.flatMap((start, seat) => {
    const heading =
      start?.heading === undefined ? '' : `, heading: ${rounded(start.heading / DEGREE, 3)} deg`;
    return start ? `  ${seat === 0 ? 'cat' : 'rat'}: { at: ${written(start)}${heading} }` : [];
  });
  const blocks = solids.map((solid) => `  - ${list(solid)}`);
  return [
    'version: 1',
    'unit: mm',
    `boundary: ${list(floor.map(({ ax, ay }) => ({ x: ax, y: ay })))}`,
    ...section('blocks', blocks),
    ...section('starts', places),
    '',
  ].join('\n');
}

/** People often close a shape by giving its first corner again. */
function withoutRepeats(points: readonly Point[], isClosed: boolean): Point[] {
  const kept = points.filter((at, index) => index === 0 || distance(at, points[index - 1]) > 0);
  return isClosed && kept.length > 1 && distance(kept[0], kept[kept.length - 1]) === 0
    ? kept.slice(0, -1)
    : kept;
}

/**
 * A rectangle for each segment of a wall's centre line. At a bend, each extends by half the thickness to fill the
 * corner.
 */
function rectanglesOf(line: readonly Point[], thickness: Metres): Polygon[] {
  const isRing = distance(line[0], line[line.length - 1]) === 0;
  return line.slice(1).map((b, index) => {
    const a = line[index];
    const half = thickness / 2 / distance(a, b);
    const [dx, dy] = [(b.x - a.x) * half, (b.y - a.y) * half];
    const before = isRing || index > 0 ? -1 : 0;
    const after = isRing || index < line.length - 2 ? 1 : 0;
    const corner = ({ x, y }: Point, along: number, aside: number): Point => ({
      x: x + along * dx - aside * dy,
      y: y + along * dy + aside * dx,
    });
    return [corner(a, before, -1), corner(b, after, -1), corner(b, after, 1), corner(a, before, 1)];
  });
}
