import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { FitError, SetupError } from '../errors.js';
import type { FitReply, FitRequest } from './fit-worker.js';
import type { Fitter } from './fits.js';

/** Runs fits on a worker thread, one at a time, so that the main thread keeps sending the board its heartbeats. */
export class FitThread {
  private readonly worker = new Worker(new URL('fit-worker.js', import.meta.url), { execArgv: [] });

  readonly runFit: Fitter = async (name, ...inputs) => {
    this.worker.postMessage({ name, inputs } satisfies FitRequest);
    const [reply] = (await once(this.worker, 'message')) as [FitReply];
    if ('result' in reply) return reply.result as never;
    const Kind = [SetupError, FitError].find(({ name }) => name === reply.kind);
    throw Kind ? new Kind(reply.error.message) : reply.error;
  };

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
