import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/errors.js';
import type { Seconds } from '../core/units.js';
import { readText } from '../files/text.js';
import { type LineProtocol, ProgramHost } from './host-program.js';
import type { HostedBot, HostOptions } from './hosted.js';

const MEMORY_KILOBYTES = 512 * 1024;
/**
 * The interpreter's own time limit gives a stack trace. The process is killed this much later, in case that limit fails
 * to stop it.
 */
const KILL_AFTER: Seconds = 1;

const START_UP: Seconds = 3;

let shell: string | undefined;

export function bundledTcl(name: string): string {
  return fileURLToPath(new URL(`../../tcl/${name}.tcl`, import.meta.url));
}

/** Runs these files as one script, in a safe interpreter in a process of its own. `seed` fixes Tcl's `rand()`. */
export function hostTcl<View, Move>(
  paths: readonly string[],
  seed: number,
  protocol: LineProtocol<View, Move>,
  options: HostOptions,
): HostedBot<View, Move> {
  const script = paths.map((path) => readText(path, { name: 'Tcl script', maxKilobytes: 1000 })).join('\n');
  const { timeLimit } = options;
  const tclsh = [findShell(), bundledTcl('host'), String(timeLimit < Infinity ? timeLimit : 0), String(seed)];
  // Where the system has no such limit, as on macOS, the script runs without it.
  const limits = `ulimit -c 0; ulimit -v ${MEMORY_KILOBYTES} 2>/dev/null`;
  const capped = ['/bin/sh', '-c', `${limits}; exec "$@"`, 'sh', ...tclsh];
  let preamble = `${Buffer.from(script).toString('base64')}\n`;
  const write = (view: View): string => {
    const lines = preamble + protocol.write(view);
    preamble = '';
    return lines;
  };
  return new ProgramHost(
    process.platform === 'win32' ? tclsh : capped,
    { ...protocol, write, startUp: START_UP },
    { ...options, timeLimit: timeLimit + KILL_AFTER },
  );
}

function findShell(): string {
  shell ??= ['tclsh8.6', 'tclsh86', 'tclsh'].find(
    (name) => spawnSync(name, [devNull], { stdio: 'ignore' }).status === 0,
  );
  if (shell !== undefined) return shell;
  throw new InputError(
    'A Tcl bot needs tclsh 8.6, and there is none on the PATH. Install it: "sudo apt install tcl" on Debian and Ubuntu, or "brew install tcl-tk@8" on macOS.',
  );
}
