import { basename } from 'node:path';
import { type Pose, relative, TURN, unwrapAngle } from '../../core/geometry.js';
import { bySide, type Wheels } from '../../core/kinematics.js';
import { cosine } from '../../core/statistics.js';
import type { Radians } from '../../core/units.js';
import { Columns, unitOf } from '../../files/table/columns.js';
import { ANGLES, HEADING, LENGTHS, scaled, X, Y } from '../../files/table/pose-columns.js';
import { Table } from '../../files/table/table.js';
import { fileError } from '../../files/user-file.js';
import type { OdometryRecording, Run } from '../odometry/runs.js';
import { counterSteps } from './counter.js';

const WHEELS = {
  left: { name: 'left (ticks)', heading: /\b(left|l)\b(?!.*\b(speed|pwm|duty|command|rpm)\b)/ },
  right: { name: 'right (ticks)', heading: /\b(right|r)\b(?!.*\b(speed|pwm|duty|command|rpm)\b)/ },
};
const TIME = { name: 'time', heading: /^(t|time|timestamp)\b/ };
/** No robot turns this far between two rows that are meant to be integrated. */
const MAX_TURN_PER_ROW: Radians = 1.5;

/** A drive as a table: the true pose and both encoders, row by row. */
export function readPoseCsv(path: string, text: string, ticksPerTurn: number | undefined): OdometryRecording {
  const columns = new Columns(new Table(path, text), [X, Y, HEADING, WHEELS.left, WHEELS.right]);
  const [x, y] = [X, Y].map((kind) => scaled(columns.get(kind), LENGTHS, 1));
  const heading = scaled(columns.get(HEADING), ANGLES, 1);
  const poses = unwrapped(x.map((_, row) => ({ x: x[row], y: y[row], heading: heading[row] })));
  const jumps = poses.filter(
    (pose, row) => row > 0 && Math.abs(pose.heading - poses[row - 1].heading) > MAX_TURN_PER_ROW,
  );
  if (jumps.length > 0.02 * poses.length) {
    throw fileError(
      path,
      'The heading jumps from row to row. If it is in degrees, name its column "heading (deg)".',
    );
  }
  const time = columns.optional(TIME)?.values ?? [];
  if (time.some((now, row) => now < time[row - 1])) {
    throw fileError(
      path,
      'Time runs backwards in this file. Sort its rows by time, with one drive to a file.',
    );
  }

  const wheels = bySide((side) => {
    const column = columns.get(WHEELS[side]);
    if (ticksPerTurn || unitOf(column, ANGLES)) return scaled(column, ANGLES, TURN / (ticksPerTurn ?? 1));
    throw fileError(
      path,
      'The wheels are in ticks, and the number of ticks in one turn is not known. Add --ticks-per-turn N.',
    );
  });
  const steps = inferSteps(wheels, TURN / (ticksPerTurn ?? 1), poses);
  return { path, runs: [{ name: basename(path), poses, steps }], sensorLegs: [] };
}

/** The same poses, with their headings unwrapped. */
export function unwrapped(poses: readonly Pose[]): Pose[] {
  let heading = poses[0].heading;
  return poses.map((pose) => {
    heading = unwrapAngle(pose.heading, heading);
    return { x: pose.x, y: pose.y, heading };
  });
}

/**
 * The wheels' rotation per row. The columns may hold totals, totals that wrap, or counts since the last row, so the
 * reading that correlates best with the measured motion is taken.
 */
function inferSteps(
  wheels: Wheels<readonly Radians[]>,
  count: Radians,
  poses: readonly Pose[],
): Run['steps'] {
  const ends = poses.slice(1);
  const turns = ends.map((end, row) => end.heading - poses[row].heading);
  const advances = ends.map((end, row) => relative(poses[row], end).x);
  const correlation = (a: readonly number[], b: readonly number[]): number => Math.abs(cosine(a, b)) || 0;
  const totals = bySide((side) => ends.map((_, row) => wheels[side][row + 1] - wheels[side][row]));
  const wrapping = bySide((side) => counterSteps(wheels[side], count));
  const readings = [totals, wrapping, bySide((side) => wheels[side].slice(1))].map(({ left, right }) => {
    const differences = right.map((turned, row) => turned - left[row]);
    const sums = right.map((turned, row) => turned + left[row]);
    return { left, right, agreement: correlation(differences, turns) + correlation(sums, advances) };
  });
  const { left, right } = readings.reduce((best, other) =>
    other.agreement > best.agreement + 1e-9 ? other : best,
  );
  return ends.map((_, row) => ({ left: left[row], right: right[row] }));
}
