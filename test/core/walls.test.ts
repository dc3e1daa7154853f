import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Face } from '../../src/core/face.js';
import { outlineOf } from '../../src/core/outline.js';
import { Walls } from '../../src/core/walls.js';

const coordinate = (reach: number) =>
  fc.noBias(fc.integer({ min: -reach * 100, max: reach * 100 })).map((n) => n / 100);
const face = fc.record({ ax: coordinate(50), ay: coordinate(50), bx: coordinate(50), by: coordinate(50) });

function distanceTo(x: number, y: number, { ax, ay, bx, by }: Face) {
  const isBeside =
    (x - ax) * (bx - ax) + (y - ay) * (by - ay) > 0 && (x - bx) * (ax - bx) + (y - by) * (ay - by) > 0;
  if (isBeside) return Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
  return Math.min(Math.hypot(x - ax, y - ay), Math.hypot(x - bx, y - by));
}

it('finds the faces near a point, each once, and the distance to the nearest', () => {
  const faces = fc.array(face, { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(
      faces,
      coordinate(70),
      coordinate(70),
      fc.integer({ min: 1, max: 40 }),
      (all, x, y, reach) => {
        const walls = new Walls(all);
        const nearest = Math.min(...all.map((one) => distanceTo(x, y, one)));
        expect(walls.clearance(x, y, reach)).toBeCloseTo(Math.min(reach, nearest), 9);
        expect(walls.clearance(x, y, Infinity)).toBeCloseTo(nearest, 9);
        const found = walls.near(x, y, reach).map((one) => walls.faces.indexOf(one));
        const expected = all.flatMap((one, id) => (distanceTo(x, y, one) <= reach ? [id] : []));
        expect(found.sort((a, b) => a - b)).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

it('is hit from the free side only, and scales', () => {
  const walls = new Walls([{ ax: 4, ay: -1, bx: 4, by: 1 }]);
  expect(walls.cast(0, 0, 1, 0)).toBe(4);
  expect(walls.cast(8, 0, -1, 0)).toBe(Infinity);
  expect(walls.cast(0, 0, 0, 1)).toBe(Infinity);
  expect(walls.scaled(0.5).cast(0, 0, 1, 0)).toBe(2);
  expect(new Walls([]).cast(0, 0, 1, 0)).toBe(Infinity);
});

it('outlines overlapping boxes with no hidden or split faces', () => {
  const faces = outlineOf([
    { minX: 0, minY: 0, maxX: 3, maxY: 1 },
    { minX: 2, minY: 0, maxX: 5, maxY: 1 },
    { minX: 0, minY: 0, maxX: 1, maxY: 4 },
  ]);
  expect(faces.map(({ ax, ay, bx, by }) => `${ax},${ay} ${bx},${by}`).sort()).toEqual([
    '0,0 0,4',
    '0,4 1,4',
    '1,1 5,1',
    '1,4 1,1',
    '5,0 0,0',
    '5,1 5,0',
  ]);
});
