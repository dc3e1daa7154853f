import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MovingMedian } from '../../src/core/moving-median.js';
import { median } from '../../src/core/statistics.js';

it('a moving median is the median of the last few values, repeats included', () => {
  const values = fc.array(fc.integer({ min: 0, max: 20 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), values, (size, series) => {
      const moving = new MovingMedian(size);
      series.forEach((value, at) => {
        moving.add(value);
        expect(moving.value).toBe(median(series.slice(0, at + 1).slice(-size)));
      });
    }),
    { seed: 1 },
  );
});
