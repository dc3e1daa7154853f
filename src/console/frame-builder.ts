import type { Body } from '../core/game.js';
import { distance, scalePose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { Entry, Run } from '../record/format.js';
import { endingOf } from './ending.js';
import { bodiesOf, scanOf } from './floor-view.js';
import type { Frame, LogLine, Rays, RobotState, Scan } from './messages.js';
import { WheelHistory } from './wheel-history.js';

const KEPT_LINES = 2000;
/** After this many ticks with no turn, bodies are drawn where their robots are, and not where the game left them. */
const IDLE_TICKS = 3;

/** Folds a run's entries into the frame that shows its latest moment. */
export class FrameBuilder {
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
  private readonly pendingTurns: Entry<'turn' | 'rays'>[] = [];
  private readonly robots = new Map<string, RobotState>();
  private readonly histories = new Map<string, WheelHistory>();

  constructor(
    readonly run: Run,
    private readonly keptLines = KEPT_LINES,
  ) {}

  get turn(): number {
    return this.shown?.turn ?? -1;
  }

  add(entry: Entry): void {
    if (this.isPaused) this.paused = (this.paused ?? 0) + entry.time - this.time;
    this.time = entry.time;
    const mirrored = this.run.rig !== undefined && this.run.game?.truth === 'sim';
    if (entry.kind === 'turn' || entry.kind === 'rays') {
      this.pendingTurns.push(entry);
      this.showUpTo(mirrored ? Math.max(0, this.turn) : Infinity);
    } else if (entry.kind === 'reached') {
      this.showUpTo(entry.turn);
      this.place(entry.bodies);
    } else if (entry.kind === 'task') this.task = { text: entry.text, progress: entry.progress };
    else if (entry.kind === 'log') this.appendLog(entry);
    else if (entry.kind === 'end') this.addEnd(entry);
    else if (entry.kind === 'scan') this.addScan(entry);
    else if (
      entry.kind === 'status' ||
      entry.kind === 'pose' ||
      entry.kind === 'wheels' ||
      entry.kind === 'command'
    )
      this.addRobotEntry(entry);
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

  private addScan(entry: Entry<'scan'>): void {
    if (!this.run.game)
      this.scans = [...this.scans.filter(({ of }) => of !== entry.of), scanOf(entry, this.run.scale)];
  }

  private showUpTo(turn: number): void {
    const perMetre = 1 / this.run.scale;
    for (
      let next = this.pendingTurns[0];
      next && (next.kind === 'rays' || next.turn <= turn);
      next = this.pendingTurns[0]
    ) {
      this.pendingTurns.shift();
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

  /**
   * While no turn is made, as when a robot is steered by hand or stopped by a fault, its body follows its measured
   * pose.
   */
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

  private addRobotEntry(entry: Entry<'status' | 'pose' | 'wheels' | 'command'>): void {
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
    } else history.add(entry);
    if (entry.kind === 'command' && (entry.wheels?.left || entry.wheels?.right)) this.driven.add(id);
  }

  private addEnd(end: Entry<'end'>): void {
    const { time, report } = end;
    for (const { seat, reason } of report?.botFailures ?? [])
      this.appendLog({ time, level: 'warning', source: seat, message: reason });
    const isLatched = [...this.robots.values()].some(({ phase }) => phase === 'emergency');
    const ending = endingOf(end, this.run.game, isLatched);
    if (ending) this.appendLog({ time, source: 'result', ...ending });
  }

  private appendLog({ time, level, source, message }: LogLine): void {
    this.lines++;
    if (this.log.push({ time, paused: this.paused, level, source, message }) > this.keptLines)
      this.log.shift();
  }
}

/** Omits rays and scans that have not changed since `last`. They are most of a frame's size. */
export function sinceLast(frame: Frame, last: Frame | undefined): Frame {
  const { rays, scans } = frame;
  return {
    ...frame,
    rays: rays === last?.rays ? undefined : rays,
    scans: scans === last?.scans ? undefined : scans,
  };
}
