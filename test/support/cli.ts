import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The built command, as users run it. `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Finished {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Started {
  readonly child: ChildProcess;
  /** What it has printed so far. */
  readonly printed: { stdout: string; stderr: string };
  readonly finished: Promise<Finished>;
}

export function startTwinrig(args: readonly string[], options: SpawnOptions = {}): Started {
  const child = spawn(process.execPath, [CLI, ...args], {
    timeout: 110_000,
    killSignal: 'SIGKILL',
    ...options,
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text: string) => {
      printed[stream] += text;
    });
  }
  const finished = new Promise<Finished>((resolve) =>
    child.on('close', (status) => resolve({ status, ...printed })),
  );
  return { child, printed, finished };
}

export function twinrig(...args: string[]): Promise<Finished> {
  return startTwinrig(args).finished;
}
