import type { Seconds } from '../core/units.js';
import type { Recording } from '../record/format.js';
import { NO_ENDING } from './ending.js';
import { FrameBuilder, sinceLast } from './frame-builder.js';
import type { Frame, LogLine } from './messages.js';

const MAX_FRAMES = 16_000;
/** While no turn is made, a recording still gets a frame this often. */
const IDLE_PERIOD: Seconds = 0.1;

/**
 * A recording's frames, one for each turn, and its log. A long run keeps every second frame, or every fourth, and
 * so on.
 */
export function playbackOf(recording: Recording): { frames: Frame[]; log: LogLine[] } {
  // Any moment can be scrubbed to, so every line is kept. A bot's share of them is limited as it is recorded.
  const frameBuilder = new FrameBuilder(recording.run, Infinity);
  let frames: Frame[] = [];
  let [count, stride] = [0, 1];
  let hasEnd = recording.run.fromBag === true;
  let last = { turn: -1, time: 0 };
  for (const entry of recording.entries(
    'turn',
    'reached',
    'rays',
    'pose',
    'wheels',
    'command',
    'status',
    'task',
    'log',
    'end',
    ...(recording.run.game ? [] : (['scan'] as const)),
  )) {
    // A turn's rays are recorded just after it, so its frame is made at the next entry of any other kind.
    if (entry.kind !== 'rays' && (frameBuilder.turn !== last.turn || entry.time - last.time > IDLE_PERIOD)) {
      last = { turn: frameBuilder.turn, time: entry.time };
      if ((frameBuilder.turn >= 0 || !recording.run.game) && count++ % stride === 0)
        frames.push(frameBuilder.frame());
      if (frames.length > MAX_FRAMES) [frames, stride] = [frames.filter((_, at) => at % 2 === 0), 2 * stride];
    }
    frameBuilder.add(entry);
    hasEnd ||= entry.kind === 'end';
  }
  const final = frameBuilder.frame();
  frames.push(final);
  if (!hasEnd) frameBuilder.log.push({ time: final.time, source: 'result', ...NO_ENDING });
  return { frames: frames.map((frame, at) => sinceLast(frame, frames[at - 1])), log: frameBuilder.log };
}
