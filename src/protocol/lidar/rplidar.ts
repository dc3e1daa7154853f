// Slamtec's standard scan: a descriptor, then five bytes a reading (flags and quality, angle, distance).

import { INCOMPLETE, mayStartWith, type PacketReader, readUint16 } from './packets.js';

export const RPLIDAR_SCAN = Uint8Array.of(0xa5, 0x20);
export const RPLIDAR_STOP = Uint8Array.of(0xa5, 0x25);
/** The sensor allows for parallax itself, so angles wander back and forth by several degrees. */
export const RPLIDAR_MAX_STEP = 20;

const DESCRIPTOR = [0xa5, 0x5a, 0x05, 0x00, 0x00, 0x40, 0x81];
const NODE_BYTES = 5;
/** Random bytes pass for a reading one time in six, and for this many in a row one time in a million. */
const NODES_TO_LOCK = 8;

/**
 * A reading has three check bits and no checksum. So it is accepted only if it follows the descriptor, continues
 * from the previous angle, or starts a long run of valid readings.
 */
export function rplidarReader(): PacketReader {
  let last: number | 'descriptor' | undefined;
  return (bytes, start) => {
    if (mayStartWith(bytes, start, DESCRIPTOR)) {
      if (start + DESCRIPTOR.length > bytes.length) return INCOMPLETE;
      last = 'descriptor';
      return { length: DESCRIPTOR.length };
    }
    if (start + NODE_BYTES > bytes.length) return INCOMPLETE;
    const degrees = degreesAt(bytes, start);
    const isValid = degrees !== undefined && (continuesFrom(last, degrees) || startsRun(bytes, start));
    if (isValid === INCOMPLETE) return INCOMPLETE;
    last = isValid ? degrees : undefined;
    if (last === undefined) return undefined;
    const millimetres = [readUint16(bytes, start + 3) / 4];
    return { length: NODE_BYTES, packet: { startDegrees: last, endDegrees: last, millimetres } };
  };
}

/** Undefined unless the start flag, its inverse and the check bit are all in order. */
function degreesAt(bytes: Uint8Array, start: number): number | undefined {
  const angle = readUint16(bytes, start + 1);
  const degrees = (angle >> 1) / 64;
  const hasFlags = ((bytes[start] ^ (bytes[start] >> 1)) & angle & 1) === 1;
  return hasFlags && degrees <= 360 ? degrees % 360 : undefined;
}

function continuesFrom(last: number | 'descriptor' | undefined, degrees: number): boolean {
  if (typeof last !== 'number') return last === 'descriptor';
  return Math.abs(((degrees - last + 540) % 360) - 180) <= RPLIDAR_MAX_STEP;
}

function startsRun(bytes: Uint8Array, start: number): boolean | typeof INCOMPLETE {
  const angles = new Set<number>();
  for (let at = start; at < start + NODES_TO_LOCK * NODE_BYTES; at += NODE_BYTES) {
    if (at + NODE_BYTES > bytes.length) return INCOMPLETE;
    const degrees = degreesAt(bytes, at);
    if (degrees === undefined) return false;
    angles.add(degrees);
  }
  // When the stream is misaligned, a constant distance is read as a constant angle. So require the angle to change.
  return angles.size > NODES_TO_LOCK / 2;
}
