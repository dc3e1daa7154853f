import { basename } from 'node:path';
import { Subscription } from 'rxjs';
import { PROGRAM_PREFIX } from '../../bots/host.js';
import { GAME_TICK } from '../../core/game.js';
import { rounded, scalePose } from '../../core/geometry.js';
import type { LogSink, RecordedGame, Sketch } from '../../record/format.js';
import { Recorder } from '../../session/recorder.js';
import type { Report } from '../options.js';
import { DrawingBuffer } from './drawing-buffer.js';
import type { GameAdapter } from './game-adapter.js';
import type { ObservedTurn, Observer } from './observer.js';
import { isUnderWay, publish } from './publishing.js';
import type { Setup } from './setup.js';

/**
 * Rays are recorded only for display, and a replay computes them again. Those of every turn would make up most of the
 * file.
 */
const TURNS_BETWEEN_RAYS = 4;

export class RoundRecorder implements Observer {
  private readonly recorder: Recorder;
  private readonly following = new Subscription();
  private readonly drawingBuffers: readonly DrawingBuffer[];
  private adapter: GameAdapter | undefined;

  constructor(
    private readonly setup: Setup,
    sinks: readonly LogSink[],
  ) {
    this.recorder = new Recorder({ ...setup.options, sinks });
    this.drawingBuffers = setup.instance.game.seats.map(
      (seat) =>
        new DrawingBuffer(
          (problem) => setup.warn(`The bot in seat ${seat} ${problem}`),
          (text) => this.recorder.redact(text),
        ),
    );
    // A program makes its first move, and draws, while the robots are still being connected.
    this.following.add(setup.drawn$.subscribe(({ seat, shape }) => this.drawingBuffers[seat].add(shape)));
  }

  start({ seed, rig, log$ }: Setup, adapter: GameAdapter | undefined): void {
    const { recorder, following } = this;
    const room = adapter?.floor.room;
    this.adapter = adapter;
    recorder.begin({
      seed,
      rig: adapter?.floor.rig ?? rig,
      game: describeGame(this.setup),
      room: room && { faces: [...room.walls.faces], origin: room.origin },
      placeOf: (entry) => {
        const robot = adapter?.session.entries.indexOf(entry) ?? -1;
        return {
          body: adapter?.stage.seats[adapter.seats[robot]],
          start: adapter?.session.layout.placed[robot]?.start,
        };
      },
    });
    following.add(log$.subscribe((line) => recorder.write({ kind: 'log', ...line })));
    if (!adapter) return;
    const { session, coupling, stage } = adapter;
    following.add(recorder.follow(session, (robot) => coupling.intended(robot)));
    if (this.setup.truth === 'robot') return;
    let turn = 0;
    const noteReached = (): void => {
      const bodies = adapter
        .measured()
        .flatMap((pose, seat) => (pose ? { id: stage.seats[seat], ...pose } : []));
      recorder.write({ kind: 'reached', turn: ++turn, bodies });
    };
    following.add(coupling.turnEnded$.subscribe(noteReached));
  }

  turn(played: ObservedTurn): void {
    const { turn, steps, state, bodies } = played;
    const { recorder, adapter } = this;
    const { instance } = this.setup;
    recorder.check();
    if (!adapter) recorder.time = turn * GAME_TICK;
    const held = this.setup.truth === 'robot' ? adapter?.blockedByWalls() : undefined;
    recorder.write({
      kind: 'turn',
      turn,
      steps: steps.map(({ moves, measured }) => ({ moves: [...moves], measured: measured && [...measured] })),
      bodies: bodies.map(({ id, x, y, heading }) => ({ id, x, y, heading })),
      sketch: turn > 0 ? this.withDrawings(instance.sketch(state)) : instance.sketch(state),
      ...(held?.length && { held }),
    });
    if (isUnderWay(played)) publish(recorder, this.setup.options.record, played, this.setup);
    if (!instance.rays || turn % TURNS_BETWEEN_RAYS > 0) return;
    for (const [seat, of] of instance.game.seats.entries()) {
      const rays = instance.rays(state, seat, adapter?.sense(seat));
      const ranges = rays.ranges.map((range) =>
        Number.isFinite(range) ? rounded(range * recorder.scale, 3) : 0,
      );
      recorder.write({ kind: 'rays', of, ...rays, pose: scalePose(rays.pose, recorder.scale), ranges });
    }
  }

  stopped(): void {
    this.following.unsubscribe();
  }

  end(report: Report | undefined, fault: unknown): void {
    this.recorder.end(report, fault);
  }

  private withDrawings(sketch: Sketch): Sketch {
    const drawings = this.setup.instance.game.seats.flatMap((of, seat) => {
      const shapes = this.drawingBuffers[seat].take();
      return shapes.length > 0 ? { of, team: sketch.looks[seat]?.team, shapes } : [];
    });
    return drawings.length > 0 ? { ...sketch, drawings } : sketch;
  }
}

function describeGame({ instance, bots, truth, options }: Setup): RecordedGame {
  const { name, settings, seats } = instance.game;
  const { walls, starts, narrowestPassage, headed, field } = instance.stage();
  return {
    name,
    settings,
    seats: [...seats],
    bots: options.recordedBots ?? bots.map(labelOf),
    truth,
    uncorrected: options.uncorrected && truth === 'robot',
    arena: {
      faces: [...walls.faces],
      starts: starts.map(({ x, y, heading }) => ({ x, y, heading })),
      narrowestPassage: Number.isFinite(narrowestPassage) ? narrowestPassage : undefined,
      headed,
      field,
    },
  };
}

/**
 * How a recording names a bot. Command lines and folders are left out, since they may hold secrets or personal details.
 */
function labelOf(bot: unknown): string {
  if (typeof bot !== 'string') return bot === undefined ? 'client' : 'function';
  return bot.startsWith(PROGRAM_PREFIX) ? 'program' : basename(bot);
}
