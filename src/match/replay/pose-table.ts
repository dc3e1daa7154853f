import { distance, type Pose, TURN } from '../../core/geometry.js';
import { smallest, sum } from '../../core/statistics.js';
import type { Metres, Seconds } from '../../core/units.js';
import { Columns, unitOf } from '../../files/table/columns.js';
import { ANGLES, HEADING, LENGTHS, scaled, X, Y } from '../../files/table/pose-columns.js';
import { Table } from '../../files/table/table.js';
import { fileError } from '../../files/user-file.js';

const TIME = {
  name: 'time (s)',
  heading: /^(% |elapsed )?(t|time|timestamp|stamp|elapsed|seconds|secs?|millis|ms)\b/,
};
const BODY = { name: 'body', heading: /^body( id| name)?$/ };
const ROBOT = { name: 'robot', heading: /^robot( id| name)?$/ };
const TIMES = {
  'ms|msecs?|millis|milliseconds?': 1e-3,
  '[uμ]s|micros|microseconds?': 1e-6,
  'ns|nanoseconds?': 1e-9,
  'mins?|minutes?': 60,
  's|secs?|seconds?': 1,
};

/** The limits of a replayed path: its duration, and its distance from its first pose. */
export const MAX_DURATION: Seconds = 3600;
export const MAX_EXTENT: Metres = 200;
/**
 * A path with no unit is refused if it is both longer than this many metres and faster than this many metres a second.
 */
const IMPLAUSIBLE_SPEED = 10;
/** In radians a second. Headings with no unit that change faster than this are taken for degrees. */
const FASTEST_TURN = 20;

export interface Waypoint extends Pose {
  /** Counted from the table's earliest time. */
  readonly time: Seconds;
  readonly line?: number;
}

export interface PoseTable {
  /**
   * The paths in order of time, by the lower-case name in the `body` column. With no such column there is one path,
   * called "".
   */
  readonly paths: ReadonlyMap<string, readonly Waypoint[]>;
  /** Without a heading column, every heading is 0. */
  readonly headed: boolean;
  /** Set if the poses are relative to wherever the robot starts, and not in a room's frame. */
  readonly isRelativeToStart?: boolean;
}

/** Reads a CSV of times and poses. `scale` is what a game unit is worth, as in the table that `export` writes. */
export function readPoseTable(path: string, scale: Metres): PoseTable {
  const columns = new Columns(new Table(path), [TIME, X, Y]);
  const lengths = { 'units?': scale, ...LENGTHS };
  const [across, up, facing] = [columns.get(X), columns.get(Y), columns.optional(HEADING)];
  // A unit that only one of the two names is meant for both.
  const unit = unitOf(across, lengths) ?? unitOf(up, lengths);
  const [x, y] = [across, up].map((column) => scaled(column, lengths, unit ?? 1));
  const headings = facing && scaled(facing, ANGLES, 1);
  const times = scaled(columns.get(TIME), TIMES, 1);
  const [bodies, began] = [columns.texts(BODY) ?? columns.texts(ROBOT), smallest(times)];

  const paths = new Map<string, Waypoint[]>();
  for (const [row, line] of columns.lines.entries()) {
    const body = bodies?.[row].toLowerCase() ?? '';
    if (row > 0 && (body === '') !== paths.has(''))
      throw fileError(path, 'Some rows name a body and some do not. Name it in every row.', {
        line,
        column: 1,
      });
    const waypoints = paths.get(body) ?? [];
    const waypoint = { time: times[row] - began, x: x[row], y: y[row], heading: headings?.[row] ?? 0, line };
    const problem = problemOf(waypoint, waypoints.at(-1), { x: x[0], y: y[0], heading: 0 });
    if (problem) throw fileError(path, problem, { line, column: 1 });
    waypoints.push(waypoint);
    paths.set(body, waypoints);
  }
  for (const waypoints of paths.values()) {
    if (unit === undefined && isImplausiblyFast(waypoints))
      throw fileError(
        path,
        `In metres this path would be driven at over ${IMPLAUSIBLE_SPEED} m/s. Name its unit, as in "x (mm)" and "y (mm)".`,
      );
    if (facing && unitOf(facing, ANGLES) === undefined && looksLikeDegrees(waypoints))
      throw fileError(
        path,
        'The headings look like degrees. Name their column "heading (deg)", or "heading (rad)".',
      );
  }
  return { paths, headed: facing !== undefined };
}

function problemOf(now: Waypoint, before: Waypoint | undefined, first: Pose): string | undefined {
  if (before && now.time < before.time)
    return 'Time runs backwards here. Sort the rows by time, and tell several paths apart with a "body" column.';
  if (!(now.time <= MAX_DURATION))
    return `This is over ${MAX_DURATION} s after the first pose, which is the limit. If times are not in seconds, name their unit, as in "time (ms)".`;
  if (!(distance(first, now) <= MAX_EXTENT))
    return `This is over ${MAX_EXTENT} m from the first pose, which is the limit. If lengths are not in metres, name their unit, as in "x (mm)".`;
  return undefined;
}

function isImplausiblyFast(waypoints: readonly Waypoint[]): boolean {
  const length = sum(waypoints.slice(1).map((to, leg) => distance(waypoints[leg], to)));
  return length > IMPLAUSIBLE_SPEED * Math.max(1, waypoints[waypoints.length - 1].time - waypoints[0].time);
}

/** An unwrapped heading in radians passes a full turn only gradually, so a jump to such a value suggests degrees. */
function looksLikeDegrees(waypoints: readonly Waypoint[]): boolean {
  return waypoints.some(({ heading, time }, row) => {
    if (Math.abs(heading) <= TURN + 0.01) return false;
    if (row === 0) return true;
    const turn = heading - waypoints[row - 1].heading;
    const elapsed = time - waypoints[row - 1].time;
    return Math.abs(turn) > Math.PI + 0.01 || (elapsed > 0 && Math.abs(turn) > FASTEST_TURN * elapsed);
  });
}
