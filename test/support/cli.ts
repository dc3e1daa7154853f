import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { until } from './until.js';

/** The built command, as users run it. `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** On this seed and the next, the demo's cat soon catches its rat. That only saves time. */
export const SHORT_CHASE = '17';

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

/** The JSON of a command that must succeed. */
export async function twinrigJson(...args: string[]) {
  const { status, stdout, stderr } = await twinrig(...args, '--json');
  if (status !== 0) throw new Error(`twinrig ${args[0]} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Starts a command that keeps running, and waits for its first line. Whoever starts it calls `stop`. */
export async function startService(args: readonly string[], options: SpawnOptions = {}) {
  const started = startTwinrig([...args, '--json'], options);
  const { printed, child, finished } = started;
  const lines = () =>
    printed.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  await until(() => lines().length > 0 || child.exitCode !== null);
  if (lines().length === 0) throw new Error(`twinrig ${args[0]} did not start: ${printed.stderr}`);
  const stop = () => {
    child.kill('SIGTERM');
    return finished;
  };
  return { ...started, ready: lines()[0], lines, stop };
}
