import fc from 'fast-check';
import { expect, test } from 'vitest';
import { facesOf, wallFaces } from '../../src/core/floor-plan.js';
import { compose, relative } from '../../src/core/geometry.js';
import { Walls } from '../../src/core/walls.js';
import { largestClearFloor } from '../../src/maps/clear-floor.js';
import { drawRoom } from '../../src/twin/furnished-room.js';

const box = (left, bottom, right, top) =>
  [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ].map(([x, y]) => ({ x, y, heading: 0 }));
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('a bare room is filled to within 5%, however its map is turned', () => {
  fc.assert(
    fc.property(between(2, 5), between(2, 5), between(-3, 3), (width, height, heading) => {
      const frame = { x: 7, y: -2, heading };
      const corners = box(-width / 2, -height / 2, width / 2, height / 2).map((at) => compose(frame, at));
      const floor = largestClearFloor(new Walls(facesOf(corners, 'inside')), width / height);
      expect(floor.width / width).toBeGreaterThan(0.95);
      expect(floor.width).toBeLessThanOrEqual(width);
      expect(Math.hypot(floor.centre.x - 7, floor.centre.y + 2)).toBeLessThan(0.1);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('nothing of a furnished room stands on its clear floor', () => {
  fc.assert(
    fc.property(fc.nat(), between(0.5, 2), (seed, aspect) => {
      const plan = drawRoom(seed);
      const { centre, width, height } = largestClearFloor(new Walls(wallFaces(plan)), aspect);
      expect(Math.min(width, height)).toBeGreaterThan(1);
      const inside = wallFaces(plan).flatMap(({ ax, ay, bx, by }) =>
        Array.from({ length: 101 }, (_, step) =>
          relative(centre, {
            x: ax + ((bx - ax) * step) / 100,
            y: ay + ((by - ay) * step) / 100,
            heading: 0,
          }),
        ).filter(({ x, y }) => Math.abs(x) < width / 2 && Math.abs(y) < height / 2),
      );
      expect(inside).toEqual([]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('the inside of a large piece of furniture is not floor', () => {
  const plan = { floor: facesOf(box(0, 0, 4, 3), 'inside'), solids: [box(0.1, 0.1, 2.9, 2.9)] };
  const { centre, width } = largestClearFloor(new Walls(wallFaces(plan)), 1);
  expect(width).toBeCloseTo(1.1, 1);
  expect(centre.x).toBeCloseTo(3.45, 1);
});
