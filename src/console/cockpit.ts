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
const MOST_BEHIND: Seconds = 0.1;

export interface Manner {
  readonly byHand?: boolean;
  /** A twin is held to the wall clock, whatever speed the page asks for. */
  readonly realTime?: boolean;
}

/** A person's hold on a run: the emergency stop, its pace, and steering by hand. */
export class Cockpit implements Observer {
  private steerable: readonly string[] = [];
  private readonly emergency = new AbortController();
  readonly emergencyStop: AbortSignal = this.emergency.signal;
  private readonly wall = new WallClock();
  private readonly paused$ = new BehaviorSubject(false);
  /** Set while robots run with no game. */
  private free: { readonly session: RigSession; readonly byHand: boolean } | undefined;
  private adapter: GameAdapter | undefined;
  private signal: AbortSignal | undefined;
  /** Set while a round waits between turns. */
  private release: (() => void) | undefined;
  private last = { runTime: 0, due: -Infinity };

  /** `speed` is in times real time, and 0 is as fast as the run goes. */
  constructor(public speed: number) {}

  get controls(): Controls {
    return {
      paused: this.paused$.value,
      speed: this.speed,
      stopped: this.emergencyStop.aborted,
      steerable: this.steerable,
    };
  }

  /** With no robots to latch, it holds the game. */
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

  /** The run is paused first, so that its bot or controller does not fight the hand. */
  steer(robot: string, shares: Twist): void {
    const { adapter, free } = this;
    if (!this.steerable.includes(robot)) return;
    if ((shares.forward !== 0 || shares.turn !== 0) && !free?.byHand) this.pause();
    const controller = (adapter ?? free?.session)?.bridge?.controllers.find(
      ({ model }) => model.id === robot,
    );
    if (this.release || free) controller?.teleop$.next(teleopTwist(shares, controller.model));
  }

  /** Takes hold of robots that play no game. If they are driven `byHand` anyway, steering does not pause them. */
  attach(session: RigSession, { byHand = false, realTime = false }: Manner): Subscription {
    const controllers = session.bridge?.controllers ?? [];
    this.free = { session, byHand };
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
    // No turn ends while a fault holds the robots, and it would be over before anyone saw it.
    const isHeld = (): boolean => adapter?.bridge.controllers.some(({ trouble$ }) => trouble$.value) === true;
    if (adapter) adapter.session.time.speed = () => (isHeld() ? this.speed : 0);
  }

  turn({ turn }: ObservedTurn): Promise<void> | undefined {
    if (this.paused$.value && !this.signal?.aborted) return this.hold();
    const clock = this.adapter?.session.clock;
    const isReal = clock !== undefined && !(clock instanceof VirtualClock);
    if (this.speed === 0 || (isReal && this.speed >= 1)) return undefined;
    const now = this.wall.now();
    const runTime = clock && !isReal ? clock.now() : turn * GAME_TICK;
    const due = Math.max(
      now - MOST_BEHIND,
      this.last.due + Math.min(1, runTime - this.last.runTime) / this.speed,
    );
    this.last = { runTime, due };
    return due > now ? sleep(this.wall, due - now) : undefined;
  }

  stopped(): void {
    this.release?.();
    this.adapter = undefined;
  }

  /** A twin's time goes on meanwhile, as a real robot's would. */
  private async hold(): Promise<void> {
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
