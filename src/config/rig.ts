import type { Pose } from '../core/geometry.js';
import type { Metres, RadiansPerSecond, Seconds } from '../core/units.js';
import { filesOfArena } from '../maps/files.js';
import type { Options } from '../plugins/device.js';
import type { Driver } from '../plugins/driver.js';
import type { PoseSensor } from '../plugins/sensor.js';
import type { Wiring } from './board-schema.js';
import type { LidarSetup } from './lidar-schema.js';
import type { LinkSpec } from './link-schema.js';
import type { RobotModel } from './model.js';
import type { RigSettings } from './rig-settings.js';
import type { Obstacles } from './sensor-schema.js';
import type { Tracker } from './sensors.js';
import type { Effect, Family } from './twin-schema.js';

/** The length of one game unit when there is no rig. */
export const DEFAULT_SCALE: Metres = 0.01;

/** A plug-in that a rig file names, with defaults filled into its options. */
export interface Configured<Plugin> {
  readonly plugin: Plugin;
  readonly options: Options;
}

export interface RigRobot {
  readonly id: string;
  /** The seat that the rig file gives it, if it names one. */
  readonly seat?: string;
  /** Where it stands when a run begins, in metres. By default, on its seat's starting place. */
  readonly start?: Pose;
  readonly link: LinkSpec;
  /** Present if a plug-in drives the board. */
  readonly driver?: Configured<Driver>;
  readonly lidar?: LidarSetup & { readonly link: LinkSpec };
  /** Present on a twin. A number picks a fixed set of hidden flaws; `seed` draws them from the run's seed. */
  readonly twin?: {
    readonly flaws: number | 'seed';
    /** The twin's true parameters, taken from a calibration in place of random flaws. */
    readonly body?: RobotModel;
    /** Replaces `nominal` as the basis of the twin, if the rig file gives `twin.truly`. */
    readonly built?: RobotModel;
    /** Whether each run's seed perturbs `body` within its calibration's uncertainty. */
    readonly scattered?: boolean;
    readonly family?: Family;
    readonly zeroDuty?: 'coasts' | 'brakes';
    readonly without?: readonly Effect[];
    readonly emulator?: boolean;
    /** Another build of the firmware's core, as WebAssembly. No rig file sets it. */
    readonly core?: Uint8Array;
    readonly miswired?: Wiring;
    readonly lidar?: { readonly speed: RadiansPerSecond; readonly points: number };
  };
  /** Its calibration's relative errors on the held-out check run. */
  readonly check?: { readonly distanceError: number; readonly turnError: number };
  /** From the rig file alone. A twin's body is built from this. */
  readonly nominal: RobotModel;
  /** With the calibration applied: what the bridge believes. */
  readonly model: RobotModel;
}

export interface Rig {
  /** The rig file, as an absolute path. */
  readonly path: string;
  /** The length of one game unit. */
  readonly scale: Metres;
  /** The duration of one move. */
  readonly tick: Seconds;
  /** The arena file, as an absolute path. */
  readonly arena?: string;
  /** Each game's settings, as `--set` would give them. */
  readonly settings?: RigSettings;
  /** The map of the physical room. With it, a game's walls are virtual. */
  readonly room?: string;
  /** The true room in which twins are simulated, if it differs from `room`. */
  readonly twinRoom?: string;
  /** The calibration file in use. */
  readonly calibration?: string;
  readonly tracker?: Tracker & { readonly link?: LinkSpec };
  /** Present if a plug-in provides the tracker. */
  readonly sensor?: Configured<PoseSensor>;
  /** The plug-ins that the file names, but that were left out because its robots are twins. */
  readonly unusedPlugins?: readonly string[];
  /** Obstacles that twins meet, and that the map does not show. */
  readonly obstacles?: Obstacles;
  readonly robots: readonly RigRobot[];
}

/** The robot with the nominal figures that its twin's body is built from. */
export function asBuilt(entry: RigRobot): RigRobot {
  return { ...entry, nominal: entry.twin?.built ?? entry.nominal };
}

/** The rig file and those that it names, which no output may replace. */
export function filesOf({ path, calibration, arena, room, twinRoom, robots }: Rig): string[] {
  return [
    path,
    calibration,
    ...[arena, room, twinRoom].flatMap(filesOfArena),
    ...robots.map(({ model }) => model.board?.image),
    process.env.TWINRIG_MQTT_CA,
  ].filter((file) => file !== undefined);
}
