import { ReplaySubject, type SchedulerLike, Subscription } from 'rxjs';
import { stopWarnings } from '../bridge/stop-warnings.js';
import { filesOf, type Rig } from '../config/rig.js';
import { withoutEffects } from '../config/without-effects.js';
import { InputError } from '../core/errors.js';
import { ORIGIN, type Point } from '../core/geometry.js';
import { suggest } from '../core/suggest.js';
import { checkOutputs } from '../files/outputs.js';
import { quote } from '../files/user-file.js';
import { readRoom } from '../maps/room.js';
import type { PluginOptions } from '../plugins/plugin.js';
import type { LogLine, LogSink } from '../record/format.js';
import { loadZstd } from '../record/zstd.js';
import { emptyRoom } from './empty-room.js';
import { injectFaults } from './faults/injector.js';
import { type FaultOptions, planFaults } from './faults/plan.js';
import type { Layout } from './layout.js';
import { Recorder } from './recorder.js';
import { RobotHandle } from './robot-handle.js';
import { inRoom, layOutRoom, roomFor } from './room-layout.js';
import { RigScheduler } from './scheduler.js';
import { MAX_CONTROL_PERIOD, RigSession, type SessionOptions } from './session.js';

export interface RigOptions
  extends FaultOptions,
    PluginOptions,
    Pick<SessionOptions, 'seed' | 'clearEmergencyStop' | 'signal' | 'emergencyStop'> {
  /**
   * A list of walls or a ROS map of the physical room, in place of the rig's. Without one, robots avoid what their own
   * sensors see.
   */
  readonly room?: string;
  /** Where robots stand in the room, each as `ID=X,Y,HEADING`. */
  readonly starts?: readonly string[];
  /** A calibration file, in place of the rig's own. */
  readonly calibration?: string;
  /** Effects to switch off in the rig's twins, such as `backlash`. */
  readonly without?: readonly string[];
  /** An MCAP file for the whole run. */
  readonly record?: string;
  /** Runs twins in real time, for commands that come from a person or another program. */
  readonly realTime?: boolean;
  readonly onWarning?: (message: string) => void;
}

export const RIG_OPTIONS: readonly (keyof RigOptions)[] = [
  'seed',
  'room',
  'starts',
  'calibration',
  'without',
  'record',
  'plugins',
  'faults',
  'faultFile',
  'realTime',
  'clearEmergencyStop',
  'signal',
  'emergencyStop',
  'onWarning',
];

/** Further options, which only twinrig's own commands use. */
export interface RigHooks {
  /** Other files that the run reads, which its recording must not replace. */
  readonly inputs?: () => readonly string[];
  /** What the console calls the run. The default is `Controller`. */
  readonly activity?: string;
  /** Places that the robots will go to, for which a twin's empty room is made large enough. */
  readonly reach?: readonly Point[];
  /** The twins' world, in place of a room from a file. */
  readonly layout?: Layout;
  readonly sinks?: readonly LogSink[];
  /** Called when the robots are connected but not yet armed. What it returns is unsubscribed once they have stopped. */
  readonly connected?: (session: RigSession) => Subscription | undefined;
}

export interface RigResult {
  /** Only a twin knows its `contacts` with walls and robots. */
  readonly robots: readonly { readonly id: string; readonly contacts?: number }[];
}

export interface OpenRig {
  readonly robots: readonly RobotHandle[];
  /** On the rig's clock, in milliseconds. Give it to `interval`, `timer` and the like, so that they keep a twin's time. */
  readonly scheduler: SchedulerLike;
  /** The console's URLs, if there is a console. */
  readonly links?: { readonly url: string; readonly spectatorUrl: string };
  /** The robot with this id, or by default the first. */
  robot(id?: string): RobotHandle;
  /** Stops the robots and closes their links. It is safe to call twice. */
  close(): Promise<RigResult>;
}

export interface OpenedRig {
  readonly rig: OpenRig;
  readonly session: RigSession;
  /** Closes the rig, and records the error. With `clockStopped`, it does not wait for a twin to come to rest. */
  fail(error: unknown, state?: { readonly clockStopped: boolean }): Promise<RigResult>;
}

export async function openLoadedRig(
  loaded: Rig,
  options: RigOptions,
  hooks: RigHooks = {},
): Promise<OpenedRig> {
  const rig = inRoom(withoutEffects(loaded, options.without), options.room);
  const { seed = 1, starts, record, faultFile } = options;
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed cannot be ${seed}. Use a whole number.`);
  const room = roomFor(rig);
  const floor = room ?? (rig.twinRoom === undefined ? undefined : readRoom(rig.twinRoom));
  if (starts?.length && !floor) throw new InputError('A start is a place in a room. Name the room as well.');
  const layout =
    hooks.layout ?? (floor ? layOutRoom(rig, floor, starts) : emptyRoom(rig.robots, hooks.reach));
  const faults = planFaults(options, rig, []);
  checkOutputs([record], () => [...filesOf(rig), faultFile, ...(hooks.inputs?.() ?? [])]);

  if (record !== undefined) await loadZstd();
  const recorder = new Recorder({ record, sinks: hooks.sinks });
  const log = (line: LogLine): void => recorder.write({ kind: 'log', ...line });
  const warn = (message: string): void => {
    log({ level: 'warning', source: 'twinrig', message });
    options.onWarning?.(message);
  };
  const map = room?.walls;
  // With no map, a robot's starting pose is the one in its rig file, or else the origin.
  const origins = layout.placed.map(({ entry, start }) => (map ? start : (entry.start ?? ORIGIN)));
  recorder.begin({
    seed,
    rig,
    activity: hooks.activity ?? 'Controller',
    room: map && { faces: [...map.faces] },
    placeOf: (entry) => ({ start: origins[rig.robots.indexOf(entry)] }),
  });
  const session = await RigSession.open(rig, layout, { ...options, faulty: faults.length > 0, warn }).catch(
    (error: unknown) => {
      recorder.end(undefined, error);
      throw error;
    },
  );

  const bridge = session.control({ map, landmarks: room?.landmarks, period: MAX_CONTROL_PERIOD }, origins);
  const scheduler = new RigScheduler(session.clock, session.time);
  const closed$ = new ReplaySubject<void>(1);
  const teardown = new Subscription();
  let fault: unknown;
  let readyAt = Infinity;
  let closing: Promise<RigResult> | undefined;

  async function close(clockStopped = false): Promise<RigResult> {
    session.halt();
    scheduler.close();
    // A run in which no wheel turned may have been meant only to record sensors. It is saved, but never over an
    // existing recording.
    const name = session.clock.now() > readyAt && fault === undefined ? recorder.publish(false) : undefined;
    if (name !== undefined && name !== record)
      warn(`Nothing moved, so ${record} is kept, and this run is in ${name}.`);
    try {
      if (!(clockStopped && session.twin)) await session.stop();
      const contacts = (robot: number): number | undefined => session.twin?.truth(robot).contacts;
      return {
        robots: session.entries.map(({ id }, robot) => ({
          id,
          ...(session.twin && { contacts: contacts(robot) }),
        })),
      };
    } finally {
      closed$.next();
      teardown.unsubscribe();
      await session.disconnect();
      recorder.end(undefined, fault);
    }
  }

  try {
    if (options.realTime) session.time.speed = () => 1;
    teardown.add(recorder.follow(session));
    teardown.add(hooks.connected?.(session));
    session.arm();
    await session.time.until(bridge.ready());
    readyAt = session.clock.now();
  } catch (error) {
    fault = error;
    await close();
    throw error;
  }
  const blind = rig.robots.filter(({ model }) => !map && !model.lidar && !model.rangeSensors?.length);
  if (blind.length > 0)
    warn(
      `With no lidar, no range sensors and no room, nothing keeps ${blind.map(({ id }) => quote(id)).join(', ')} off the walls. Drive with care, or name a room.`,
    );
  const warning$ = stopWarnings(bridge.stopReason$, session.clock, 'run');
  teardown.add(warning$.subscribe({ next: warn, error: (error: unknown) => (fault = error) }));
  teardown.add(injectFaults(session, faults, seed).subscribe(log));

  const robots = bridge.controllers.map(
    (controller) => new RobotHandle(session, bridge, controller, closed$),
  );
  const opened: OpenRig = {
    robots,
    scheduler,
    robot(id = robots[0].id) {
      const ids = robots.map((robot) => robot.id);
      if (ids.includes(id)) return robots[ids.indexOf(id)];
      throw new InputError(`${rig.path} has no robot ${quote(id)}. ${suggest(id, ids)}`);
    },
    close: () => (closing ??= close()),
  };
  const fail: OpenedRig['fail'] = (error, state) => {
    fault = error;
    closing ??= close(state?.clockStopped);
    return closing;
  };
  return { rig: opened, session, fail };
}
