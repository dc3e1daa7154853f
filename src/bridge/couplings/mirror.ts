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

/** How far the game may run ahead of the robots. It is also how long they go on after a bot falls silent. */
export const LOOK_AHEAD: Seconds = 0.4;
/** How long robots still close on their bodies once the turns have run out. */
const SETTLING_TIME: Seconds = 0.2;

/** The simulation's poses count. Robots track its bodies as one fleet, and the game waits when they fall behind. */
export class MirrorCoupling implements Coupling {
  readonly authority: PoseAuthority = 'sim';
  readonly turnEnded$ = new Subject<readonly number[]>();
  readonly interference: Interference[];
  /** For each robot, the commands that keep it on its body. */
  readonly sources: readonly Observable<Twist>[];
  protected readonly coordinator: FleetCoordinator;
  /** A game unit, unless that is finer than these robots can be placed. */
  protected readonly slack: Metres;
  protected shown: readonly Pose[];
  private readonly listening = new Subscription();
  /** Where the robots were as they ended their last turn. */
  private atTurn: readonly Pose[] = [];
  private unreported = 0;
  private wait: { readonly until: () => boolean; readonly over: Promise<void>; end(): void } | undefined;
  private cycledAt: Seconds = -Infinity;
  private playedAt: Seconds = -Infinity;

  constructor(
    private readonly bridge: Bridge,
    protected readonly dynamics: Dynamics,
    protected readonly controllers: readonly RobotController[] = bridge.controllers,
  ) {
    const { clock, period } = bridge.context;
    const models = controllers.map(({ model }) => model);
    this.slack = Math.max(dynamics.scale, ...models.map(({ radius }) => radius / 5));
    this.shown = controllers.map((controller) => controller.pose());
    this.coordinator = new FleetCoordinator(
      models,
      bridge.walls,
      { ...dynamics, slack: this.slack },
      this.shown,
    );
    this.interference = controllers.map(() => ({ wanted: 0, changed: 0 }));
    const targets$ = every(clock, period).pipe(
      map((now) => this.cycle(now)),
      share(),
    );
    this.sources = controllers.map((_, robot) =>
      targets$.pipe(map((targets) => this.twistFor(robot, targets[robot]))),
    );
    this.listening.add(
      bridge.stopped$.subscribe({ next: () => this.release(), complete: () => this.turnEnded$.complete() }),
    );
    for (const [robot, { sent$ }] of controllers.entries())
      this.listening.add(
        sent$.subscribe(({ withheld }) => (this.interference[robot].changed += Math.abs(withheld))),
      );
  }

  get moving(): number {
    return this.wait ? this.controllers.length : 0;
  }

  /** The turns that the robots have yet to finish. */
  get backlog(): number {
    return this.coordinator.playback.made;
  }

  get delays(): Delays {
    return this.coordinator.delays;
  }

  /** `sources` are what drives the robots from now on. */
  async start(bodies: readonly Pose[], sources = this.sources): Promise<void> {
    const { controllers, coordinator } = this;
    [this.shown, this.atTurn, this.unreported] = [bodies, [], 0];
    coordinator.start(
      bodies,
      controllers.map(({ predictor }) => predictor.mover()),
    );
    for (const [robot, { source$ }] of controllers.entries())
      if (source$.value !== sources[robot]) source$.next(sources[robot]);
    await this.waitUntil(() => !coordinator.paused);
    if (this.listening.closed) return;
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
    const hasRoom = (): boolean => this.backlog <= 1 + LOOK_AHEAD / this.dynamics.tick;
    return hasRoom() ? undefined : this.waitUntil(hasRoom);
  }

  /** Queues a turn, however far behind the robots are. A robot with no body stays where it was. */
  add(bodies: BySeat<Pose>): void {
    this.shown = this.shown.map((pose, robot) => bodies[robot] ?? pose);
    this.coordinator.playback.add(this.shown);
  }

  finish(): Promise<void> {
    return this.isCaughtUp() ? Promise.resolve() : this.waitUntil(() => this.isCaughtUp());
  }

  measured(robot: number): Pose {
    return this.atTurn[robot] ?? this.controllers[robot].pose();
  }

  intended(robot: number): Pose {
    return this.coordinator.playback.poseIn(robot, 0);
  }

  /** Lets go of the bridge, and of whoever is waiting. */
  close(): void {
    this.listening.unsubscribe();
    this.release();
  }

  protected isCaughtUp(): boolean {
    return this.backlog === 0 && !this.coordinator.paused;
  }

  /** One period's work for the whole fleet: the game's clock moves on, and each robot is given its target. */
  protected cycle(now: Seconds): readonly VelocityTarget[] {
    const { coordinator } = this;
    const { playback } = coordinator;
    const movers = this.controllers.map(({ predictor }) => predictor.mover());
    // After a gap the robots have stopped, whether a fault held them or this computer did.
    const afterGap = now - this.cycledAt > COMMAND_TTL;
    const elapsed = afterGap ? this.bridge.context.period : now - this.cycledAt;
    this.cycledAt = now;
    if (afterGap) playback.hold();
    if (playback.made > 0 || playback.rate > 0 || (coordinator.delays.pauses > 0 && coordinator.paused)) {
      this.unreported += coordinator.advance(movers, elapsed);
      this.playedAt = now;
    }
    // Bots that have gone quiet are not driven on.
    const quiet = !coordinator.paused && now - this.playedAt >= SETTLING_TIME;
    const targets = quiet ? movers.map(() => STANDSTILL) : coordinator.targets(movers, elapsed);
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
    if (this.unreported > 0) {
      // Turns end between periods. Poses from the turn's own end keep the measured velocities even.
      const { share, rate } = this.coordinator.playback;
      const since = rate > 0 ? Math.min(elapsed, share / rate) : 0;
      this.atTurn = this.controllers.map(({ predictor }) => predictor.poseIn(-since));
    }
    for (; this.unreported > 0; this.unreported--) this.turnEnded$.next([...this.controllers.keys()]);
  }

  private waitUntil(until: () => boolean): Promise<void> {
    let end = (): void => undefined;
    const { wait } = this;
    const over = wait?.over ?? new Promise<void>((resolve) => (end = resolve));
    this.wait = { until, over, end: wait?.end ?? end };
    return over;
  }

  private release(): void {
    const { wait } = this;
    this.wait = undefined;
    wait?.end();
  }
}
