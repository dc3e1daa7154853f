// A controller shares the bridge's thread, so an endless loop in it would block every stop command and signal. A second
// thread detects that, and breaks into the loop through V8's inspector, as a debugger would.
import { Worker } from 'node:worker_threads';
import type { Seconds } from '../../core/units.js';

const PERIOD_MS = 50;
const STALL = 'twinrig: the main thread stalled';

/**
 * Raises an uncaught error with the loop's stack. `_fatalException` is private, but it alone also clears Node's
 * async hook stack. After `process.emit('uncaughtException')`, terminating a timer's callback aborts the process
 * with "async hook stack has become corrupted", before any robot is told to stop.
 */
const RAISE = `process._fatalException(new Error(${JSON.stringify(STALL)}))`;

/**
 * The watching thread. It counts ticks and not time, so that suspending the whole process does not look like a
 * stall.
 */
const WATCHER = `
const { workerData: { ticksLeft, raise, period } } = require('node:worker_threads');
setInterval(() => {
  if (Atomics.sub(ticksLeft, 0, 1) !== 0) return;
  const session = new (require('node:inspector').Session)();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: raise });
  session.post('Runtime.terminateExecution', () => session.disconnect());
}, period);`;

/** Ends the running code with an uncaught error, unless it is fed or the event loop turns within `limit`. */
export class Watchdog {
  private readonly ticksLeft = new Int32Array(new SharedArrayBuffer(4));
  private readonly feeding = setInterval(() => this.feed(), PERIOD_MS);
  private readonly watcher: Worker | undefined;

  constructor(public limit: Seconds) {
    this.feed();
    // Under a debugger, a stall is a breakpoint.
    if (/--inspect/.test(`${process.execArgv} ${process.env.NODE_OPTIONS}`)) return;
    const workerData = { ticksLeft: this.ticksLeft, raise: RAISE, period: PERIOD_MS };
    this.watcher = new Worker(WATCHER, { eval: true, execArgv: [], workerData });
  }

  feed(): void {
    Atomics.store(this.ticksLeft, 0, (1000 * this.limit) / PERIOD_MS);
  }

  async close(): Promise<void> {
    await this.watcher?.terminate();
    clearInterval(this.feeding);
  }
}

export function isStall(error: unknown): error is Error {
  return error instanceof Error && error.message === STALL;
}
