import { rounded } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import { type Cell, csvRow } from '../files/csv.js';
import { StreamedFile } from '../files/streamed-file.js';
import { fileError } from '../files/user-file.js';
import type { Recording, Run } from './format.js';
import { gameOf, trackOf } from './track.js';

const TIME = 'time (s)';
const POSE = ['x (m)', 'y (m)', 'heading (rad)'];
/** Of the numbers in a bundled game's moves. */
const MOVE_UNITS: Readonly<Record<string, string>> = { maze: '0.1 units/move', soccer: 'deg' };

/** Each gives its header, and then its rows. All have the time, the robot and the seat, by which they join. */
const TABLES = {
  *poses(recording: Recording, cast: Cast): Generator<Cell[]> {
    if (!recording.run.game) return yield* TABLES.estimates(recording, cast);
    yield ['turn', TIME, 'body', 'x (units)', 'y (units)', 'heading (rad)', 'robot', 'seat'];
    for (const { turn, time, bodies } of trackOf(recording))
      for (const { id, x, y, heading } of bodies)
        yield [turn, at(time), id, x, y, heading, cast.robotOf(id), cast.seatOfBody(id)];
  },
  *moves(recording: Recording, cast: Cast): Generator<Cell[]> {
    const { name, seats } = gameOf(recording);
    yield ['turn', TIME, 'seat', 'part', 'value', 'unit', 'robot'];
    for (const { turn, time, steps } of recording.entries('turn'))
      for (const [seat, move] of steps.flatMap(({ moves }) => [...moves.entries()]))
        for (const part of partsOf(move))
          yield [turn, at(time), seats[seat], ...part, MOVE_UNITS[name], cast.robotOf(seats[seat])];
  },
  *events(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'source', 'kind', 'message', 'robot', 'seat'];
    for (const entry of recording.entries('log', 'status')) {
      const [source, ...news] =
        entry.kind === 'log'
          ? [entry.source, entry.level, entry.message]
          : [entry.of, entry.trouble ?? entry.phase, entry.problem];
      const seat = entry.kind === 'log' ? cast.seatOfBody(source) : undefined;
      const robot = seat ? cast.robotOf(source) : cast.isRobot(source) ? source : undefined;
      yield [at(entry.time), source, ...news, robot, seat ?? cast.seatOf(source)];
    }
  },
  *estimates(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', ...POSE, 'standard deviation (m)', 'seat'];
    const reportedAt = new Map<string, Seconds>();
    for (const entry of recording.entries('wheels', 'pose')) {
      const { of, time } = entry;
      if (entry.kind === 'wheels') reportedAt.set(of, entry.takenAt);
      else {
        const { x, y, heading } = entry.pose;
        yield [at(reportedAt.get(of) ?? time), of, x, y, heading, entry.spread, cast.seatOf(of)];
      }
    }
  },
  *wheels(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', ...bothSides('travel (m)'), ...bothSides('duty (fraction)'), 'battery (V)', 'seat'];
    for (const { takenAt, of, travel, duty, battery } of recording.entries('wheels'))
      yield [at(takenAt), of, travel?.left, travel?.right, duty.left, duty.right, battery, cast.seatOf(of)];
  },
  *commands(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', 'action', ...bothSides('speed (m/s)'), ...bothSides('duty (fraction)'), 'seat'];
    for (const { time, of, action, wheels } of recording.entries('command')) {
      const [speed, duty] = action === 'driveRaw' ? [undefined, wheels] : [wheels, undefined];
      yield [at(time), of, action, speed?.left, speed?.right, duty?.left, duty?.right, cast.seatOf(of)];
    }
  },
  *scans(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', 'angle (rad)', 'range (m)', 'seat'];
    for (const { of, takenAt, timeStep, angle, angleStep, ranges } of recording.entries('scan')) {
      const seat = cast.seatOf(of);
      for (const [beam, range] of ranges.entries())
        if (range > 0) yield [at(takenAt + beam * timeStep), of, angle + beam * angleStep, range, seat];
    }
  },
  *ranges(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', 'sensor', 'range (m)', 'seat'];
    for (const { takenAt, of, sensor, range } of recording.entries('range'))
      yield [at(takenAt), of, sensor, range > 0 ? range : undefined, cast.seatOf(of)];
  },
  *tracker(recording: Recording, cast: Cast): Generator<Cell[]> {
    yield [TIME, 'robot', ...POSE, 'seat'];
    for (const { takenAt, of, pose } of recording.entries('tracker'))
      yield [at(takenAt), of, pose.x, pose.y, pose.heading, cast.seatOf(of)];
  },
};

export type TableName = keyof typeof TABLES;
const NEEDING_NO_RIG: readonly TableName[] = ['poses', 'moves', 'events'];

/** Returns how many rows it wrote under the header. */
export function writeTable(recording: Recording, table: TableName, path: string): number {
  if (!recording.run.rig && !NEEDING_NO_RIG.includes(table))
    throw fileError(
      recording.name,
      `This is a simulation, with no ${table}. Export its poses or moves, or record a run with --rig.`,
    );
  const file = new StreamedFile(path);
  let lines = 0;
  try {
    for (const row of TABLES[table](recording, new Cast(recording.run))) {
      file.write(`${csvRow(row)}\n`);
      lines++;
    }
    file.publish();
  } finally {
    file.close();
  }
  return lines - 1;
}

/** Which robot plays which body, and for which seat. */
class Cast {
  constructor(private readonly run: Run) {}

  isRobot(name: string): boolean {
    return this.run.rig?.robots.some(({ id }) => id === name) ?? false;
  }

  robotOf(body: string): string | undefined {
    return this.run.rig?.robots.find((robot) => robot.body === body)?.id;
  }

  /** A seat with several bodies names them after itself, as in PLAYER1.2. */
  seatOfBody(body = ''): string | undefined {
    return this.run.game?.seats.find((seat) => body === seat || body.startsWith(`${seat}.`));
  }

  seatOf(robot: string): string | undefined {
    return this.seatOfBody(this.run.rig?.robots.find(({ id }) => id === robot)?.body);
  }
}

/** To the microsecond, so that one moment is one number in every table. */
function at(time: Seconds): number {
  return rounded(time, 6);
}

function bothSides(heading: string): string[] {
  return [`left ${heading}`, `right ${heading}`];
}

function partsOf(move: unknown): [string, Cell][] {
  if (move === null || move === undefined) return [];
  const parts = typeof move === 'object' ? Object.entries(move) : [['move', move] as const];
  return parts.map(([part, value]) => [part, typeof value === 'number' ? value : JSON.stringify(value)]);
}
