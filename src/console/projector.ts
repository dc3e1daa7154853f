import { scalePose } from '../core/geometry.js';
import { bySide } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import { describeOutcome } from '../match/games/definition.js';
import { findGame } from '../match/games/index.js';
import type { Entry, Recording, Run } from '../record/format.js';
import { bodiesOf, scanOf } from './floor-view.js';
import type { Frame, LogLine, Rays, RobotState, Scan } from './messages.js';

const KEPT_LINES = 2000;
const MOST_FRAMES = 16_000;
/** While no turn is made, a recording still gets a frame this often. */
const IDLE_PERIOD: Seconds = 0.1;
const COMMAND_LIFE: Seconds = 0.12;
const UNDECIDED = ['interrupted', 'unfinished'];
/** What a recording calls a bot that has no name. */
const NAMELESS = ['client', 'program', 'function'];
const AT_REST = { left: 0, right: 0 };

/** Turns a run's entries into the picture of its latest moment. */
export class Projector {
  /** The latest lines, and how many there have been. */
  readonly log: LogLine[] = [];
  lines = 0;
  private time: Seconds = 0;
  private shown: Entry<'turn'> | undefined;
  private rays: readonly Rays[] = [];
  private scans: readonly Scan[] = [];
  private readonly driven = new Set<string>();
  /** A game runs ahead of the robots that mirror it, and each turn is shown when they get there. */
  private readonly ahead: Entry<'turn' | 'rays'>[] = [];
  private readonly robots = new Map<string, RobotState>();
  private readonly wheels = new Map<string, Entry<'wheels'>>();
  private readonly commandedAt = new Map<string, Seconds>();

  constructor(
    readonly run: Run,
    private readonly keptLines = KEPT_LINES,
  ) {}

  get turn(): number {
    return this.shown?.turn ?? -1;
  }

  take(entry: Entry): void {
    this.time = entry.time;
    const mirrored = this.run.rig !== undefined && this.run.game?.truth === 'sim';
    if (entry.kind === 'turn' || entry.kind === 'rays') {
      this.ahead.push(entry);
      this.showUpTo(mirrored ? Math.max(0, this.turn) : Infinity);
    } else if (entry.kind === 'reached') this.showUpTo(entry.turn);
    else if (entry.kind === 'log') this.note(entry);
    else if (entry.kind === 'end') this.noteEnd(entry);
    else if (entry.kind === 'scan') this.noteScan(entry);
    else if (
      entry.kind === 'status' ||
      entry.kind === 'pose' ||
      entry.kind === 'wheels' ||
      entry.kind === 'command'
    ) {
      this.robots.set(entry.of, {
        id: entry.of,
        phase: 'offline',
        ...this.robots.get(entry.of),
        ...this.changesOf(entry),
      });
    }
  }

  frame(): Frame {
    const { time, shown, rays } = this;
    const robots = [...this.robots.values()].map((robot) =>
      time - (this.commandedAt.get(robot.id) ?? -Infinity) > COMMAND_LIFE
        ? { ...robot, commanded: AT_REST }
        : robot,
    );
    if (!this.run.game)
      return { time, turn: 0, ...bodiesOf(this.run, robots, this.driven), robots, scans: this.scans };
    return { time, turn: shown?.turn ?? 0, bodies: shown?.bodies ?? [], sketch: shown?.sketch, robots, rays };
  }

  private noteScan(entry: Entry<'scan'>): void {
    if (!this.run.game)
      this.scans = [...this.scans.filter(({ of }) => of !== entry.of), scanOf(entry, this.run.scale)];
  }

  private showUpTo(turn: number): void {
    const perMetre = 1 / this.run.scale;
    for (
      let next = this.ahead[0];
      next && (next.kind === 'rays' || next.turn <= turn);
      next = this.ahead[0]
    ) {
      this.ahead.shift();
      if (next.kind === 'turn') this.shown = next;
      else {
        const { of, pose, angleStep, hits } = next;
        const ranges = next.ranges.map((range) => Math.round(10 * range * perMetre) / 10);
        this.rays = [
          ...this.rays.filter((rays) => rays.of !== of),
          { of, pose: scalePose(pose, perMetre), angleStep, ranges, hits },
        ];
      }
    }
  }

  private changesOf(entry: Entry<'status' | 'pose' | 'wheels' | 'command'>): Partial<RobotState> {
    const { scale } = this.run;
    if (entry.kind === 'status') return { phase: entry.phase, problem: entry.problem };
    if (entry.kind === 'pose') {
      const { pose, wanted, spread } = entry;
      return {
        pose: scalePose(pose, 1 / scale),
        wanted: wanted && { x: wanted.x / scale, y: wanted.y / scale },
        spread: spread / scale,
      };
    }
    if (entry.kind === 'command') {
      if (entry.wheels?.left || entry.wheels?.right) this.driven.add(entry.of);
      this.commandedAt.set(entry.of, entry.time);
      return { commanded: entry.action === 'drive' ? entry.wheels : AT_REST };
    }
    const { of, time, takenAt, travel, duty, battery } = entry;
    const before = this.wheels.get(of);
    this.wheels.set(of, entry);
    const [from, elapsed] = [before?.travel, takenAt - (before?.takenAt ?? takenAt)];
    const measured =
      travel && from && elapsed > 0 ? bySide((side) => (travel[side] - from[side]) / elapsed) : undefined;
    return { delay: time - takenAt, duty, battery, measured };
  }

  private noteEnd({ time, report }: Entry<'end'>): void {
    if (!report) return;
    for (const { seat, reason } of report.botFailures)
      this.note({ time, level: 'warning', source: seat, message: reason });
    this.note({
      time,
      level: 'info',
      source: 'result',
      message: verdictOf(this.run.game, report),
    });
  }

  private note({ time, level, source, message }: LogLine): void {
    this.lines++;
    if (this.log.push({ time, level, source, message }) > this.keptLines) this.log.shift();
  }
}

/** It names the winner's bot, since in an event the next round swaps the seats. */
function verdictOf(
  game: Run['game'],
  { winner, ending, score, gap }: NonNullable<Entry<'end'>['report']>,
): string {
  if (!game || UNDECIDED.includes(ending)) return `The game was ${ending}.`;
  const outcome = { winner, ending, score, gap };
  const [headline] = findGame(game.name)?.describe(outcome) ?? describeOutcome(outcome);
  const bot = game.bots[game.seats.indexOf(winner ?? '')];
  return bot === undefined || [winner, ...NAMELESS].includes(bot) ? headline : `${headline} Winner: ${bot}.`;
}

/** A frame for each turn. A long run keeps every second one, or every fourth, and so on. */
export function filmOf(recording: Recording): { frames: Frame[]; log: LogLine[] } {
  // Any moment can be scrubbed to, so every line is kept. A bot's share of them is limited as it is recorded.
  const projector = new Projector(recording.run, Infinity);
  let frames: Frame[] = [];
  let [count, stride] = [0, 1];
  let last = { turn: -1, time: 0 };
  for (const entry of recording.entries(
    'turn',
    'reached',
    'rays',
    'pose',
    'wheels',
    'command',
    'status',
    'log',
    'end',
    ...(recording.run.game ? [] : (['scan'] as const)),
  )) {
    // A turn's rays come just after it, so its frame is made when something else does.
    if (entry.kind !== 'rays' && (projector.turn !== last.turn || entry.time - last.time > IDLE_PERIOD)) {
      last = { turn: projector.turn, time: entry.time };
      if ((projector.turn >= 0 || !recording.run.game) && count++ % stride === 0)
        frames.push(projector.frame());
      if (frames.length > MOST_FRAMES)
        [frames, stride] = [frames.filter((_, at) => at % 2 === 0), 2 * stride];
    }
    projector.take(entry);
  }
  frames.push(projector.frame());
  return { frames: frames.map((frame, at) => sinceLast(frame, frames[at - 1])), log: projector.log };
}

/** Rays and scans are most of a frame, and change only now and then. */
export function sinceLast(frame: Frame, last: Frame | undefined): Frame {
  const { rays, scans } = frame;
  return {
    ...frame,
    rays: rays === last?.rays ? undefined : rays,
    scans: scans === last?.scans ? undefined : scans,
  };
}
