// The Neato XV-11. From firmware 2.4 it sends 90 packets a turn, each of four readings and a checksum.
// Before that it sent a whole turn at once, with no checksum.

import { INCOMPLETE, mayStartWith, type PacketReader, readUint16 } from './packets.js';

const HEADER = 0xfa;
const FIRST_INDEX = 0xa0;
const LAST_INDEX = 0xf9;
const PACKET_BYTES = 22;
const READING_BYTES = 4;
const INVALID = 0x8000;
const DISTANCE = 0x3fff;

const TURN_HEADER = [0x5a, 0xa5, 0x00, 0xc0];
const TURN_READINGS_AT = 6;
const TURN_BYTES = TURN_READINGS_AT + 360 * READING_BYTES;

export const readXv11: PacketReader = (bytes, start) =>
  bytes[start] === HEADER ? readPacket(bytes, start) : readWholeTurn(bytes, start);

const readPacket: PacketReader = (bytes, start) => {
  if (start + PACKET_BYTES > bytes.length) return INCOMPLETE;
  const index = bytes[start + 1];
  if (index < FIRST_INDEX || index > LAST_INDEX) return undefined;
  let sum = 0;
  for (let at = 0; at < PACKET_BYTES - 2; at += 2) sum = 2 * sum + readUint16(bytes, start + at);
  if ((((sum & 0x7fff) + (sum >> 15)) & 0x7fff) !== readUint16(bytes, start + PACKET_BYTES - 2))
    return undefined;
  const startDegrees = 4 * (index - FIRST_INDEX);
  const rpm = readUint16(bytes, start + 2) / 64;
  const millimetres = readings(bytes, start + 4, 4);
  return {
    length: PACKET_BYTES,
    packet: { startDegrees, endDegrees: startDegrees + 3, millimetres, degreesPerSecond: 6 * rpm },
  };
};

const readWholeTurn: PacketReader = (bytes, start) => {
  if (!mayStartWith(bytes, start, TURN_HEADER)) return undefined;
  if (start + TURN_BYTES > bytes.length) return INCOMPLETE;
  // With no checksum, the only sign of lost bytes is that the next turn starts too soon.
  const body = Buffer.from(bytes.subarray(start + 1, start + TURN_BYTES));
  if (body.includes(Buffer.from(TURN_HEADER))) return undefined;
  const millimetres = readings(bytes, start + TURN_READINGS_AT, 360);
  return { length: TURN_BYTES, packet: { startDegrees: 0, endDegrees: 359, millimetres } };
};

function readings(bytes: Uint8Array, start: number, count: number): number[] {
  return Array.from({ length: count }, (_, reading) => {
    const value = readUint16(bytes, start + READING_BYTES * reading);
    return value & INVALID ? 0 : value & DISTANCE;
  });
}
