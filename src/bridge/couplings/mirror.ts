import { map, type Observable, Subject, Subscription, share } from 'rxjs';
import { avoid } from '../../control/avoidance/barrier.js';
import { type Delays, FleetCoordinator } from '../../control/fleet/coordinator.js';
import { closingTime, STANDSTILL, steer, type VelocityTarget } from '../../control/fleet/steering.js';
import { every } from '../../core/clock.js';
import type { BySeat, Motion } from '../../core/game.js';
import { distance, norm, type Pose } from '../../core/geometry.js';
import type { Twist } from '../../core/kinematics.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Bridge } from '../bridge.js';
import type { RobotController } from '../robot-controller.js';
import { COMMAND_TTL } from '../state-predictor.js';
import type { Coupling, Dynamics, Interference, PoseAuthority } from './coupling.js';

/**
 * How far the game may run ahead of the robots. It is also how long they keep driving after a bot stops sending
 * moves.
 */
export const LOOK_AHEAD: Seconds = 0.4;
/** How long robots keep converging on their bodies after the last queued turn. */
const SETTLING_TIME: Seconds = 0.2;

/**
 * The game uses the simulation's poses. Robots track its bodies as one fleet, and the game waits when they fall
 * behind.
 */
export class MirrorCoupling implements Coupling {
  readonly authority: PoseAuthority = 'sim';
  readonly turnEnded$ = new Subject<readonly number[]>();
  readonly interference: Interference[];
  /** For each robot, the commands that keep it on its body. */
  readonly sources: readonly Observable<Twist>[];
  protected readonly coordinator: FleetCoordinator;
  /** The position error that is acceptable: one game unit, or more if these robots cannot be placed that precisely. */
  protected readonly trackingTolerance: Metres;
  /** The bodies after the game's latest turn. */
  protected latestBodies: readonly Pose[];
  private readonly subscriptions = new Subscription();
  /** Where the robots were as they ended their last turn. */
  private posesAtTurnEnd: readonly Pose[] = [];
  private unreportedTurns = 0;
  /** The condition that the game is waiting for, if any. */
  private wait: { readonly until: () => boolean; readonly done: Promise<void>; resolve(): void } | undefined;
  private lastCycleAt: Seconds = -Infinity;
  private lastPlayedAt: Seconds = -Infinity;

  constructor(
    private readonly bridge: Bridge,
    protected readonly dynamics: Dynamics,
    protected readonly controllers: readonly RobotController[] = bridge.controllers,
  ) {
    const { clock, period } = bridge.context;
    const models = controllers.map(({ model }) => model);
    this.trackingTolerance = Math.max(dynamics.scale, ...models.map(({ radius }) => radius / 5));
    this.latestBodies = controllers.map((controller) => controller.pose());
    this.coordinator = new FleetCoordinator(
      models,
      bridge.walls,
      { ...dynamics, trackingTolerance: this.trackingTolerance },
      this.latestBodies,
    );
    this.interference = controllers.map(() => ({ wanted: 0, changed: 0 }));
    const targets$ = every(clock, period).pipe(
      map((now) => this.cycle(now)),
      share(),
    );
    this.sources = controllers.map((_, robot) =>
      targets$.pipe(map((targets) => this.twistFor(robot, targets[robot]))),
    );
    this.subscriptions.add(
      bridge.stopped$.subscribe({ next: () => this.release(), complete: () => this.turnEnded$.complete() }),
    );
    for (const [robot, { sent$ }] of controllers.entries())
      this.subscriptions.add(
        sent$.subscribe(({ withheld }) => (this.interference[robot].changed += Math.abs(withheld))),
      );
  }

  get moving(): number {
    return this.wait ? this.controllers.length : 0;
  }

  /** The turns that the robots have yet to finish. */
  get backlog(): number {
    return this.coordinator.playback.queued;
  }

  get delays(): Delays {
    return this.coordinator.delays;
  }

  /** Drives the robots to `bodies`. From then on, `sources` supply their commands. */
  async start(bodies: readonly Pose[], sources = this.sources): Promise<void> {
    const { controllers, coordinator } = this;
    this.latestBodies = bodies;
    this.posesAtTurnEnd = [];
    this.unreportedTurns = 0;
    coordinator.start(
      bodies,
      controllers.map(({ predictor }) => predictor.mover()),
    );
    for (const [robot, { source$ }] of controllers.entries())
      if (source$.value !== sources[robot]) source$.next(sources[robot]);
    await this.waitUntil(() => !coordinator.paused);
    if (this.subscriptions.closed) return;
    for (const [robot, controller] of controllers.entries()) {
      controller.reset();
      this.interference[robot] = { wanted: 0, changed: 0 };
    }
  }

  move(_robot: number, _motion: Motion): Promise<void> | undefined {
    return undefined;
  }

  show(bodies: BySeat<Pose>): Promise<void> | undefined {
    this.add(bodies);
    const canRunAhead = (): boolean => this.backlog <= 1 + LOOK_AHEAD / this.dynamics.tick;
    return canRunAhead() ? undefined : this.waitUntil(canRunAhead);
  }

  /** Queues a turn, however far behind the robots are. A robot with no body stays where it was. */
  add(bodies: BySeat<Pose>): void {
    this.latestBodies = this.latestBodies.map((pose, robot) => bodies[robot] ?? pose);
    this.coordinator.playback.add(this.latestBodies);
  }

  finish(): Promise<void> {
    return this.isCaughtUp() ? Promise.resolve() : this.waitUntil(() => this.isCaughtUp());
  }

  measured(robot: number): Pose {
    return this.posesAtTurnEnd[robot] ?? this.controllers[robot].pose();
  }

  intended(robot: number): Pose {
    return this.coordinator.playback.poseIn(robot, 0);
  }

  /** Unsubscribes from the bridge, and resolves any pending wait. */
  close(): void {
    this.subscriptions.unsubscribe();
    this.release();
  }

  protected isCaughtUp(): boolean {
    return this.backlog === 0 && !this.coordinator.paused;
  }

  /** One control cycle for the whole fleet: advances the playback, and computes each robot's target velocity. */
  protected cycle(now: Seconds): readonly VelocityTarget[] {
    const { coordinator } = this;
    const { playback } = coordinator;
    const movers = this.controllers.map(({ predictor }) => predictor.mover());
    // After a gap in the cycles the robots have stopped, whether a fault or a stall of this computer caused it.
    const afterGap = now - this.lastCycleAt > COMMAND_TTL;
    const elapsed = afterGap ? this.bridge.context.period : now - this.lastCycleAt;
    this.lastCycleAt = now;
    if (afterGap) playback.hold();
    if (playback.queued > 0 || playback.rate > 0 || (coordinator.delays.pauses > 0 && coordinator.paused)) {
      this.unreportedTurns += coordinator.advance(movers, elapsed);
      this.lastPlayedAt = now;
    }
    // Stop the robots when the bots have stopped sending moves.
    const isIdle = !coordinator.paused && now - this.lastPlayedAt >= SETTLING_TIME;
    const targets = isIdle ? movers.map(() => STANDSTILL) : coordinator.targets(movers, elapsed);
    if (!coordinator.paused) this.reportTurns(elapsed);
    if (this.wait?.until()) this.release();
    return targets;
  }

  /** target → barrier certificates → steering */
  private twistFor(robot: number, { velocity: wanted, heading }: VelocityTarget): Twist {
    const { mover, surroundings, model } = this.controllers[robot].predictor.state();
    const speed = norm(wanted.x, wanted.y);
    const velocity = speed === 0 ? wanted : avoid(wanted, mover, surroundings, closingTime(model));
    this.interference[robot].wanted += speed;
    this.interference[robot].changed += distance(velocity, wanted);
    return steer({ velocity, heading }, mover.pose, model);
  }

  private reportTurns(elapsed: Seconds): void {
    if (this.unreportedTurns > 0) {
      // A turn ends between two cycles. Taking the poses at that instant keeps the velocities that the game measures
      // smooth.
      const { share, rate } = this.coordinator.playback;
      const since = rate > 0 ? Math.min(elapsed, share / rate) : 0;
      this.posesAtTurnEnd = this.controllers.map(({ predictor }) => predictor.poseIn(-since));
    }
    for (; this.unreportedTurns > 0; this.unreportedTurns--)
      this.turnEnded$.next([...this.controllers.keys()]);
  }

  private waitUntil(until: () => boolean): Promise<void> {
    let resolve = (): void => undefined;
    const { wait } = this;
    const done = wait?.done ?? new Promise<void>((settle) => (resolve = settle));
    this.wait = { until, done, resolve: wait?.resolve ?? resolve };
    return done;
  }

  private release(): void {
    const { wait } = this;
    this.wait = undefined;
    wait?.resolve();
  }
}
