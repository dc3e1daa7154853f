import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dropOld } from '../../src/core/history.js';

it('keeps every recent entry and the last old one, and stays short', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 0, max: 80 }), (count, span) => {
      const history = [];
      for (let now = 0; now < count; now++) {
        history.push(now);
        dropOld(history, (time) => time < now - span);
        const needed = Math.min(now + 1, span + 2);
        expect(history.slice(-needed)).toEqual(
          Array.from({ length: needed }, (_, at) => now + 1 - needed + at),
        );
        expect(history.length).toBeLessThan(span + 20);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
