import { rounded } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import { type Cell, csvRow } from '../files/csv.js';
import { StreamedFile } from '../files/streamed-file.js';
import { fileError } from '../files/user-file.js';
import type { Recording, Run } from './format.js';
import { gameOf, trackOf } from './track.js';

const TIME = 'time (s)';
const POSE = ['x (m)', 'y (m)', 'heading (rad)'];
/** The unit of the numbers in each bundled game's moves. */
const MOVE_UNITS: Readonly<Record<string, string>> = { maze: '0.1 units/move', soccer: 'deg' };

/**
 * The CSV tables that `export` writes. Each yields its header and then its rows, with time, robot and seat columns to
 * join on.
 */
const TABLES = {
  *poses(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    if (!recording.run.game) return yield* TABLES.estimates(recording, lookup);
    yield ['turn', TIME, 'body', 'x (units)', 'y (units)', 'heading (rad)', 'robot', 'seat'];
    for (const { turn, time, bodies } of trackOf(recording))
      for (const { id, x, y, heading } of bodies)
        yield [turn, timeCell(time), id, x, y, heading, lookup.robotOf(id), lookup.seatOfBody(id)];
  },
  *moves(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    const { name, seats } = gameOf(recording);
    yield ['turn', TIME, 'seat', 'part', 'value', 'unit', 'robot'];
    for (const { turn, time, steps } of recording.entries('turn'))
      for (const [seat, move] of steps.flatMap(({ moves }) => [...moves.entries()]))
        for (const part of partsOf(move))
          yield [turn, timeCell(time), seats[seat], ...part, MOVE_UNITS[name], lookup.robotOf(seats[seat])];
  },
  *events(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'source', 'kind', 'message', 'robot', 'seat'];
    for (const entry of recording.entries('log', 'status')) {
      const [source, ...cells] =
        entry.kind === 'log'
          ? [entry.source, entry.level, entry.message]
          : [entry.of, entry.trouble ?? entry.phase, entry.problem];
      const seat = entry.kind === 'log' ? lookup.seatOfBody(source) : undefined;
      const robot = seat ? lookup.robotOf(source) : lookup.isRobot(source) ? source : undefined;
      yield [timeCell(entry.time), source, ...cells, robot, seat ?? lookup.seatOf(source)];
    }
  },
  *estimates(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', ...POSE, 'standard deviation (m)', 'seat'];
    const reportedAt = new Map<string, Seconds>();
    for (const entry of recording.entries('wheels', 'pose')) {
      const { of, time } = entry;
      if (entry.kind === 'wheels') reportedAt.set(of, entry.takenAt);
      else {
        const { x, y, heading } = entry.pose;
        yield [timeCell(reportedAt.get(of) ?? time), of, x, y, heading, entry.spread, lookup.seatOf(of)];
      }
    }
  },
  *wheels(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', ...bothSides('travel (m)'), ...bothSides('duty (fraction)'), 'battery (V)', 'seat'];
    for (const { takenAt, of, travel, duty, battery } of recording.entries('wheels'))
      yield [
        timeCell(takenAt),
        of,
        travel?.left,
        travel?.right,
        duty.left,
        duty.right,
        battery,
        lookup.seatOf(of),
      ];
  },
  *commands(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', 'action', ...bothSides('speed (m/s)'), ...bothSides('duty (fraction)'), 'seat'];
    for (const { time, of, action, wheels } of recording.entries('command')) {
      const [speed, duty] = action === 'driveRaw' ? [undefined, wheels] : [wheels, undefined];
      yield [
        timeCell(time),
        of,
        action,
        speed?.left,
        speed?.right,
        duty?.left,
        duty?.right,
        lookup.seatOf(of),
      ];
    }
  },
  *scans(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', 'angle (rad)', 'range (m)', 'seat'];
    for (const { of, takenAt, timeStep, angle, angleStep, ranges } of recording.entries('scan')) {
      const seat = lookup.seatOf(of);
      for (const [beam, range] of ranges.entries())
        if (range > 0) yield [timeCell(takenAt + beam * timeStep), of, angle + beam * angleStep, range, seat];
    }
  },
  *ranges(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', 'sensor', 'range (m)', 'seat'];
    for (const { takenAt, of, sensor, range } of recording.entries('range'))
      yield [timeCell(takenAt), of, sensor, range > 0 ? range : undefined, lookup.seatOf(of)];
  },
  *tracker(recording: Recording, lookup: RobotLookup): Generator<Cell[]> {
    yield [TIME, 'robot', ...POSE, 'seat'];
    for (const { takenAt, of, pose } of recording.entries('tracker'))
      yield [timeCell(takenAt), of, pose.x, pose.y, pose.heading, lookup.seatOf(of)];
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
    for (const row of TABLES[table](recording, new RobotLookup(recording.run))) {
      file.write(`${csvRow(row)}\n`);
      lines++;
    }
    file.publish();
  } finally {
    file.close();
  }
  return lines - 1;
}

/** Looks up which robot plays which body, and which seat owns it. */
class RobotLookup {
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

/** Rounds to the microsecond, so that tables can be joined on their times. */
function timeCell(time: Seconds): number {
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
