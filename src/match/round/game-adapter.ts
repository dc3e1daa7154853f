import { type Subscription, tap } from 'rxjs';
import type { Bridge } from '../../bridge/bridge.js';
import type { Coupling } from '../../bridge/couplings/coupling.js';
import { MirrorCoupling } from '../../bridge/couplings/mirror.js';
import type { MoveOptions } from '../../bridge/couplings/move-tracker.js';
import { MoveCoupling } from '../../bridge/couplings/moves.js';
import { PushCoupling } from '../../bridge/couplings/pushes.js';
import { stopWarnings } from '../../bridge/stop-warnings.js';
import { Localiser } from '../../control/estimation/localiser.js';
import { endAtVirtualWalls, raysOf } from '../../control/estimation/rays.js';
import type { Body, BySeat, GameRobots, Motion, Sensed } from '../../core/game.js';
import { type Pose, scalePose } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import { VirtualClock } from '../../core/virtual-clock.js';
import { Walls } from '../../core/walls.js';
import { cameraDelayOf } from '../../session/camera.js';
import { MAX_CONTROL_PERIOD, RigSession } from '../../session/session.js';
import type { Stage } from '../games/stage.js';
import { type Floor, layOutFloor } from './floor.js';
import { LimitationMonitor } from './limitation-monitor.js';
import { Lockstep } from './lockstep.js';
import { type RigReport, Scorecard } from './scorecard.js';
import type { Setup } from './setup.js';

/** A session's robots as a game sees them: by seat, and in game units. It serves as many rounds as are played on one stage. */
export class GameAdapter implements GameRobots {
  readonly bridge: Bridge;
  readonly coupling: Coupling;
  /** The seat of each robot, by the robot's index. */
  readonly seats: readonly number[];
  private readonly scale: number;
  private readonly lockstep: Lockstep | undefined;
  private readonly limitations: LimitationMonitor;
  /** Whether bots are told what the rules would tell them at their robots' poses, and not what is sensed. */
  private readonly idealSensing: boolean;
  private scorecards: readonly Scorecard[] = [];
  private warnings: Subscription | undefined;
  /** Takes the robots to their starts across a room. */
  private transit: MirrorCoupling | undefined;
  private firstMoveAt: Seconds | undefined;
  private lastMoveAt: Seconds = 0;

  /**
   * Connects the robots, if there is a rig. Set `movesArriveSeparately` where players send their moves one by one, as
   * over a socket.
   */
  static async open(setup: Setup, movesArriveSeparately = false): Promise<GameAdapter | undefined> {
    const { rig, instance, options, seed, faults, warn } = setup;
    if (!rig) return undefined;
    const floor = layOutFloor(rig, instance, options.starts);
    const own = { seed: options.noiseSeed ?? options.twins ?? seed, faulty: faults.length > 0, warn };
    const session = await RigSession.open(floor.rig, floor.layout, { ...options, ...own });
    return new GameAdapter(session, instance.stage(), floor, setup, movesArriveSeparately);
  }

  private constructor(
    readonly session: RigSession,
    readonly stage: Stage,
    readonly floor: Floor,
    { truth, options: { pace = 'realtime', uncorrected, idealSensing = false } }: Setup,
    movesArriveSeparately: boolean,
  ) {
    const { clock, rig } = session;
    const { scale, tick } = rig;
    const { walls, headed = true, field, pen } = floor.stage;
    const { room } = floor;
    const seats = floor.seated.flatMap((entry, seat) => (entry ? seat : []));
    [this.scale, this.seats, this.idealSensing] = [scale, seats, idealSensing];
    // The period divides the tick, so that a move ends on a command.
    const period = tick / Math.ceil(tick / MAX_CONTROL_PERIOD - 1e-9);
    this.bridge = session.control({ map: room?.walls ?? walls, landmarks: room?.landmarks, period });
    if (room) this.bridge.confineTo(new Walls([...room.walls.faces, ...walls.faces]));
    const dynamics: MoveOptions = { scale, tick, headed, field, pen, pace, uncorrected };
    const Kind = truth === 'sim' ? MirrorCoupling : headed ? MoveCoupling : PushCoupling;
    this.coupling = new Kind(this.bridge, dynamics);
    this.limitations = new LimitationMonitor(this.bridge, tick);
    this.coupling.turnEnded$.subscribe((robots) => this.score(robots));
    const load = { count: seats.length, moving: (): number => (this.transit ?? this.coupling).moving };
    if (clock instanceof VirtualClock)
      this.lockstep = new Lockstep(clock, load, movesArriveSeparately ? tick : 0, () => session.time.speed());
  }

  /** Resets the scorecards, and begins to arm the robots. */
  beginRound(): void {
    const { entries, twin } = this.session;
    this.scorecards = entries.map(({ id }, robot) => new Scorecard(id, twin?.truth(robot).contacts));
    [this.firstMoveAt, this.lastMoveAt] = [undefined, 0];
    this.session.arm();
  }

  /** Resolves when every robot is armed and has driven to its starting place, or has been stopped. */
  async ready(): Promise<void> {
    const { bridge, session, stage } = this;
    await session.time.until(bridge.ready());
    const reason$ = bridge.stopReason$.pipe(
      tap((reason) => {
        for (const card of this.scorecards)
          if (reason?.kind === 'lost' && card.id === reason.robot) card.timesLost++;
      }),
    );
    // The failure reaches the game through its moves.
    this.warnings = stopWarnings(reason$, session.clock, 'game').subscribe({
      next: session.warn,
      error() {},
    });
    const places = this.seats.map((seat) => scalePose(stage.starts[seat], this.scale));
    if (this.floor.room) await this.crossRoom(this.floor.room.walls, places);
    await session.time.until(bridge.whileRunning(() => this.coupling.start(places)));
    this.limitations.clear();
  }

  /**
   * Drives the robots to their starts by the shortest way through the room. The game's virtual walls apply only once
   * they are there.
   */
  private async crossRoom(room: Walls, places: readonly Pose[]): Promise<void> {
    const { bridge, session, scale } = this;
    const inPlay = bridge.walls;
    bridge.confineTo(room);
    const transit = new MirrorCoupling(bridge, { scale, tick: session.rig.tick, headed: false });
    this.transit = transit;
    try {
      await session.time.until(bridge.whileRunning(() => transit.start(places)));
    } finally {
      this.transit = undefined;
      transit.close();
      bridge.confineTo(inPlay);
    }
  }

  move(seat: number, motion: Motion): Promise<void> {
    const robot = this.seats.indexOf(seat);
    if (robot >= 0 && 'forward' in motion)
      this.limitations.asked(robot, { forward: motion.forward * this.scale, turn: motion.turn });
    return this.runOnClock(() => (robot < 0 ? undefined : this.coupling.move(robot, motion)));
  }

  show(bodies: readonly Body[]): Promise<void> | undefined {
    if (!this.bridge.isRunning) return this.runOnClock(() => undefined);
    const poses = this.seats.map((seat) => {
      const id = this.stage.seats[seat];
      const body = bodies[seat]?.id === id ? bodies[seat] : bodies.find((one) => one.id === id);
      return body && Number.isFinite(body.x + body.y + body.heading)
        ? scalePose(body, this.scale)
        : undefined;
    });
    const backPressure = this.coupling.show(poses);
    return backPressure && this.runOnClock(() => backPressure);
  }

  finish(): Promise<void> {
    return this.runOnClock(() => this.coupling.finish());
  }

  poses(): BySeat<Pose> {
    return this.coupling.authority === 'sim' ? [] : this.measured();
  }

  /** The measured pose of each seat's robot, even when it only mirrors the game. */
  measured(): BySeat<Pose> {
    return this.stage.seats.map((_, seat) => {
      const robot = this.seats.indexOf(seat);
      return robot < 0 ? undefined : this.inUnits(this.coupling.measured(robot));
    });
  }

  sense(seat: number): Sensed | undefined {
    const controller = this.bridge.controllers[this.seats.indexOf(seat)];
    if (this.coupling.authority === 'sim' || this.idealSensing) return undefined;
    if (!(controller?.estimator instanceof Localiser)) return undefined;
    const { odometry, scan, source } = controller.estimator;
    const pose = controller.pose();
    return {
      rays: (firstRay) => {
        const { room, stage } = this.floor;
        const rays = raysOf(scan, room?.walls ?? stage.walls, pose, firstRay);
        if (room) endAtVirtualWalls(rays, stage.walls, pose, firstRay);
        for (let ray = 0; ray < rays.distances.length; ray++) rays.distances[ray] /= this.scale;
        return rays;
      },
      wheelTravel: bySide((side) => odometry.travel[side] / this.scale),
      poseAge: Math.max(0, this.session.clock.now() - odometry.latest.time),
      poseSource: source,
    };
  }

  /** The bodies whose robots were stopped by a wall during their last move. */
  blockedByWalls(): string[] {
    return this.seats.flatMap((seat, robot) =>
      this.scorecards[robot].limitation.blockedBy === 'wall' ? this.stage.seats[seat] : [],
    );
  }

  onFault(listener: (error: unknown) => void): void {
    this.bridge.stopReason$.subscribe({ error: listener });
  }

  stop(): void {
    this.session.halt();
  }

  /** A twin's ground-truth pose. It is undefined for a real robot, and for one that only mirrors the game. */
  truePose(seat: number): Pose | undefined {
    const robot = this.seats.indexOf(seat);
    return this.coupling.authority === 'sim' || robot < 0 ? undefined : this.twinPose(robot);
  }

  /**
   * Stops the robots and waits for them to confirm it. They stay connected and localised, so they can drive to the next
   * round's starts.
   */
  async endRound(): Promise<RigReport> {
    const { session, coupling } = this;
    session.halt();
    this.warnings?.unsubscribe();
    await this.lockstep?.idle();
    await session.stop();
    return {
      rigSeconds: Math.max(0, this.lastMoveAt - (this.firstMoveAt ?? 0)),
      ...coupling.delays,
      robots: this.scorecards.map((card, robot) => {
        const { wanted, changed } = coupling.interference[robot];
        const report = card.report(wanted > 0 ? changed / wanted : 0, session.twin?.truth(robot));
        const cameraDelay = cameraDelayOf(this.bridge.controllers[robot], session.rig);
        return cameraDelay === undefined ? report : { ...report, cameraDelay };
      }),
    };
  }

  /** Begins `work`, and lets a twin's time pass until it is done. */
  private async runOnClock(work: () => Promise<void> | undefined): Promise<void> {
    const { clock } = this.session;
    const done = this.bridge.whileRunning(work);
    this.firstMoveAt ??= clock.now();
    this.lockstep?.notifyMoveStarted();
    await done;
    this.lastMoveAt = clock.now();
  }

  private score(robots: readonly number[]): void {
    const intended = this.seats.map((_, robot) => this.inUnits(this.coupling.intended(robot)));
    for (const robot of robots) {
      const estimate = this.inUnits(this.bridge.controllers[robot].pose());
      const others = intended.toSpliced(robot, 1);
      this.scorecards[robot].addMove(intended[robot], others, estimate, this.twinPose(robot));
      if (this.coupling instanceof MirrorCoupling)
        this.limitations.followed(robot, this.coupling.intended(robot));
      this.scorecards[robot].addLimitation(this.limitations.take(robot));
    }
  }

  private twinPose(robot: number): Pose | undefined {
    const { twin } = this.session;
    return twin && this.inUnits(twin.truth(robot).pose);
  }

  private inUnits(pose: Pose): Pose {
    return scalePose(pose, 1 / this.scale);
  }
}
