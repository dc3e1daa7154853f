import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { AT_REST } from '../core/kinematics.js';
import type { Address } from '../core/listen.js';
import type { PageServer } from '../core/page-server.js';
import type { Seconds } from '../core/units.js';
import type { Observer, Watcher } from '../match/round/observer.js';
import type { LogSink, Run } from '../record/format.js';
import type { RigHooks } from '../session/open-rig.js';
import type { RigSession } from '../session/session.js';
import { Cockpit, type Manner } from './cockpit.js';
import { Encore } from './encore.js';
import type { FoxgloveFeed } from './foxglove-server.js';
import type { Frame, FromPage, ToPage } from './messages.js';
import { sinceLast } from './projector.js';
import { startConsoleServer } from './server.js';
import { WatchedRound } from './watched-round.js';

const FRAME_PERIOD_MS = 40;
/** A page that has this many frames unanswered is skipped, so a slow one costs nothing. */
const MOST_UNSEEN = 3;
const MOST_UNSENT_BYTES = 1_000_000;
const LINES_A_FRAME = 50;
/** An order to steer that was given on a picture older than this was held up on its way. */
const STALE_MS = 400;
const MOST_MESSAGES_A_FRAME = 200;

const share = z.number().min(-1).max(1);
const orderSchema: z.ZodType<FromPage> = z.union([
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
  unseen: number;
  messages: number;
  /** The robot that it last steered. */
  robot?: string;
}

/** The console of a run under way. It shows one round at a time. */
export class LiveConsole {
  readonly cockpit: Cockpit;
  readonly encore = new Encore(() => [...this.pages].some(({ inControl }) => inControl));
  /** Absent where only Foxglove watches. */
  server: PageServer | undefined;
  /** Is sent the round that is shown, and is closed with the console. */
  foxglove: FoxgloveFeed | undefined;
  private readonly pages = new Set<Page>();
  private shown: WatchedRound | undefined;
  private camera: RigSession['camera'];
  private timer: NodeJS.Timeout | undefined;

  constructor(speed: number) {
    this.cockpit = new Cockpit(speed);
  }

  static async open(
    address: Address & { readonly portFlag?: string },
    speed: number,
  ): Promise<LiveConsole & { server: PageServer }> {
    const live = new LiveConsole(speed);
    const server = await startConsoleServer(address, (socket, hasToken) => live.welcome(socket, hasToken));
    live.timer = setInterval(() => live.broadcast(MOST_UNSEEN), FRAME_PERIOD_MS);
    return Object.assign(live, { server });
  }

  /** Whether anyone is watching before `patience` runs out. */
  async pageOpens(patience: Seconds, signal?: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + 1000 * patience;
    const isWatched = (): boolean => this.pages.size > 0 || this.foxglove?.isWatched === true;
    while (!isWatched() && performance.now() < deadline && !signal?.aborted) await sleep(FRAME_PERIOD_MS);
    return isWatched();
  }

  /** For a round that is about to begin. Of rounds side by side, one that is being played is shown, to its end. */
  watch(): Watcher {
    const { cockpit } = this;
    let round: WatchedRound | undefined;
    let takeCockpit = (): void => undefined;
    const isShown = (): boolean => round !== undefined && round === this.shown;
    const sink: LogSink = {
      begin: (run) => {
        round = new WatchedRound(run);
        if (this.shown === undefined || this.shown.phase === 'over') this.show(round);
      },
      write: (entry) => {
        // A game pauses between two turns. A run with no game pauses at once.
        if (round && !round.run.game) round.projector.isPaused = cockpit.controls.paused;
        round?.projector.take(entry);
        if (isShown()) this.foxglove?.write(entry);
      },
      close: () => {
        round?.end();
        if (isShown()) this.broadcast(Infinity);
      },
    };
    const observer: Observer = {
      start: (setup, adapter) => {
        takeCockpit = () => cockpit.start(setup, adapter);
        this.camera = adapter?.session.camera;
        if (isShown()) takeCockpit();
      },
      turn: (turn) => {
        if (!isShown() && this.shown?.phase !== 'playing') {
          this.show(round);
          takeCockpit();
        }
        const held = isShown() ? cockpit.turn(turn) : undefined;
        round?.noteTurn(held);
        return held && cockpit.controls.paused ? round?.pause(held) : held;
      },
      stopped: () => {
        if (isShown()) cockpit.stopped();
      },
    };
    return { sink, observer };
  }

  /** For a rig that is about to be opened, with no game. */
  rigHooks(manner: Manner): RigHooks {
    const connected: RigHooks['connected'] = (session) => {
      this.camera = session.camera;
      return this.cockpit.attach(session, manner);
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

  private welcome(socket: WebSocket, inControl: boolean): void {
    const page: Page = { socket, inControl, lines: 0, unseen: 0, messages: 0 };
    this.pages.add(page);
    socket.on('message', (data) => {
      // Whatever else it does, the page in control is never cut off from its stop button.
      if (++page.messages > MOST_MESSAGES_A_FRAME && !inControl) return socket.terminate();
      const order = orderOf(String(data));
      if (order?.type === 'seen') page.unseen = Math.max(0, page.unseen - 1);
      else if (order && inControl) this.obey(order, page);
    });
    socket.on('close', () => {
      this.pages.delete(page);
      if (page.robot !== undefined) this.cockpit.steer(page.robot, AT_REST);
    });
  }

  private obey(order: FromPage, page: Page): void {
    const { cockpit, shown } = this;
    if (order.type === 'stop') cockpit.stop(shown === undefined || shown.run.rig !== undefined);
    else if (order.type === 'again') this.encore.accept();
    else if (order.type === 'speed') cockpit.speed = order.speed;
    else if (order.type === 'steer') {
      page.robot = order.robot;
      cockpit.steer(order.robot, performance.now() - order.sentAt > STALE_MS ? AT_REST : order);
    } else if (order.type !== 'seen') cockpit[order.type]();
  }

  private broadcast(mostUnseen: number): void {
    const { projector, secondsLeft } = this.shown ?? {};
    let frame: Frame | undefined;
    for (const page of this.pages) {
      page.messages = 0;
      if (!projector || page.unseen >= mostUnseen || page.socket.bufferedAmount > MOST_UNSENT_BYTES) continue;
      const send = (message: ToPage): void => page.socket.send(JSON.stringify(message));
      if (page.run !== projector.run) {
        Object.assign(page, { run: projector.run, frame: undefined, lines: 0 });
        send({ type: 'run', run: projector.run, mode: page.inControl ? 'control' : 'watch' });
      }
      if (page.picture !== this.camera?.sharedPicture) {
        page.picture = this.camera?.sharedPicture;
        send({ type: 'picture', url: page.picture });
      }
      frame ??= projector.frame();
      const fresh = Math.min(LINES_A_FRAME, projector.lines - page.lines);
      // What a bot prints is its owner's business.
      const log = (fresh > 0 ? projector.log.slice(-fresh) : []).filter(
        ({ source }) => page.inControl || source === 'result',
      );
      send({
        type: 'live',
        frame: sinceLast(frame, page.frame),
        log,
        controls: this.cockpit.controls,
        secondsLeft,
        next: page.inControl ? this.encore.next : undefined,
        sentAt: performance.now(),
      });
      Object.assign(page, { frame, lines: projector.lines, unseen: page.unseen + 1 });
    }
  }
}

function orderOf(text: string): FromPage | undefined {
  try {
    return orderSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
