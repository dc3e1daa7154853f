import { bySide } from '../core/kinematics.js';
import type { MetresPerSecond, Seconds, Volts } from '../core/units.js';
import type { Measured } from './calibration-schema.js';
import { bentCurve, TYPICAL_BEND } from './duty-curve.js';
import type { RobotModel } from './model.js';
import type { RobotEntry } from './rig-schema.js';

const DEFAULT_LINK_DELAY: Seconds = 0.002;
const DEFAULT_VOLTAGE: Volts = 7.4;
const DEFAULT_SPEED_LIMIT: MetresPerSecond = 0.4;
/** The rest is headroom for the speed loop on a weak motor or a sagging battery. */
const USABLE_SHARE_OF_TOP_SPEED = 0.7;

/** Even steps of speed, so that most points lie where the curve is steep. */
const CURVE_SHARES = Array.from({ length: 8 }, (_, index) => index / 7);

/** A robot as its rig entry describes it, with each measured figure in place of the nominal one. */
export function buildModel(entry: RobotEntry, measured?: Measured): RobotModel {
  const { wheels, motors, battery, limits, lidar } = entry;
  const curve = bentCurve(motors.deadBand, motors.topSpeed, TYPICAL_BEND, CURVE_SHARES);
  return {
    id: entry.id,
    radius: entry.footprint / 2,
    wheelDiameter: bySide((side) => measured?.wheels?.diameter?.[side] ?? wheels.diameter),
    track: measured?.wheels?.track ?? wheels.track,
    ticksPerTurn: entry.encoders?.ticksPerTurn,
    encoderChannels: entry.encoders?.channels,
    motors: bySide((side) => ({
      forward: curve,
      backward: curve,
      lag: motors.lag,
      ...measured?.motors?.[side],
    })),
    coastTime: measured?.motors?.coastTime,
    battery: {
      reference: measured?.motors?.voltage ?? battery?.voltage ?? DEFAULT_VOLTAGE,
      minimum: battery?.minimum,
    },
    limits: { ...limits, speed: limits.speed ?? defaultSpeedLimit((motors.topSpeed * wheels.diameter) / 2) },
    linkDelay: measured?.link?.delay ?? DEFAULT_LINK_DELAY,
    lidar: lidar && {
      mount: {
        x: measured?.lidar?.x ?? lidar.x,
        y: measured?.lidar?.y ?? lidar.y,
        heading: measured?.lidar?.heading ?? lidar.heading,
      },
      linkDelay: measured?.lidar?.link?.delay ?? DEFAULT_LINK_DELAY,
      rangeScale: measured?.lidar?.rangeScale,
    },
    // A calibration entry that has only its id is a placeholder.
    calibrated: Object.keys(measured ?? {}).length > 1,
  };
}

export function defaultSpeedLimit(topSpeed: MetresPerSecond): MetresPerSecond {
  return Math.min(DEFAULT_SPEED_LIMIT, USABLE_SHARE_OF_TOP_SPEED * topSpeed);
}
