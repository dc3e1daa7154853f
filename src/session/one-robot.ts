import { filesOf, type Rig, type RigRobot } from '../config/rig.js';
import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import { checkOutputs } from '../files/outputs.js';
import { quote } from '../files/user-file.js';
import type { PluginOptions } from '../plugins/plugin.js';
import type { LogSink } from '../record/format.js';
import { loadZstd } from '../record/zstd.js';
import { emptyRoom } from './empty-room.js';
import type { Layout } from './layout.js';
import { Recorder } from './recorder.js';
import { RigSession, type SessionOptions } from './session.js';

export interface OneRobotOptions extends SessionOptions, PluginOptions {
  /** An MCAP file for the whole run. */
  readonly record?: string;
  readonly watch?: () => { readonly sink: LogSink } | undefined;
  readonly recorder?: Recorder;
  /** A twin's speed, as a multiple of real time. By default it runs as fast as it can. */
  readonly twinSpeed?: () => number;
}

/** Runs `work` with a recorder, which writes a file or feeds the console if the options ask for that. */
export async function withRecorder<T>(
  activity: string,
  rig: Rig,
  options: OneRobotOptions,
  work: (recorder: Recorder) => Promise<T>,
): Promise<T> {
  checkOutputs([options.record], filesOf(rig));
  if (options.record !== undefined) await loadZstd();
  const watcher = options.watch?.();
  const recorder = new Recorder({ record: options.record, sinks: watcher && [watcher.sink] });
  let fault: unknown;
  try {
    recorder.begin({ seed: options.seed ?? 1, rig, activity });
    return await work(recorder);
  } catch (error) {
    fault = error;
    throw error;
  } finally {
    recorder.end(undefined, fault);
  }
}

/** The robot called `id`, or with no id all of them. */
export function robotsCalled({ robots, path }: Rig, id: string | undefined): readonly RigRobot[] {
  const found = robots.filter((robot) => id === undefined || robot.id === id);
  if (found.length > 0 || id === undefined) return found;
  const ids = robots.map((robot) => robot.id);
  throw new InputError(`--robot: ${path} has no robot ${quote(id)}. ${suggest(id, ids)}`);
}

/** Connects one robot for `work`, and leaves it stopped whatever happens. A twin stands in `room`. */
export async function withRobot<T>(
  rig: Rig,
  entry: RigRobot,
  options: OneRobotOptions,
  work: (session: RigSession) => Promise<T>,
  room: Layout = emptyRoom([entry]),
): Promise<T> {
  const session = await RigSession.open({ ...rig, obstacles: [] }, room, options);
  if (options.twinSpeed) session.time.speed = options.twinSpeed;
  const following = options.recorder?.follow(session);
  try {
    return await work(session);
  } finally {
    await session.stop();
    following?.unsubscribe();
    await session.disconnect();
  }
}
