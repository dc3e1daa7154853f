import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { AT_REST } from '../core/kinematics.js';
import type { Address } from '../core/listen.js';
import type { PageServer } from '../core/page-server.js';
import type { Seconds } from '../core/units.js';
import { parseJson } from '../files/json.js';
import type { Observer, Watcher } from '../match/round/observer.js';
import type { LogSink, Run } from '../record/format.js';
import type { RigHooks } from '../session/open-rig.js';
import type { RigSession } from '../session/session.js';
import type { FoxgloveFeed } from './foxglove-server.js';
import { sinceLast } from './frame-builder.js';
import type { Frame, FromPage, ToPage } from './messages.js';
import { PlayAgainOffer } from './play-again.js';
import { type AttachOptions, RunControl } from './run-control.js';
import { startConsoleServer } from './server.js';
import { WatchedRound } from './watched-round.js';

const FRAME_PERIOD_MS = 40;
/** Backpressure: a page that has not acknowledged this many frames is skipped, so a slow one costs nothing. */
const MAX_UNACKNOWLEDGED = 3;
const MAX_UNSENT_BYTES = 1_000_000;
const MAX_LINES_PER_FRAME = 50;
/** A steering command that refers to a frame older than this was delayed on its way, and counts as a stop. */
const STALE_MS = 400;
const MAX_MESSAGES_PER_FRAME = 200;

const share = z.number().min(-1).max(1);
const commandSchema: z.ZodType<FromPage> = z.union([
  z.object({ type: z.enum(['seen', 'stop', 'pause', 'resume', 'step', 'again']) }),
  z.object({ type: z.literal('speed'), speed: z.union([z.literal(0), z.number().min(0.1).max(1000)]) }),
  z.object({ type: z.literal('steer'), robot: z.string(), forward: share, turn: share, sentAt: z.number() }),
]);

interface Page {
  readonly socket: WebSocket;
  readonly inControl: boolean;
  run?: Run;
  frame?: Frame;
  picture?: string;
  lines: number;
  unacknowledged: number;
  messages: number;
  /** The robot that it last steered. */
  robot?: string;
}

/** The browser console of a running session. It shows one round at a time. */
export class LiveConsole {
  readonly runControl: RunControl;
  readonly playAgain = new PlayAgainOffer(() => [...this.pages].some(({ inControl }) => inControl));
  /** Absent where only Foxglove watches. */
  server: PageServer | undefined;
  /** Gets the entries of the round that is shown, and is closed with the console. */
  foxglove: FoxgloveFeed | undefined;
  private readonly pages = new Set<Page>();
  private shown: WatchedRound | undefined;
  private camera: RigSession['camera'];
  private timer: NodeJS.Timeout | undefined;

  constructor(speed: number) {
    this.runControl = new RunControl(speed);
  }

  static async open(
    address: Address & { readonly portFlag?: string },
    speed: number,
  ): Promise<LiveConsole & { server: PageServer }> {
    const live = new LiveConsole(speed);
    const server = await startConsoleServer(address, (socket, hasToken) => live.accept(socket, hasToken));
    live.timer = setInterval(() => live.broadcast(MAX_UNACKNOWLEDGED), FRAME_PERIOD_MS);
    return Object.assign(live, { server });
  }

  /** Waits for a page or a Foxglove client to connect. Returns whether one did before the timeout. */
  async pageOpens(timeout: Seconds, signal?: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + 1000 * timeout;
    const isWatched = (): boolean => this.pages.size > 0 || this.foxglove?.isWatched === true;
    while (!isWatched() && performance.now() < deadline && !signal?.aborted) await sleep(FRAME_PERIOD_MS);
    return isWatched();
  }

  /**
   * The hooks for a round that is about to begin. Of concurrent rounds, one that is being played is shown to its
   * end.
   */
  watch(): Watcher {
    const { runControl } = this;
    let round: WatchedRound | undefined;
    let takeControl = (): void => undefined;
    const isShown = (): boolean => round !== undefined && round === this.shown;
    const sink: LogSink = {
      begin: (run) => {
        round = new WatchedRound(run);
        if (this.shown === undefined || this.shown.phase === 'over') this.show(round);
      },
      write: (entry) => {
        // A game pauses between two turns. A run with no game pauses at once.
        if (round && !round.run.game) round.frameBuilder.isPaused = runControl.controls.paused;
        round?.frameBuilder.add(entry);
        if (isShown()) this.foxglove?.write(entry);
      },
      close: () => {
        round?.end();
        if (isShown()) this.broadcast(Infinity);
      },
    };
    const observer: Observer = {
      start: (setup, adapter) => {
        takeControl = () => runControl.start(setup, adapter);
        this.camera = adapter?.session.camera;
        if (isShown()) takeControl();
      },
      turn: (turn) => {
        if (!isShown() && this.shown?.phase !== 'playing') {
          this.show(round);
          takeControl();
        }
        const held = isShown() ? runControl.turn(turn) : undefined;
        round?.noteTurn(held);
        return held && runControl.controls.paused ? round?.pause(held) : held;
      },
      stopped: () => {
        if (isShown()) runControl.stopped();
      },
    };
    return { sink, observer };
  }

  /** The hooks for a rig that is about to be opened with no game. */
  rigHooks(options: AttachOptions): RigHooks {
    const connected: RigHooks['connected'] = (session) => {
      this.camera = session.camera;
      return this.runControl.attach(session, options);
    };
    return { sinks: [this.watch().sink], connected };
  }

  /** `fault` is the message of an error that ended the run, or kept it from beginning. */
  async close(fault?: string): Promise<void> {
    clearInterval(this.timer);
    this.broadcast(Infinity);
    for (const { socket, inControl } of this.pages)
      socket.send(JSON.stringify({ type: 'over', fault: inControl ? fault : undefined } satisfies ToPage));
    await Promise.all([this.server?.close(), this.foxglove?.close()]);
  }

  private show(round: WatchedRound | undefined): void {
    this.shown = round;
    if (round) this.foxglove?.begin(round.run);
  }

  private accept(socket: WebSocket, inControl: boolean): void {
    const page: Page = { socket, inControl, lines: 0, unacknowledged: 0, messages: 0 };
    this.pages.add(page);
    socket.on('message', (data) => {
      // A spectator that floods the server is cut off. The controlling page never is, since it has the stop button.
      if (++page.messages > MAX_MESSAGES_PER_FRAME && !inControl) return socket.terminate();
      const command = commandSchema.safeParse(parseJson(String(data))).data;
      if (command?.type === 'seen') page.unacknowledged = Math.max(0, page.unacknowledged - 1);
      else if (command && inControl) this.execute(command, page);
    });
    socket.on('close', () => {
      this.pages.delete(page);
      if (page.robot !== undefined) this.runControl.steer(page.robot, AT_REST);
    });
  }

  private execute(command: FromPage, page: Page): void {
    const { runControl, shown } = this;
    if (command.type === 'stop') runControl.stop(shown === undefined || shown.run.rig !== undefined);
    else if (command.type === 'again') this.playAgain.accept();
    else if (command.type === 'speed') runControl.speed = command.speed;
    else if (command.type === 'steer') {
      page.robot = command.robot;
      runControl.steer(command.robot, performance.now() - command.sentAt > STALE_MS ? AT_REST : command);
    } else if (command.type !== 'seen') runControl[command.type]();
  }

  private broadcast(maxUnacknowledged: number): void {
    const { frameBuilder, secondsLeft } = this.shown ?? {};
    let frame: Frame | undefined;
    for (const page of this.pages) {
      page.messages = 0;
      if (
        !frameBuilder ||
        page.unacknowledged >= maxUnacknowledged ||
        page.socket.bufferedAmount > MAX_UNSENT_BYTES
      )
        continue;
      const send = (message: ToPage): void => page.socket.send(JSON.stringify(message));
      if (page.run !== frameBuilder.run) {
        Object.assign(page, { run: frameBuilder.run, frame: undefined, lines: 0 });
        send({ type: 'run', run: frameBuilder.run, mode: page.inControl ? 'control' : 'watch' });
      }
      if (page.picture !== this.camera?.sharedPicture) {
        page.picture = this.camera?.sharedPicture;
        send({ type: 'picture', url: page.picture });
      }
      frame ??= frameBuilder.frame();
      const fresh = Math.min(MAX_LINES_PER_FRAME, frameBuilder.lines - page.lines);
      // A bot's output is private, so spectators get only the result.
      const log = (fresh > 0 ? frameBuilder.log.slice(-fresh) : []).filter(
        ({ source }) => page.inControl || source === 'result',
      );
      send({
        type: 'live',
        frame: sinceLast(frame, page.frame),
        log,
        controls: this.runControl.controls,
        secondsLeft,
        next: page.inControl ? this.playAgain.next : undefined,
        sentAt: performance.now(),
      });
      Object.assign(page, { frame, lines: frameBuilder.lines, unacknowledged: page.unacknowledged + 1 });
    }
  }
}
