import type { Cancel } from './clock.js';

/** Calls `listener` when the signal aborts, or at once if it has. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): Cancel {
  if (signal?.aborted) listener();
  else signal?.addEventListener('abort', listener);
  return () => signal?.removeEventListener('abort', listener);
}
