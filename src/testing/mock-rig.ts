import { firstValueFrom } from 'rxjs';
import type { Controller } from '../commands/run/controller.js';
import { type RunOptions, startController, untilOver } from '../commands/run/run.js';
import { loadRig } from '../config/load.js';
import type { Rig, RigRobot } from '../config/rig.js';
import { onTwins } from '../config/rig-plugins.js';
import { after } from '../core/clock.js';
import { HardwareError, InputError } from '../core/errors.js';
import { checkKeys } from '../core/suggest.js';
import type { Seconds } from '../core/units.js';
import { gameCalled } from '../match/games/index.js';
import type { PlayOptions, Report } from '../match/options.js';
import { play } from '../match/play.js';
import { type ReplayOptions, replay } from '../match/replay/replay.js';
import type { InternalOptions } from '../match/round/observer.js';
import {
  type OpenRig,
  openLoadedRig,
  RIG_OPTIONS,
  type RigOptions,
  type RigResult,
} from '../session/open-rig.js';
import { type MockRun, Probe } from './probe.js';
import { type MockSeries, playSeries } from './series.js';

/** The limit for a controller that is given no `seconds`. One that never ends would otherwise outlive its test. */
const MAX_RUN_TIME: Seconds = 300;
const OPEN_OPTIONS = RIG_OPTIONS.filter((key) => key !== 'calibration');

export interface MockRigOptions extends Pick<PlayOptions, 'seed' | 'faults' | 'faultFile' | 'plugins'> {
  /** A rig file or a bundled rig. Real robots are replaced by their twins, and no port is opened. */
  readonly rig?: string;
  /** What the bridge believes, in place of the rig's own calibration. The twins' bodies stay as they are. */
  readonly calibration?: string;
}

/** The mock rig has fixed these two already. */
type WithoutRig<Options> = Omit<Options, 'rig' | 'calibration'>;

export type MockControllerOptions = WithoutRig<RigOptions> & Pick<RunOptions, 'seconds' | 'robot'>;

export type MockSeriesOptions<View, Move> = Pick<
  PlayOptions<View, Move>,
  'bots' | 'settings' | 'arena' | 'room' | 'seed'
> & {
  /** The default is 20. */
  readonly games?: number;
};

export interface OpenMockRig extends OpenRig {
  close(): Promise<MockRun & RigResult>;
}

export interface MockRig {
  play<View, Move>(game: string, options?: WithoutRig<PlayOptions<View, Move>>): Promise<MockRun>;
  /** Plays many games, each in simulation and on twins that are built anew for it. */
  series<View, Move>(game: string, options?: MockSeriesOptions<View, Move>): Promise<MockSeries>;
  replay(recording: string, options?: WithoutRig<ReplayOptions>): Promise<MockRun>;
  /** Runs a controller until it ends or its `seconds` are up. It rejects with whatever the controller throws. */
  run(controller: Controller, options?: MockControllerOptions): Promise<MockRun & RigResult>;
  /** As `openRig`. Whoever opens it closes it. */
  open(options?: WithoutRig<RigOptions>): Promise<OpenMockRig>;
}

/** Twins behind serialport's mock, on virtual time. Each run has fresh robots. */
export function mockRig(options: MockRigOptions = {}): MockRig {
  checkKeys('mockRig', options, ['rig', 'calibration', 'seed', 'faults', 'faultFile', 'plugins']);
  const { rig = 'mock-serial', calibration, ...shared } = options;
  const { plugins } = shared;
  const loadedRig = onTwins(onMockSerial(loadRig(rig, { plugins }), loadRig(rig, { calibration, plugins })));
  const common = { ...shared, rig, loadedRig };
  return {
    async play(game, options) {
      const definition = gameCalled(game, options?.plugins ?? plugins);
      return runProbed({ ...common, ...options } as PlayOptions, (all) => play(definition, all));
    },
    async series(game, { games = 20, ...options } = {}) {
      checkKeys('series', options, ['games', 'bots', 'settings', 'arena', 'room', 'seed']);
      return playSeries(gameCalled(game, plugins), games, { ...common, ...options } as PlayOptions &
        typeof common);
    },
    replay: (recording, options) => runProbed({ ...common, ...options }, (all) => replay(recording, all)),
    async run(controller, options = {}) {
      checkKeys('run', options, [...OPEN_OPTIONS, 'seconds', 'robot']);
      return runOn(loadedRig, controller, { ...shared, ...options });
    },
    async open(options = {}) {
      checkKeys('open', options, OPEN_OPTIONS);
      return open(loadedRig, { ...shared, ...options });
    },
  };
}

/** Puts every robot behind a mock port. Twins' bodies come from `built`, and the bridge's models from `believed`. */
function onMockSerial(built: Rig, believed: Rig): Rig {
  const mock = (baud: number): RigRobot['link'] => ({ type: 'mock-serial', baud });
  return {
    ...believed,
    tracker: believed.tracker && { ...believed.tracker, link: mock(115_200) },
    robots: believed.robots.map((entry, index) => {
      const { model } = built.robots[index];
      return {
        ...entry,
        link:
          entry.link.type === 'wifi' ? entry.link : mock('baud' in entry.link ? entry.link.baud : 115_200),
        // Whatever the real one is, a twin's lidar speaks as an LD06.
        lidar: entry.lidar && {
          model: 'ld06',
          blind: entry.lidar.blind,
          link: entry.lidar.link.type === 'wifi' ? entry.lidar.link : mock(230_400),
        },
        // The bridge still corrects the real robot's crossed wires, so its twin must have them.
        twin: entry.twin ?? {
          flaws: index + 1,
          body: model.calibrated ? model : undefined,
          miswired: model.wiring,
        },
      };
    }),
  };
}

async function runProbed<Options extends PlayOptions>(
  options: Options,
  run: (options: Options & InternalOptions) => Promise<Report>,
): Promise<MockRun> {
  const probe = new Probe(options.onWarning);
  const { onWarning, sinks } = probe;
  return run({ ...options, onWarning, sinks, observers: [probe.observer()] }).then(
    (report) => probe.result({ report }),
    (error: unknown) => probe.result({ fault: faultOf(error) }),
  );
}

async function open(loaded: Rig, options: RigOptions): Promise<OpenMockRig> {
  const probe = new Probe(options.onWarning);
  const { rig } = await openLoadedRig(loaded, { ...options, onWarning: probe.onWarning }, probe);
  return { ...rig, close: async () => probe.result({ ...(await rig.close()), fault: probe.fault }) };
}

async function runOn(
  loaded: Rig,
  controller: Controller,
  options: MockControllerOptions,
): Promise<MockRun & RigResult> {
  const { seconds, robot } = options;
  if (typeof controller !== 'function')
    throw new InputError(
      'A controller is a function, (robot, rig) => an Observable of commands. Import it, and pass that.',
    );
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    throw new InputError(`A run cannot last ${seconds} seconds. Use a number above zero.`);
  const probe = new Probe(options.onWarning);
  const opened = await openLoadedRig(loaded, { ...options, onWarning: probe.onWarning }, probe);
  const { rig, session, fail } = opened;
  const endless = async (): Promise<never> => {
    await firstValueFrom(after(session.clock, MAX_RUN_TIME));
    throw new InputError(
      `The controller had not ended after ${MAX_RUN_TIME} s. Say how long to run it, as in { seconds: 20 }.`,
    );
  };
  try {
    const limit = seconds === undefined ? [endless()] : [];
    await Promise.race([untilOver(opened, options), startController(controller, rig, robot), ...limit]);
    return probe.result(await rig.close());
  } catch (error) {
    return probe.result({ ...(await fail(error)), fault: faultOf(error) });
  }
}

/** A hardware fault is part of the run's result. Any other error fails the test. */
function faultOf(error: unknown): string {
  if (error instanceof HardwareError) return error.message;
  throw error;
}
