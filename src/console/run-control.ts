import { BehaviorSubject, distinctUntilChanged, Subscription } from 'rxjs';
import { teleopTwist } from '../control/tracking/limits.js';
import { sleep, WallClock } from '../core/clock.js';
import { GAME_TICK } from '../core/game.js';
import { AT_REST, type Twist } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import { VirtualClock } from '../core/virtual-clock.js';
import type { GameAdapter } from '../match/round/game-adapter.js';
import type { ObservedTurn, Observer } from '../match/round/observer.js';
import type { Setup } from '../match/round/setup.js';
import type { RigSession } from '../session/session.js';
import type { Controls } from './messages.js';

/** A run that has fallen further behind the wall clock than this does not race to catch up. */
const MAX_LAG: Seconds = 0.1;

export interface AttachOptions {
  /** The robots are driven by hand anyway, so steering from the page does not pause them. */
  readonly byHand?: boolean;
  /** A twin is held to the wall clock, whatever speed the page asks for. */
  readonly realTime?: boolean;
}

/** What the page can do to a run: the emergency stop, pausing, speed, and steering by hand. */
export class RunControl implements Observer {
  private steerable: readonly string[] = [];
  private readonly emergency = new AbortController();
  readonly emergencyStop: AbortSignal = this.emergency.signal;
  private readonly wall = new WallClock();
  private readonly paused$ = new BehaviorSubject(false);
  /** Set while robots run with no game. */
  private noGame: { readonly session: RigSession; readonly byHand: boolean } | undefined;
  private adapter: GameAdapter | undefined;
  private signal: AbortSignal | undefined;
  /** Set while a round waits between turns. */
  private release: (() => void) | undefined;
  private last = { runTime: 0, due: -Infinity };

  /** `speed` is a multiple of real time, or 0 for as fast as possible. */
  constructor(public speed: number) {}

  get controls(): Controls {
    return {
      paused: this.paused$.value,
      speed: this.speed,
      stopped: this.emergencyStop.aborted,
      steerable: this.steerable,
    };
  }

  /** The emergency stop. In a pure simulation it only pauses the game. */
  stop(hasRobots: boolean): void {
    if (hasRobots) {
      this.emergency.abort();
      this.resume();
    } else this.pause();
  }

  pause(): void {
    this.paused$.next(!this.emergencyStop.aborted);
  }

  resume(): void {
    this.paused$.next(false);
    this.release?.();
  }

  step(): void {
    this.pause();
    this.release?.();
  }

  /** Steering pauses the run first, so that its bot or controller does not fight the user. */
  steer(robot: string, fractions: Twist): void {
    const { adapter, noGame } = this;
    if (!this.steerable.includes(robot)) return;
    if ((fractions.forward !== 0 || fractions.turn !== 0) && !noGame?.byHand) this.pause();
    const controller = (adapter ?? noGame?.session)?.bridge?.controllers.find(
      ({ model }) => model.id === robot,
    );
    if (this.release || noGame) controller?.teleop$.next(teleopTwist(fractions, controller.model));
  }

  /** Takes control of a session that has no game. */
  attach(session: RigSession, { byHand = false, realTime = false }: AttachOptions): Subscription {
    const controllers = session.bridge?.controllers ?? [];
    this.noGame = { session, byHand };
    this.steerable = session.entries.map(({ id }) => id);
    if (!realTime) session.time.speed = () => this.speed;
    const attached = new Subscription(session.time.hold());
    const pausing = this.paused$.pipe(distinctUntilChanged()).subscribe((paused) => {
      for (const controller of controllers) {
        controller.paused$.next(paused);
        if (paused) controller.teleop$.next(AT_REST);
      }
    });
    attached.add(pausing);
    return attached;
  }

  start({ options }: Setup, adapter: GameAdapter | undefined): void {
    this.steerable = adapter?.session.entries.map(({ id }) => id) ?? [];
    [this.adapter, this.signal, this.last] = [adapter, options.signal, { runTime: 0, due: -Infinity }];
    // `turn` paces a game, but no turn ends while a fault stops the robots. Pace the twin then, or nobody would see it.
    const isStoppedByFault = (): boolean =>
      adapter?.bridge.controllers.some(({ stopReason$ }) => stopReason$.value) === true;
    if (adapter) adapter.session.time.speed = () => (isStoppedByFault() ? this.speed : 0);
  }

  /** Returns a promise if the next turn must wait, because the run is paused or ahead of the chosen speed. */
  turn({ turn }: ObservedTurn): Promise<void> | undefined {
    if (this.paused$.value && !this.signal?.aborted) return this.waitWhilePaused();
    const clock = this.adapter?.session.clock;
    const isReal = clock !== undefined && !(clock instanceof VirtualClock);
    if (this.speed === 0 || (isReal && this.speed >= 1)) return undefined;
    const now = this.wall.now();
    const runTime = clock && !isReal ? clock.now() : turn * GAME_TICK;
    const due = Math.max(
      now - MAX_LAG,
      this.last.due + Math.min(1, runTime - this.last.runTime) / this.speed,
    );
    this.last = { runTime, due };
    return due > now ? sleep(this.wall, due - now) : undefined;
  }

  stopped(): void {
    this.release?.();
    this.adapter = undefined;
  }

  /** A twin's clock keeps running during a pause, as a real robot's would. */
  private async waitWhilePaused(): Promise<void> {
    const { adapter, signal } = this;
    const release = (): void => this.release?.();
    const released = new Promise<void>((resolve) => {
      this.release = resolve;
    });
    // A fault that ends the run must not wait for a person to resume it.
    const failing = adapter?.bridge.stopReason$.subscribe({ error: release });
    signal?.addEventListener('abort', release);
    await (adapter ? adapter.session.time.inRealTime(released) : released);
    signal?.removeEventListener('abort', release);
    failing?.unsubscribe();
    this.release = undefined;
    this.last.due = -Infinity;
  }
}
