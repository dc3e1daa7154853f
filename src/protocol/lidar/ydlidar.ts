// YDLIDAR's packet without intensities: AA 55, type, count, first angle, last angle, checksum, samples.

import { DEGREE } from '../../core/geometry.js';
import { INCOMPLETE, mayStartWith, type PacketReader, readUint16 } from './packets.js';

export const YDLIDAR_SCAN = Uint8Array.of(0xa5, 0x60);
export const YDLIDAR_STOP = Uint8Array.of(0xa5, 0x65);
export const YDLIDAR_ASK_OFFSET = Uint8Array.of(0xa5, 0x93);

/** The reply to `YDLIDAR_ASK_OFFSET`. Four bytes follow, with the factory's zero-angle offset in quarter degrees. */
const OFFSET_HEADER = [0xa5, 0x5a, 0x04, 0x00, 0x00, 0x00, 0x04];
const OFFSET_LENGTH = OFFSET_HEADER.length + 4;
/** A lidar with no stored offset reports at least this many degrees. */
const UNSET_OFFSET = 180;

const HEADER = [0xaa, 0x55];
const AT = { count: 3, startAngle: 4, endAngle: 6, samples: 10 } as const;

/** Models that triangulate, such as the X2 and X4, count quarter millimetres and need a parallax correction. */
export function ydlidarReader(ranging: 'triangulation' | 'time of flight'): PacketReader {
  const triangulates = ranging === 'triangulation';
  let offset = 0;
  return (bytes, start) => {
    if (mayStartWith(bytes, start, OFFSET_HEADER)) {
      if (start + OFFSET_LENGTH > bytes.length) return INCOMPLETE;
      const stored =
        Buffer.from(bytes.subarray(start, start + OFFSET_LENGTH)).readInt32LE(OFFSET_HEADER.length) / 4;
      if (Math.abs(stored) < UNSET_OFFSET) offset = stored;
      return { length: OFFSET_LENGTH };
    }
    if (!mayStartWith(bytes, start, HEADER)) return undefined;
    if (start + AT.samples > bytes.length) return INCOMPLETE;
    const count = bytes[start + AT.count];
    const startDegrees = degreesOf(readUint16(bytes, start + AT.startAngle), offset);
    const endDegrees = degreesOf(readUint16(bytes, start + AT.endAngle), offset);
    if (count === 0 || startDegrees === undefined || endDegrees === undefined) return undefined;

    const length = AT.samples + 2 * count;
    if (start + length > bytes.length) return INCOMPLETE;
    let parity = 0;
    for (let at = start; at < start + length; at += 2) parity ^= readUint16(bytes, at);
    if (parity !== 0) return undefined;

    const millimetres = Array.from(
      { length: count },
      (_, sample) => readUint16(bytes, start + AT.samples + 2 * sample) / (triangulates ? 4 : 1),
    );
    const parallax = triangulates ? millimetres.map(parallaxAt) : undefined;
    return { length, packet: { startDegrees, endDegrees, millimetres, parallax } };
  };
}

/** The lowest bit of an angle is always set. */
function degreesOf(value: number, offset: number): number | undefined {
  return value & 1 ? ((value >> 1) / 64 + offset + 360) % 360 : undefined;
}

/** The maker's formula. */
function parallaxAt(millimetres: number): number {
  return millimetres === 0 ? 0 : Math.atan((21.8 * (155.3 - millimetres)) / (155.3 * millimetres)) / DEGREE;
}
