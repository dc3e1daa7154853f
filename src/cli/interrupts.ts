import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Turns Ctrl-C and its kin into an abort, so that robots are told to stop before the process ends. The
 * exit status is then the shell's usual 128 plus the signal. A second signal does not wait.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      if (controller.signal.aborted) process.exit();
      controller.abort();
    });
  }
  return controller.signal;
}
