// The worker thread of a FitThread.

import { type MessagePort, parentPort } from 'node:worker_threads';
import { FITS, type FitName } from './fits.js';

export interface FitRequest {
  readonly name: FitName;
  readonly inputs: readonly unknown[];
}

/** An error loses its class between threads, so the name of the class is sent as `kind`. */
export type FitReply = { readonly result: unknown } | { readonly error: Error; readonly kind: string };

function answer({ name, inputs }: FitRequest): FitReply {
  try {
    return { result: Reflect.apply(FITS[name], undefined, inputs) };
  } catch (error) {
    return { error: error as Error, kind: (error as Error).constructor.name };
  }
}

const port = parentPort as MessagePort;
port.on('message', (request: FitRequest) => port.postMessage(answer(request)));
