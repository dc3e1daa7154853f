// Leads later imports of src to dist. tsx names each closure as it is made, which users never pay for.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Node loads this file again, on the thread that runs the hook.
if (isMainThread) register(import.meta.url);

const [SOURCE, BUILD] = ['../src/', '../dist/'].map((folder) => new URL(folder, import.meta.url).href);

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(SOURCE, BUILD) : specifier, context);
}
