// A frame is 0x00, COBS(packet, CRC-32), 0x00. firmware-protocol/README.md has the details.

import { crc32 } from '@foxglove/crc';

const CRC_BYTES = 4;
const MIN_PACKET_BYTES = 2;
/** The most bytes between a frame's two zeros. Up to this length COBS needs no special case for long runs. */
const MAX_BODY_BYTES = 254;

/** The CRC of any packet followed by its own CRC. */
const CRC_RESIDUE = 0x2144df1c;

export function frameOf(packet: Uint8Array | readonly number[]): Uint8Array {
  if (1 + packet.length + CRC_BYTES > MAX_BODY_BYTES) {
    throw new RangeError(`A packet of ${packet.length} bytes does not fit in a frame`);
  }
  const crc = crc32(Buffer.from(packet));
  const frame = new Uint8Array(packet.length + CRC_BYTES + 3);
  frame.set(packet, 2);
  for (let byte = 0; byte < CRC_BYTES; byte++) frame[2 + packet.length + byte] = crc >>> (8 * byte);
  for (let code = 1, at = 2; at < frame.length; at++) {
    if (frame[at] !== 0) continue;
    frame[code] = at - code;
    code = at;
  }
  return frame;
}

/** Finds the valid frames in a byte stream, however it is chunked and whatever lies between them. */
export class Deframer {
  private readonly body = new Uint8Array(MAX_BODY_BYTES);
  private length = 0;

  /** Returns the packets that these bytes complete. */
  push(bytes: Uint8Array): Uint8Array[] {
    const packets: Uint8Array[] = [];
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte !== 0) {
        if (this.length < MAX_BODY_BYTES) this.body[this.length] = byte;
        this.length++;
        continue;
      }
      if (this.unstuff() && crc32(this.body.subarray(1, this.length)) === CRC_RESIDUE) {
        packets.push(this.body.slice(1, this.length - CRC_BYTES));
      }
      this.length = 0;
    }
    return packets;
  }

  /** Decodes COBS in place. Each code byte gives the distance to the next, and all but the first stand for a zero. */
  private unstuff(): boolean {
    if (this.length < 1 + MIN_PACKET_BYTES + CRC_BYTES || this.length > MAX_BODY_BYTES) return false;
    let at = 0;
    while (at < this.length) {
      const code = this.body[at];
      this.body[at] = 0;
      at += code;
    }
    return at === this.length;
  }
}
