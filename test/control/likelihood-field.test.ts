import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LikelihoodField, MISS_COST } from '../../src/control/estimation/likelihood-field.js';
import { Surfaces } from '../../src/control/estimation/surfaces.js';
import { Walls } from '../../src/core/walls.js';

const corner = new Walls([
  { ax: 0, ay: 0, bx: 2, by: 0 },
  { ax: 2, ay: 0, bx: 2, by: 1 },
]);
const field = new LikelihoodField(new Surfaces(corner, 0.25));
const NINE = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => [across, up]));
const cell = fc.tuple(
  fc.integer({ min: -3, max: field.columns + 3 }),
  fc.integer({ min: -3, max: field.rows + 3 }),
);
const leastOfNine = (column, row, offsets) =>
  Math.min(...NINE.map(([across, up]) => field.cost(column + across, row + up, offsets, Infinity)));

it('a probe costs little on a wall, and a miss far from one or off the map', () => {
  const costAt = (x, y) => field.cost(...field.cellOf({ x, y }), Int32Array.of(0, 0), Infinity);
  expect(costAt(1, 0)).toBeLessThan(MISS_COST / 8);
  expect([costAt(1, 0.5), costAt(-5, 0.5)]).toEqual([MISS_COST, MISS_COST]);
});

it('a block is never ruled out while one of its cells would do, at the rim too', () => {
  const probes = fc.array(fc.tuple(fc.integer({ min: -8, max: 8 }), fc.integer({ min: -8, max: 8 })), {
    minLength: 1,
  });
  const property = fc.property(cell, probes, ([column, row], pairs) => {
    const [all, first] = [Int32Array.from(pairs.flat()), Int32Array.from(pairs[0])];
    expect(field.lowerBoundAround(column, row, all, Infinity)).toBeLessThanOrEqual(
      leastOfNine(column, row, all),
    );
    expect(field.lowerBoundAround(column, row, first, Infinity)).toBe(leastOfNine(column, row, first));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
