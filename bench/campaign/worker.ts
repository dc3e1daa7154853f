// Runs the seeds that main.ts sends it, one at a time.
import { type Board, runTrial } from './trial.js';

process.on('message', async ({ seed, board }: { seed: number; board: Board }) =>
  process.send?.(await runTrial(seed, board)),
);
process.send?.('ready');
