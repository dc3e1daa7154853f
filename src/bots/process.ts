import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Outcome } from '../core/game.js';
import type { Seconds } from '../core/units.js';
import { BotOutput } from './output.js';

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
/** How long the pipes may stay open after an exit: a process that left the group can hold them for ever. */
const DRAIN_TIME: Seconds = 0.25;

/**
 * How long a bot is given to exit by itself. It is short after an interruption, so that the user is not kept waiting.
 */
export function exitGracePeriod(outcome: Outcome | undefined): Seconds {
  return outcome === undefined || outcome.ending === 'interrupted' ? 0.2 : 1;
}

/** The flags with which a child Node process can load TypeScript. */
export function tsxFlags(): string[] {
  return ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];
}

/** A bot's process. It has a process group of its own, which is killed when either the bot or twinrig exits. */
export class BotProcess {
  readonly child: ChildProcess;
  readonly output: BotOutput;
  /** Resolves, with how the process ended, once its group is killed and its output is read. */
  readonly ended: Promise<string>;
  private readonly guard: ChildProcess | undefined;
  private killed = false;

  constructor(command: string, args: string[], options: SpawnOptions, log?: (line: string) => void) {
    this.child = spawn(command, args, { ...options, detached: HAS_PROCESS_GROUPS, windowsHide: true });
    this.guard = HAS_PROCESS_GROUPS && this.child.pid !== undefined ? guardGroup(this.child.pid) : undefined;
    this.output = new BotOutput(log);
    this.child.stderr?.on('data', (chunk: Buffer) => this.output.push(chunk));
    // Pipe errors are ignored: the exit or the missing answer reports the failure.
    for (const pipe of this.child.stdio) pipe?.on('error', () => {});
    this.ended = new Promise((resolve) => this.watchForEnd(resolve));
  }

  kill(): void {
    // Only once: the system may give the group's number to someone else afterwards.
    if (this.killed || this.child.pid === undefined) return;
    this.killed = true;
    if (HAS_PROCESS_GROUPS) killGroup(this.child.pid);
    else killTree(this.child);
    this.guard?.kill('SIGKILL');
  }

  /** Resolves when the process has gone, killing it if it takes longer than `grace`. */
  async end(grace: Seconds): Promise<void> {
    const timer = setTimeout(() => this.kill(), grace * 1000);
    await this.ended;
    clearTimeout(timer);
  }

  private watchForEnd(report: (how: string) => void): void {
    this.child.on('error', (error) => {
      if (this.child.pid === undefined) report(`could not be started: ${error.message}`);
    });
    this.child.once('exit', (status, signal) => {
      this.kill();
      const finish = (): void => {
        clearTimeout(timer);
        for (const pipe of this.child.stdio) pipe?.destroy();
        this.output.end();
        report(signal === null ? `exited with status ${status}` : `was ended by ${signal}`);
      };
      const timer = setTimeout(() => setImmediate(finish), DRAIN_TIME * 1000);
      this.child.once('close', finish);
    });
  }
}

function killGroup(group: number): void {
  try {
    process.kill(-group, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}

/** On Windows a process outlives its parent, such as cmd.exe. A tree can be found only while its root lives. */
function killTree(root: ChildProcess): void {
  if (root.exitCode !== null || root.signalCode !== null) return;
  // This is not awaited, since robots may have to be stopped meanwhile. It is detached, so that it finishes even if
  // twinrig exits.
  spawn('taskkill', ['/pid', String(root.pid), '/t', '/f'], {
    stdio: 'ignore',
    detached: true,
    windowsHide: true,
  })
    .on('error', () => {})
    .on('close', () => root.kill());
}

/**
 * A shell that kills the group when its stdin closes. The system closes it however the host dies, even
 * by SIGKILL, and the host's own signal handlers are left alone.
 */
function guardGroup(group: number): ChildProcess {
  return spawn('/bin/sh', ['-c', `read _; kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => {});
}
