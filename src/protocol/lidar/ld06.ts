// The LDROBOT LD06's and LD19's packet: 47 bytes, little-endian, twelve readings evenly spaced between two angles.

import { INCOMPLETE, type LidarPacket, type PacketReader, readUint16 } from './packets.js';

export const LD06_READINGS = 12;
const LD06_PACKET_BYTES = 47;
export const LD06_CLOCK_WRAP_MS = 30_000;

const HEADER = 0x54;
const LENGTH_BYTE = 0x2c;
const FULL_TURN = 36_000;
const AT = { speed: 2, startAngle: 4, readings: 6, endAngle: 42, timestamp: 44, crc: 46 } as const;
const TYPICAL_INTENSITY = 200;

export interface Ld06Packet extends LidarPacket {
  readonly degreesPerSecond: number;
  readonly timestampMs: number;
}

const CRC_TABLE = Uint8Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x80 ? 0x4d : 0);
  return crc;
});

function crcOfPacket(bytes: Uint8Array, start: number): number {
  let crc = 0;
  for (let at = start; at < start + AT.crc; at++) crc = CRC_TABLE[crc ^ bytes[at]];
  return crc;
}

export function encodeLd06(packets: readonly Ld06Packet[]): Uint8Array {
  // Every byte is written below.
  const bytes = Buffer.allocUnsafe(packets.length * LD06_PACKET_BYTES);
  const put = (at: number, value: number): void => {
    bytes[at] = value;
    bytes[at + 1] = value >> 8;
  };
  packets.forEach((packet, index) => {
    const start = index * LD06_PACKET_BYTES;
    put(start, HEADER | (LENGTH_BYTE << 8));
    put(start + AT.speed, packet.degreesPerSecond);
    put(start + AT.startAngle, Math.round(packet.startDegrees * 100) % FULL_TURN);
    for (let reading = 0; reading < LD06_READINGS; reading++) {
      const at = start + AT.readings + 3 * reading;
      put(at, packet.millimetres[reading]);
      bytes[at + 2] = packet.millimetres[reading] > 0 ? TYPICAL_INTENSITY : 0;
    }
    put(start + AT.endAngle, Math.round(packet.endDegrees * 100) % FULL_TURN);
    put(start + AT.timestamp, packet.timestampMs);
    bytes[start + AT.crc] = crcOfPacket(bytes, start);
  });
  return bytes;
}

export const readLd06: PacketReader = (bytes, start) => {
  if (bytes[start] !== HEADER) return undefined;
  if (start + LD06_PACKET_BYTES > bytes.length) return INCOMPLETE;
  const packet = packetAt(bytes, start);
  return packet && { length: LD06_PACKET_BYTES, packet };
};

function packetAt(bytes: Uint8Array, start: number): Ld06Packet | undefined {
  if (bytes[start + 1] !== LENGTH_BYTE) return undefined;
  if (crcOfPacket(bytes, start) !== bytes[start + AT.crc]) return undefined;
  const startAngle = readUint16(bytes, start + AT.startAngle);
  const endAngle = readUint16(bytes, start + AT.endAngle);
  // An 8-bit checksum passes one damaged packet in 256, so the angles must make sense too.
  if (startAngle > FULL_TURN || endAngle > FULL_TURN) return undefined;
  const millimetres = new Array<number>(LD06_READINGS);
  for (let reading = 0; reading < LD06_READINGS; reading++) {
    millimetres[reading] = readUint16(bytes, start + AT.readings + 3 * reading);
  }
  return {
    degreesPerSecond: readUint16(bytes, start + AT.speed),
    startDegrees: (startAngle % FULL_TURN) / 100,
    endDegrees: (endAngle % FULL_TURN) / 100,
    timestampMs: readUint16(bytes, start + AT.timestamp),
    millimetres,
  };
}
