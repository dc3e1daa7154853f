import { execFileSync, spawnSync } from 'node:child_process';
import { CLI } from '../test/support/cli.js';

const canPin = spawnSync('taskset', ['-c', '0', 'true']).status === 0;
export const ONE_CORE = canPin ? 'pinned to one core' : 'not pinned, for want of taskset';

/** Runs node, and gives the JSON that it prints. Pinned, the compiler's and the collector's threads share its core. */
export function nodeJson(args: readonly string[], pinned: boolean) {
  const [program, ...rest] = [...(pinned && canPin ? ['taskset', '-c', '0'] : []), process.execPath, ...args];
  return JSON.parse(execFileSync(program, rest, { encoding: 'utf8', maxBuffer: 2 ** 26 }));
}

export function commandJson(args: readonly string[], pinned: boolean) {
  return nodeJson([CLI, ...args, '--json'], pinned);
}
