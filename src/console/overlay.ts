// Two recordings on one timeline, with the gaps between them as `diff` measures them.
import { type Comparison, compareRuns } from '../record/diff/compare.js';
import type { Recording } from '../record/format.js';
import type { Frame, Gap, OverlaidPlayback, Playback } from './messages.js';

/** Returns the first recording's frames, extended to last as long as the second's, and the overlay to draw on them. */
export function overlaid(
  playbacks: readonly [Playback, Playback],
  recordings: readonly [Recording, Recording],
): { frames: Frame[]; other: OverlaidPlayback } {
  const [first, second] = playbacks;
  const frames = extended(first, second);
  const other = {
    ...second,
    frames: second.frames.map((frame) => ({ ...frame, robots: [], rays: undefined, scans: undefined })),
  };
  const werePlayed = playbacks.every(({ run, frames }) => run.game && frames[0].bodies.length > 0);
  const comparison = werePlayed ? compareRuns(...recordings) : undefined;
  if (!comparison?.bodies.length) return { frames, other };
  const { firstDivergence, tolerance, max, bodies } = comparison;
  const worstTurn = bodies.find((body) => body.max === max)?.maxAtTurn ?? 0;
  return {
    frames: frames.map((frame) => ({ ...frame, gap: gapOn(frame.turn, comparison) })),
    other: {
      ...other,
      comparison: {
        tolerance,
        first: firstDivergence === null ? undefined : gapOn(firstDivergence, comparison),
        greatest: gapOn(worstTurn, comparison),
      },
    },
  };
}

/** The run that ends sooner stays where it ended. */
function extended({ run, frames }: Playback, other: Playback): Frame[] {
  const last = frames[frames.length - 1];
  const later = other.frames.filter((frame) => (run.game ? frame.turn > last.turn : frame.time > last.time));
  const offset = Math.max(0, last.time - (later[0]?.time ?? 0));
  const still = { ...last, rays: undefined, scans: undefined, endedAt: last.time };
  return [...frames, ...later.map(({ turn, time }) => ({ ...still, turn, time: time + offset }))];
}

/** The gap of the body that is furthest from its counterpart. A turn that was not compared has none. */
function gapOn(turn: number, { bodies, turns }: Comparison): Gap | undefined {
  if (turn > Math.max(...turns)) return undefined;
  const on = <T>(byTurn: readonly T[]): T => byTurn[Math.min(turn, byTurn.length - 1)];
  const { id, errors, paths } = bodies.reduce((worst, body) =>
    on(body.errors) > on(worst.errors) ? body : worst,
  );
  const [from, to] = paths.map(on).map(({ x, y }) => ({ x, y }));
  return { turn, of: id, size: on(errors), from, to };
}
