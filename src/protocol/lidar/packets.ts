/** Readings taken one after another, in the sensor's own angles, which grow the way that it turns. */
export interface LidarPacket {
  /** Where the head pointed at the first reading, in [0, 360). */
  readonly startDegrees: number;
  /** Where it pointed at the last reading. The others are evenly spaced between the two. */
  readonly endDegrees: number;
  /** Zero where nothing came back. */
  readonly millimetres: readonly number[];
  /** Degrees to add to each reading, where the laser is set off from the axis. */
  readonly parallax?: readonly number[];
  readonly degreesPerSecond?: number;
  /** The time of the last reading, on the sensor's own clock. */
  readonly timestampMs?: number;
}

/** What a reader returns when it cannot tell without more bytes. */
export const INCOMPLETE = Symbol('incomplete');

/** Says what starts at `start`: a packet, some other message of known length, or (undefined) nothing valid. */
export type PacketReader = (
  bytes: Uint8Array,
  start: number,
) => { readonly length: number; readonly packet?: LidarPacket } | typeof INCOMPLETE | undefined;

/** Finds the valid packets in a byte stream, however it is cut into chunks. */
export class LidarDecoder {
  /** Bytes that were part of no valid message. */
  skipped = 0;
  private unread: Uint8Array = new Uint8Array(0);

  constructor(private readonly read: PacketReader) {}

  push(chunk: Uint8Array): LidarPacket[] {
    return this.decode(this.unread.length === 0 ? chunk : Buffer.concat([this.unread, chunk]), false);
  }

  /** Call it at the end of a capture. Returns the packets that were held up behind a false header of a long packet. */
  finish(): LidarPacket[] {
    return this.decode(this.unread, true);
  }

  private decode(bytes: Uint8Array, isLast: boolean): LidarPacket[] {
    const packets: LidarPacket[] = [];
    let start = 0;
    while (start < bytes.length) {
      const found = this.read(bytes, start);
      if (found === INCOMPLETE && !isLast) break;
      if (found === INCOMPLETE || found === undefined) {
        this.skipped++;
        start++;
      } else {
        if (found.packet) packets.push(found.packet);
        start += found.length;
      }
    }
    // Copied, since the caller may reuse the chunk's buffer.
    if (start < bytes.length || this.unread.length > 0) this.unread = Uint8Array.from(bytes.subarray(start));
    return packets;
  }
}

/** The degrees from one of a packet's readings to the next; zero if it has only one. */
export function stepOf({ startDegrees, endDegrees, millimetres }: LidarPacket): number {
  return ((endDegrees - startDegrees + 360) % 360) / Math.max(1, millimetres.length - 1);
}

/** Every supported lidar is little-endian. */
export function readUint16(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

/** Whether the bytes agree with `header` as far as they go. */
export function mayStartWith(bytes: Uint8Array, start: number, header: readonly number[]): boolean {
  return header.every((byte, at) => start + at >= bytes.length || bytes[start + at] === byte);
}
