import type { LidarName } from '../../core/lidar-models.js';
import { LD06_CLOCK_WRAP_MS, readLd06 } from './ld06.js';
import type { PacketReader } from './packets.js';
import { RPLIDAR_MAX_STEP, RPLIDAR_SCAN, RPLIDAR_STOP, rplidarReader } from './rplidar.js';
import { readXv11 } from './xv11.js';
import { YDLIDAR_ASK_OFFSET, YDLIDAR_SCAN, YDLIDAR_STOP, ydlidarReader } from './ydlidar.js';

export interface LidarProtocol {
  /** One for each stream, since a reader may remember what came before. */
  newReader(): PacketReader;
  /** In degrees. A longer step from one reading to the next means that some were lost. */
  readonly maxStep: number;
  /** Absent where the sensor starts by itself when powered. */
  readonly commands?: {
    readonly scan: Uint8Array;
    readonly stop: Uint8Array;
    /** Sent before `scan`. The reader parses the reply. */
    readonly query?: Uint8Array;
  };
  /** The state of DTR in which the maker's USB adapter runs the motor. */
  readonly motorDtr?: boolean;
  /** Present where packets carry a timestamp. */
  readonly clockWrapMs?: number;
}

const LDROBOT: LidarProtocol = { newReader: () => readLd06, maxStep: 4, clockWrapMs: LD06_CLOCK_WRAP_MS };
const YDLIDAR_X2: LidarProtocol = {
  newReader: () => ydlidarReader('triangulation'),
  maxStep: 4,
  motorDtr: true,
};
const YDLIDAR_COMMANDS = { scan: YDLIDAR_SCAN, stop: YDLIDAR_STOP };

export const PROTOCOLS: Readonly<Record<LidarName, LidarProtocol>> = {
  ld06: LDROBOT,
  ld19: LDROBOT,
  xv11: { newReader: () => readXv11, maxStep: 1 },
  rplidar: {
    newReader: rplidarReader,
    maxStep: RPLIDAR_MAX_STEP,
    commands: { scan: RPLIDAR_SCAN, stop: RPLIDAR_STOP },
    motorDtr: false,
  },
  'ydlidar-x2': YDLIDAR_X2,
  'ydlidar-x4': { ...YDLIDAR_X2, commands: YDLIDAR_COMMANDS },
  'ydlidar-tg15': {
    newReader: () => ydlidarReader('time of flight'),
    maxStep: 4,
    // Of these models, the maker's SDK asks only this one.
    commands: { ...YDLIDAR_COMMANDS, query: YDLIDAR_ASK_OFFSET },
  },
};
