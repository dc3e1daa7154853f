import type { Body } from '../core/game.js';
import { distance, scalePose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { Entry, Recording, Run } from '../record/format.js';
import { endingOf, NO_ENDING } from './ending.js';
import { bodiesOf, scanOf } from './floor-view.js';
import type { Frame, LogLine, Rays, RobotState, Scan } from './messages.js';
import { WheelHistory } from './wheel-history.js';

const KEPT_LINES = 2000;
const MOST_FRAMES = 16_000;
/** While no turn is made, a recording still gets a frame this often. */
const IDLE_PERIOD: Seconds = 0.1;
/** After this many ticks with no turn, bodies are drawn where their robots are, and not where the game left them. */
const IDLE_TICKS = 3;

/** Turns a run's entries into the picture of its latest moment. */
export class Projector {
  /** The latest lines, and how many there have been. */
  readonly log: LogLine[] = [];
  lines = 0;
  /** While it is set, time counts as paused. */
  isPaused = false;
  private time: Seconds = 0;
  private paused: Seconds | undefined;
  private task: Frame['task'];
  private shownAt: Seconds = 0;
  private shown: Entry<'turn'> | undefined;
  private rays: readonly Rays[] = [];
  private scans: readonly Scan[] = [];
  private readonly driven = new Set<string>();
  /** A game runs ahead of the robots that mirror it, and each turn is shown when they get there. */
  private readonly ahead: Entry<'turn' | 'rays'>[] = [];
  private readonly robots = new Map<string, RobotState>();
  private readonly histories = new Map<string, WheelHistory>();

  constructor(
    readonly run: Run,
    private readonly keptLines = KEPT_LINES,
  ) {}

  get turn(): number {
    return this.shown?.turn ?? -1;
  }

  take(entry: Entry): void {
    if (this.isPaused) this.paused = (this.paused ?? 0) + entry.time - this.time;
    this.time = entry.time;
    const mirrored = this.run.rig !== undefined && this.run.game?.truth === 'sim';
    if (entry.kind === 'turn' || entry.kind === 'rays') {
      this.ahead.push(entry);
      this.showUpTo(mirrored ? Math.max(0, this.turn) : Infinity);
    } else if (entry.kind === 'reached') {
      this.showUpTo(entry.turn);
      this.place(entry.bodies);
    } else if (entry.kind === 'task') this.task = { text: entry.text, progress: entry.progress };
    else if (entry.kind === 'log') this.note(entry);
    else if (entry.kind === 'end') this.noteEnd(entry);
    else if (entry.kind === 'scan') this.noteScan(entry);
    else if (
      entry.kind === 'status' ||
      entry.kind === 'pose' ||
      entry.kind === 'wheels' ||
      entry.kind === 'command'
    )
      this.noteRobot(entry);
  }

  frame(): Frame {
    this.followRobots();
    const { time, paused, shown, rays, scans, task } = this;
    const robots = [...this.robots.values()].map((robot) => ({
      ...robot,
      ...this.histories.get(robot.id)?.stateAt(time, robot.phase === 'offline'),
    }));
    if (!this.run.game)
      return { time, paused, turn: 0, ...bodiesOf(this.run, robots, this.driven), robots, scans, task };
    return {
      time,
      paused,
      turn: shown?.turn ?? 0,
      bodies: shown?.bodies ?? [],
      sketch: shown?.sketch,
      robots,
      rays,
    };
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
      if (next.kind === 'turn') [this.shown, this.shownAt] = [next, this.time];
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

  /** A robot goes on being drawn, named and listed where it is, while a hand drives it or a fault holds the game. */
  private followRobots(): void {
    const { rig, scale } = this.run;
    if (!rig || !this.shown || this.time - this.shownAt <= IDLE_TICKS * rig.tick) return;
    const measured = rig.robots.flatMap(({ id, body = id, calibration }) => {
      const pose = this.robots.get(id)?.pose;
      return pose ? { body: { id: body, ...pose }, radius: calibration.radius / scale } : [];
    });
    this.place(measured.map(({ body }) => body));
    const isLeftBehind = ({ of, pose }: Rays): boolean =>
      measured.some(({ body, radius }) => body.id === of && distance(body, pose) > radius);
    if (this.rays.some(isLeftBehind)) this.rays = this.rays.filter((rays) => !isLeftBehind(rays));
  }

  private place(measured: readonly Body[]): void {
    const { shown } = this;
    const moved = (body: Body): Body => measured.find(({ id }) => id === body.id) ?? body;
    this.shown = shown && { ...shown, bodies: shown.bodies.map(moved) };
  }

  private noteRobot(entry: Entry<'status' | 'pose' | 'wheels' | 'command'>): void {
    const { of: id } = entry;
    const { scale, rig } = this.run;
    const robot = this.robots.get(id) ?? { id, phase: 'starting' };
    const history = this.histories.get(id) ?? new WheelHistory(rig?.tick);
    this.robots.set(id, robot);
    this.histories.set(id, history);
    if (entry.kind === 'status')
      this.robots.set(id, { ...robot, phase: entry.trouble ?? entry.phase, problem: entry.problem });
    else if (entry.kind === 'pose') {
      const { pose, wanted, spread } = entry;
      this.robots.set(id, {
        ...robot,
        pose: scalePose(pose, 1 / scale),
        wanted: wanted && { x: wanted.x / scale, y: wanted.y / scale },
        spread: spread / scale,
      });
    } else history.take(entry);
    if (entry.kind === 'command' && (entry.wheels?.left || entry.wheels?.right)) this.driven.add(id);
  }

  private noteEnd(end: Entry<'end'>): void {
    const { time, report } = end;
    for (const { seat, reason } of report?.botFailures ?? [])
      this.note({ time, level: 'warning', source: seat, message: reason });
    const isLatched = [...this.robots.values()].some(({ phase }) => phase === 'emergency');
    const ending = endingOf(end, this.run.game, isLatched);
    if (ending) this.note({ time, source: 'result', ...ending });
  }

  private note({ time, level, source, message }: LogLine): void {
    this.lines++;
    if (this.log.push({ time, paused: this.paused, level, source, message }) > this.keptLines)
      this.log.shift();
  }
}

/** A frame for each turn. A long run keeps every second one, or every fourth, and so on. */
export function filmOf(recording: Recording): { frames: Frame[]; log: LogLine[] } {
  // Any moment can be scrubbed to, so every line is kept. A bot's share of them is limited as it is recorded.
  const projector = new Projector(recording.run, Infinity);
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
    // A turn's rays come just after it, so its frame is made when something else does.
    if (entry.kind !== 'rays' && (projector.turn !== last.turn || entry.time - last.time > IDLE_PERIOD)) {
      last = { turn: projector.turn, time: entry.time };
      if ((projector.turn >= 0 || !recording.run.game) && count++ % stride === 0)
        frames.push(projector.frame());
      if (frames.length > MOST_FRAMES)
        [frames, stride] = [frames.filter((_, at) => at % 2 === 0), 2 * stride];
    }
    projector.take(entry);
    hasEnd ||= entry.kind === 'end';
  }
  const final = projector.frame();
  frames.push(final);
  if (!hasEnd) projector.log.push({ time: final.time, source: 'result', ...NO_ENDING });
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
