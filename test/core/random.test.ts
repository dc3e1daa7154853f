import { expect, it } from 'vitest';
import { Random } from '../../src/core/random.js';

const draw = (random, count, kind = 'next') => Array.from({ length: count }, () => random[kind]());
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

it('repeats for one seed and purpose, and differs for another of either', () => {
  const first = draw(new Random(1, 'slip'), 4);
  expect(draw(new Random(1, 'slip'), 4)).toEqual(first);
  expect(draw(new Random(2, 'slip'), 4)).not.toEqual(first);
  expect(draw(new Random(1, 'slop'), 4)).not.toEqual(first);
});

it('draws normals with mean 0, variance 1 and the right tails', () => {
  const values = draw(new Random(1, 'normal'), 50_000, 'normal');
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value * value))).toBeCloseTo(1, 1);
  expect(mean(values.map((value) => Number(Math.abs(value) > 2)))).toBeCloseTo(0.0455, 2);
});
