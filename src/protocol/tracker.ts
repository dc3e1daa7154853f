import { parseJson } from '../files/json.js';
import type { SeenMarker, TrackerFrame } from '../plugins/sensor.js';

// An overhead tracker's message, as docs/sensing.md describes it. Unknown keys are ignored, so it can grow.

const TRACKER_VERSION = 1;
const MAX_MESSAGE_BYTES = 65_536;
/** In metres and radians. A value past this is in other units, or is garbage. */
const MAX_VALUE = 10_000;

export type TrackerReading = TrackerFrame | { readonly problem: string };

export function encodeTrackerFrame({ time, markers }: TrackerFrame): Uint8Array {
  return Buffer.from(`${JSON.stringify({ version: TRACKER_VERSION, time, markers })}\n`);
}

/** Takes whole messages, as MQTT brings them, or a stream with one on each line. */
export class TrackerDecoder {
  private readonly text = new TextDecoder();
  private unfinished = '';

  push(bytes: Uint8Array): TrackerReading[] {
    if (bytes.length > MAX_MESSAGE_BYTES) return this.tooLong();
    const chunk = this.text.decode(bytes, { stream: true });
    const whole = parseJson(chunk);
    if (isRecord(whole) && (this.unfinished === '' || 'markers' in whole)) {
      this.unfinished = '';
      return [readingOf(whole)];
    }
    const lines = (this.unfinished + chunk).split('\n');
    this.unfinished = lines.pop() ?? '';
    const readings = lines.filter((line) => line.trim() !== '').map((line) => readingOf(parseJson(line)));
    return this.unfinished.length > MAX_MESSAGE_BYTES ? [...readings, ...this.tooLong()] : readings;
  }

  private tooLong(): TrackerReading[] {
    this.unfinished = '';
    return [{ problem: `it is longer than ${MAX_MESSAGE_BYTES} bytes` }];
  }
}

function readingOf(message: unknown): TrackerReading {
  if (!isRecord(message)) return { problem: 'it is not a JSON object' };
  if (message.version !== TRACKER_VERSION) return { problem: `its "version" is not ${TRACKER_VERSION}` };
  return checkFrame(message);
}

/** Validates any pose sensor's frame. Returns its valid markers, or the problem if it has none. */
export function checkFrame({ time, markers }: Record<string, unknown>): TrackerReading {
  if (time !== undefined && (typeof time !== 'number' || !Number.isFinite(time)))
    return { problem: 'its "time" is not a number of seconds' };
  if (!Array.isArray(markers)) return { problem: 'it has no list of "markers"' };
  // One malformed marker must not discard the others.
  const seen = markers.filter(isMarker);
  if (seen.length === 0 && markers.length > 0)
    return { problem: 'its markers need an "id", an "x" and a "y" in metres, and a "heading" in radians' };
  return { time, markers: seen };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isMarker(value: unknown): value is SeenMarker {
  if (!isRecord(value) || (typeof value.id !== 'string' && typeof value.id !== 'number')) return false;
  return isPlausible(value.x) && isPlausible(value.y) && isPlausible(value.heading);
}

function isPlausible(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= MAX_VALUE;
}
