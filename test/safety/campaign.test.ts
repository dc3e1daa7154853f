import { expect, it } from 'vitest';
import { runTrial } from '../../bench/campaign/trial.js';

it.each([
  ['wasm', 80],
  ['uno', 4],
  ['mega', 2],
] as const)('a slice of the campaign on %s breaks no promise', async (board, runs) => {
  let driven = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const { breaches, drivenSteps } = await runTrial(seed, board);
    expect(breaches, `npm run campaign -- --board ${board} --seed ${seed}`).toEqual([]);
    if (drivenSteps > 0) driven++;
  }
  expect(driven).toBeGreaterThan(0.9 * runs);
});
