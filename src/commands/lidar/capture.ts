import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Direction, LIDAR_NAMES, LIDARS, type LidarName } from '../../core/lidar-models.js';
import { type FileKind, problemAt, readBytes } from '../../files/user-file.js';
import { LidarDecoder, type LidarPacket } from '../../protocol/lidar/packets.js';
import { PROTOCOLS } from '../../protocol/lidar/protocols.js';
import { type Turn, TurnSplitter } from '../../protocol/lidar/turns.js';

const CAPTURE: FileKind = { name: 'lidar capture', maxKilobytes: 20_000 };
/** What a text editor puts in place of each byte that it cannot read. */
const REPLACEMENT = '\ufffd';
const HOW_TO_CAPTURE = 'as binary, with "twinrig lidar PORT --model MODEL --save FILE"';
const SAVED_AS_TEXT = `This capture was spoiled by being saved as text, which replaced bytes that cannot be recovered. Capture it again ${HOW_TO_CAPTURE}.`;
const NOT_A_CAPTURE = `This is text, and no hex dump. It is another kind of file, or a capture that was spoiled by being saved as text. Capture one ${HOW_TO_CAPTURE}.`;
const BYTES_TO_IDENTIFY = 20_000;

export interface LidarChoice {
  readonly model: LidarName;
  /** As mounted, seen from above. By default the model's own. */
  readonly direction?: Direction;
}

export interface LidarReport {
  readonly model: LidarName;
  /** How many packets were valid. */
  readonly packets: number;
  /** Bytes that were part of no valid packet. */
  readonly skippedBytes: number;
  readonly scans: readonly Turn[];
  /** The cause and the fix, where nothing could be read. */
  readonly problem?: string;
}

/** Decodes a file of a lidar's bytes, raw or written out in hexadecimal. */
export function readCapture(path: string, choice: LidarChoice): LidarReport {
  const { model } = choice;
  const file = readBytes(path, CAPTURE);
  const unreadable = (cause: string): LidarReport => {
    const problem = problemAt(path, undefined, cause);
    return { model, packets: 0, skippedBytes: file.length, scans: [], problem };
  };
  if (file.length === 0) return unreadable('This capture is empty. Check the baud rate and capture again.');
  if (isUtf8(file) && file.includes(REPLACEMENT)) return unreadable(SAVED_AS_TEXT);

  const text = legacyHookDecode(file);
  const bytes = fromHex(text) ?? file;
  const { packets, skipped } = decode(bytes, model);
  // Plain text may hold a few packets that pass their checksum by chance.
  if (bytes === file && !text.includes(REPLACEMENT) && skipped > file.length / 2)
    return unreadable(NOT_A_CAPTURE);
  if (packets.length === 0) return unreadable(whyNoPackets(bytes, model));
  const turns = splitterFor(choice);
  return {
    model,
    packets: packets.length,
    skippedBytes: skipped,
    scans: [...turns.push(packets), ...turns.finish()],
  };
}

export function splitterFor({ model, direction }: LidarChoice): TurnSplitter {
  return new TurnSplitter(direction ?? LIDARS[model].direction, PROTOCOLS[model].maxStep);
}

export function whyNoPackets(bytes: Uint8Array, model: LidarName): string {
  const sample = bytes.subarray(0, BYTES_TO_IDENTIFY);
  const other = LIDAR_NAMES.find((name) => decode(sample, name).skipped < sample.length / 2);
  const fix =
    other === undefined
      ? `Check the model, and the baud rate, which for this one is ${LIDARS[model].baud}.`
      : `They look like another kind's: try --model ${other}.`;
  return `There is no valid ${LIDARS[model].name} packet in ${bytes.length} bytes. ${fix}`;
}

function decode(bytes: Uint8Array, model: LidarName): { packets: LidarPacket[]; skipped: number } {
  const decoder = new LidarDecoder(PROTOCOLS[model].newReader());
  return { packets: decoder.push(bytes).concat(decoder.finish()), skipped: decoder.skipped };
}

/** Bytes as a serial monitor prints them: `54 2C`, `0x54, 0x2c`, `542c` or one a line, under any title. */
function fromHex(text: string): Buffer | undefined {
  const lines = text
    .replace(/0x|["']/gi, '')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '');
  const data = lines.filter((line) => /^[\s\da-f,;:]+$/i.test(line));
  const lengthOf = (some: string[]): number => some.reduce((sum, line) => sum + line.length, 0);
  if (lengthOf(data) <= lengthOf(lines) / 2) return undefined;
  const digits = data.join(' ').replace(/\b[\da-f]\b/gi, '0$&');
  return Buffer.from(digits.replace(/[^\da-f]/gi, ''), 'hex');
}
