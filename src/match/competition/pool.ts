import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { tsxFlags } from '../../bots/process.js';
import { InputError } from '../../core/errors.js';
import { onAbort } from '../../core/on-abort.js';
import type { Played } from './tournament-results.js';
import type { Job, WorkerReply } from './worker.js';

const EXTENSION = extname(import.meta.url);

/** Plays the jobs on a pool of worker processes, until they are done, one fails, or `signal` aborts. */
export async function playAll(
  jobs: Iterator<Job>,
  processes: number,
  onPlayed: (played: Played) => void,
  signal?: AbortSignal,
): Promise<void> {
  if (signal?.aborted) return;
  const execArgv = EXTENSION === '.ts' ? tsxFlags() : [];
  const workers = Array.from({ length: processes }, () =>
    fork(new URL(`worker${EXTENSION}`, import.meta.url), {
      execArgv,
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    }),
  );
  let halted = false;
  let failure: unknown;
  const halt = (error?: unknown): void => {
    if (!halted) failure = error;
    halted = true;
    for (const worker of workers) worker.kill('SIGKILL');
  };

  const stopListening = onAbort(signal, () => halt());
  const working = workers.map((worker) => {
    let job: Job | undefined;
    const next = (): void => {
      job = jobs.next().value;
      if (job) worker.send(job);
      else worker.disconnect();
    };
    const fail = (problem: string): void =>
      halt(
        new Error(`Game ${job?.fixture.number} could not be played: ${problem}. Run this again to resume.`),
      );
    worker.on('error', (error) => fail(error.message));
    worker.on('message', (answer: WorkerReply) => {
      if ('problem' in answer)
        return answer.isInput ? halt(new InputError(answer.problem)) : fail(answer.problem);
      try {
        onPlayed(answer.played);
        if (!halted) next();
      } catch (error) {
        halt(error);
      }
    });
    next();
    return new Promise<void>((resolve) =>
      worker.on('exit', (status, exitSignal) => {
        if (job) fail(`its process ended with ${status ?? exitSignal}`);
        resolve();
      }),
    );
  });
  await Promise.all(working);
  stopListening();
  if (failure) throw failure;
}
