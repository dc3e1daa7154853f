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

/** One game unit, where there is no rig to say. */
export const USUAL_SCALE: Metres = 0.01;

/** A plug-in that a rig file names, with its options complete. */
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
  /** Where the board's firmware is a plug-in's. */
  readonly driver?: Configured<Driver>;
  readonly lidar?: LidarSetup & { readonly link: LinkSpec };
  /** Present on a twin. A number picks a fixed set of hidden flaws; `seed` draws them from the run's seed. */
  readonly twin?: {
    readonly flaws: number | 'seed';
    /** The body as a calibration measured it, in place of drawn flaws. */
    readonly body?: RobotModel;
    /** In place of `nominal`, where the rig file says that its own figures are wrong. */
    readonly built?: RobotModel;
    /** Set where each run's seed scatters the body, within what its calibration leaves open. */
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
  /** Its calibration's errors on a run that was not fitted, as shares. */
  readonly check?: { readonly distanceError: number; readonly turnError: number };
  /** From the rig file alone. A twin's body is built from this. */
  readonly nominal: RobotModel;
  /** With the calibration applied: what the bridge believes. */
  readonly model: RobotModel;
}

export interface Rig {
  /** The rig file, as an absolute path. */
  readonly path: string;
  /** One game unit. */
  readonly scale: Metres;
  /** One move. */
  readonly tick: Seconds;
  /** The arena file, as an absolute path. */
  readonly arena?: string;
  /** By game, as `--set` gives them. */
  readonly settings?: RigSettings;
  /** The map of what is really there. With it, a game's walls are virtual. */
  readonly room?: string;
  /** What twins really stand in, where that is not `room` itself. */
  readonly twinRoom?: string;
  /** The calibration file in use. */
  readonly calibration?: string;
  readonly tracker?: Tracker & { readonly link?: LinkSpec };
  /** Where the tracker is a plug-in's. */
  readonly sensor?: Configured<PoseSensor>;
  /** The plug-ins that the file names and that its twins do without. */
  readonly unusedPlugins?: readonly string[];
  /** On a twin's floor, and not on the map. */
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
