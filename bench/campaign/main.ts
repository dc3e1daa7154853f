// npm run campaign -- [--runs N] [--board wasm|uno|mega] [--seed FIRST] [--json]: exits 1 if a promise was broken.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { drawScenario } from './scenario.js';
import type { Outcome } from './trial.js';

const SILENCE_MS = 600_000;
const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { runs: text, board: text, seed: text, jobs: text, json: { type: 'boolean' } },
});
const { board = 'wasm' } = values;
const [runs, first, jobs] = [
  values.runs ?? (values.seed ? 1 : board === 'wasm' ? 10_000 : 200),
  values.seed ?? 1,
  values.jobs ?? availableParallelism(),
].map(Number);
if (
  ![runs, first, jobs].every((count) => Number.isInteger(count) && count > 0) ||
  !['wasm', 'uno', 'mega'].includes(board)
) {
  console.error('Give --runs, --seed and --jobs whole numbers from 1 up, and --board wasm, uno or mega.');
  process.exit(2);
}

const outcomes: Outcome[] = [];
let next = first;

function note(outcome: Outcome): void {
  outcomes.push(outcome);
  const { seed, breaches } = outcome;
  if (breaches.length > 0) {
    console.error(`\rFAILED ${JSON.stringify(drawScenario(seed))}\n  ${breaches.join('\n  ')}`);
    console.error(`  Repeat it with: npm run campaign -- --board ${board} --seed ${seed}`);
  }
  if (process.stderr.isTTY) process.stderr.write(`\r${outcomes.length} of ${runs}`);
}

/** A worker that dies or falls silent fails its seed, and another takes over. */
function work(): Promise<void> {
  return new Promise((resolve) => {
    const worker = fork(new URL('worker.ts', import.meta.url));
    const silence = setTimeout(() => worker.kill('SIGKILL'), SILENCE_MS);
    let seed: number | undefined;
    worker.on('message', (message: Outcome | 'ready') => {
      silence.refresh();
      if (message !== 'ready') note(message);
      seed = next < first + runs ? next++ : undefined;
      if (seed === undefined) worker.disconnect();
      else worker.send({ seed, board });
    });
    worker.on('exit', (status, signal) => {
      clearTimeout(silence);
      if (seed === undefined) return resolve();
      note({
        seed,
        ending: 'crash',
        breaches: [`uncaught or hang: its process ended with ${status ?? signal}`],
        longestRun: 0,
        drivenSteps: 0,
      });
      resolve(work());
    });
  });
}

await Promise.all(Array.from({ length: Math.min(jobs, runs) }, work));
const endings: Record<string, number> = {};
for (const { ending } of outcomes) endings[ending] = (endings[ending] ?? 0) + 1;
const summary = {
  board,
  runs: outcomes.length,
  failed: outcomes.filter(({ breaches }) => breaches.length > 0).map(({ seed }) => seed),
  runsThatDrove: outcomes.filter(({ drivenSteps }) => drivenSteps > 0).length,
  longestRunMs: Math.round(1000 * outcomes.reduce((most, { longestRun }) => Math.max(most, longestRun), 0)),
  endings,
};
if (values.json) console.log(JSON.stringify(summary));
else {
  console.log(
    `\r${summary.runs} runs on ${board}, of which ${summary.runsThatDrove} drove and ${summary.failed.length} failed.`,
  );
  console.log(`A motor was driven at most ${summary.longestRunMs} ms after a valid command.`);
  console.log(
    `Endings: ${Object.entries(endings)
      .map(([ending, count]) => `${ending} ${count}`)
      .join(', ')}.`,
  );
}
process.exitCode = summary.failed.length > 0 || summary.runs < runs ? 1 : 0;
