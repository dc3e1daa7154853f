import { EMPTY, firstValueFrom, ignoreElements, isObservable, merge, timer } from 'rxjs';
import { checkOutputsSpareBots } from '../../bots/sources.js';
import { loadRig } from '../../config/load.js';
import type { Rig } from '../../config/rig.js';
import type { LiveConsole } from '../../console/live.js';
import { every } from '../../core/clock.js';
import { HardwareError, InputError } from '../../core/errors.js';
import { onAbort } from '../../core/on-abort.js';
import type { Seconds } from '../../core/units.js';
import { robotsCalled } from '../../session/one-robot.js';
import {
  type OpenedRig,
  type OpenRig,
  openLoadedRig,
  type RigOptions,
  type RigResult,
} from '../../session/open-rig.js';
import {
  type Commands,
  type Controller,
  checkControllerFile,
  failureOf,
  loadController,
} from './controller.js';
import { isStall, Watchdog } from './watchdog.js';

/**
 * How long a controller may block the thread. It is short for a board with no watchdog, which only the host can
 * stop.
 */
const MAX_STALL = { loading: 10, running: 2, noWatchdog: 0.5 } satisfies Record<string, Seconds>;
const FEED_PERIOD: Seconds = 0.05;

export interface RunOptions extends RigOptions {
  readonly rig: string;
  readonly robot?: string;
  /** On the rig's clock. */
  readonly seconds?: Seconds;
  readonly live?: LiveConsole;
}

/** Runs a controller until it ends or fails, or its time is up. It takes over the process's uncaught errors. */
export async function runController(path: string, options: RunOptions): Promise<RigResult> {
  checkControllerFile(path);
  checkOutputsSpareBots([options.record], [path]);
  const watchdog = new Watchdog(MAX_STALL.loading);
  let stalled = false;
  // Errors thrown in a subscriber or a timer arrive here. After a stall V8 drops pending promise jobs, so reject later.
  const crash = new Promise<never>((_, reject) =>
    process.on('uncaughtException', (error) => {
      stalled ||= isStall(error);
      setImmediate(
        reject,
        isStall(error) ? stallError(path, error, watchdog.limit) : controllerError(path, error),
      );
    }),
  );
  try {
    const controller = await Promise.race([loadController(path), crash, aborted(options.signal)]);
    if (!controller) return { robots: [] };
    const loaded = loadRig(options.rig, options);
    const [{ id }] = robotsCalled(loaded, options.robot);
    const { rig, session, fail } = await openLoadedRig(loaded, options, options.live?.rigHooks(options));
    watchdog.limit = stallLimitOf(loaded);
    // A twin at full speed seldom yields to the event loop, so the rig's own clock feeds the watchdog too.
    const feeding = every(session.clock, FEED_PERIOD).subscribe(() => watchdog.feed());
    try {
      const over = untilOver({ rig, session }, options);
      const driving = startController(controller, rig, id).catch((error: unknown) =>
        Promise.reject(controllerError(path, error)),
      );
      await Promise.race([over, driving, crash]);
    } catch (error) {
      await fail(error, { clockStopped: stalled });
      throw error;
    } finally {
      await rig.close().finally(() => feeding.unsubscribe());
    }
    return await rig.close();
  } finally {
    await watchdog.close();
  }
}

/** Resolves when a run's time is up or it is interrupted, and rejects when the rig fails. */
export function untilOver(
  { rig, session }: Pick<OpenedRig, 'rig' | 'session'>,
  { seconds, signal }: Pick<RunOptions, 'seconds' | 'signal'>,
): Promise<unknown> {
  const over$ = merge(
    seconds === undefined ? EMPTY : timer(1000 * seconds, rig.scheduler),
    session.bridge?.stopReason$.pipe(ignoreElements()) ?? EMPTY,
  );
  return Promise.race([firstValueFrom(over$, { defaultValue: undefined }), aborted(signal)]);
}

/** Resolves when the controller has ended. */
export async function startController(controller: Controller, rig: OpenRig, id?: string): Promise<void> {
  const robot = rig.robot(id);
  const returned = controller(robot, rig);
  const result: unknown = await returned;
  if (isStream(result)) await robot.drive(result);
  else if (result === returned)
    throw new InputError('It must return an Observable of commands, or be async and await what it drives.');
}

function isStream(value: unknown): value is Commands {
  return isObservable(value) || Symbol.asyncIterator in Object(value);
}

function stallLimitOf({ robots }: Rig): Seconds {
  const unguarded = robots.some(({ twin, model }) => !twin && model.board?.acceptNoWatchdog);
  return unguarded ? MAX_STALL.noWatchdog : MAX_STALL.running;
}

function controllerError(path: string, error: unknown): Error {
  return error instanceof HardwareError ? error : failureOf(path, 'failed', error);
}

function stallError(path: string, stall: Error, limit: Seconds): Error {
  const reason = `it ran for ${limit} s without a break. Look for an endless loop, and wait by returning a stream or with await.`;
  return failureOf(path, 'was stopped', Object.assign(new Error(reason), { stack: stall.stack }));
}

function aborted(signal: AbortSignal | undefined): Promise<undefined> {
  return new Promise((resolve) => onAbort(signal, () => resolve(undefined)));
}
