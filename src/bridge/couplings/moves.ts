import { BehaviorSubject, filter, map, type Observable, Subject, switchMap } from 'rxjs';
import { Follower, type Pace } from '../../control/tracking/follower.js';
import { nowAndEvery } from '../../core/clock.js';
import type { Motion } from '../../core/game.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { AT_REST, type Displacement, type Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import type { Bridge } from '../bridge.js';
import type { RobotController } from '../robot-controller.js';
import type { Coupling, Dynamics, Interference } from './coupling.js';
import { MirrorCoupling } from './mirror.js';

export interface MoveOptions extends Dynamics {
  readonly pace: Pace;
  /** Moves are followed by dead reckoning. The map only keeps robots clear of things. */
  readonly uncorrected?: boolean;
}

/** The robots' poses count, and each drives its own seat's moves. */
export class MoveCoupling implements Coupling {
  readonly authority = 'robot';
  readonly turnEnded$ = new Subject<readonly number[]>();
  readonly interference: readonly Interference[];
  /** Takes the robots to their starts. */
  private readonly fleet: MirrorCoupling;
  private readonly trackers: readonly MoveTracker[];
  private regrouping = false;

  constructor(
    private readonly bridge: Bridge,
    private readonly options: MoveOptions,
  ) {
    this.fleet = new MirrorCoupling(bridge, options);
    this.interference = this.fleet.interference;
    this.trackers = bridge.controllers.map(
      (controller, robot) =>
        new MoveTracker(controller, options, (speed) => (this.interference[robot].wanted += speed)),
    );
    bridge.stopped$.subscribe({
      next: () => {
        for (const tracker of this.trackers) tracker.endMove();
      },
      complete: () => this.turnEnded$.complete(),
    });
    this.takeOver();
  }

  get moving(): number {
    return this.fleet.moving || this.trackers.reduce((count, { busy }) => count + Number(busy), 0);
  }

  async start(bodies: readonly Pose[]): Promise<void> {
    this.regrouping = true;
    await this.fleet.start(bodies);
    this.takeOver();
  }

  async move(robot: number, motion: Motion): Promise<void> {
    // Whatever is not a finite move means "stay".
    const sane = 'forward' in motion && Number.isFinite(motion.forward + motion.turn);
    await this.trackers[robot].drive(
      sane ? { forward: motion.forward * this.options.scale, turn: motion.turn } : AT_REST,
    );
    this.turnEnded$.next([robot]);
  }

  show(): undefined {}

  finish(): undefined {}

  measured(robot: number): Pose {
    return this.bridge.controllers[robot].pose();
  }

  intended(robot: number): Pose {
    return this.regrouping ? this.fleet.intended(robot) : this.trackers[robot].follower.reference;
  }

  private takeOver(): void {
    this.regrouping = false;
    for (const [robot, { source$ }] of this.bridge.controllers.entries())
      source$.next(this.trackers[robot].twist$);
  }
}

/** move → reference path → twist, for one robot. */
class MoveTracker {
  readonly follower: Follower;
  readonly twist$: Observable<Twist>;
  private readonly moveBegan$ = new BehaviorSubject<void>(undefined);
  private answer: (() => void) | undefined;
  /** Where dead reckoning's origin lay on the map, when moves were last begun afresh. */
  private origin: Pose = ORIGIN;

  constructor(
    private readonly controller: RobotController,
    private readonly options: MoveOptions,
    onWanted: (speed: number) => void,
  ) {
    const { model, estimator, predictor, context } = controller;
    const { clock, period } = context;
    const expectedPose = (): Pose => this.feedback(predictor.mover().pose);
    this.follower = new Follower(model, { ...options, period }, estimator.start);
    this.twist$ = this.moveBegan$.pipe(
      switchMap(() => nowAndEvery(clock, period)),
      // The next move is due at once, so a move's last moment sends nothing rather than a dab of brake.
      filter((now) => !this.endIfOver(now)),
      map((now) => {
        const twist = this.follower.velocity(now, expectedPose());
        onWanted(Math.min(Math.abs(twist.forward), model.limits.speed));
        return twist;
      }),
    );
    controller.sent$.subscribe(({ halted, twist }) => {
      if (halted) this.follower.dropDistance(expectedPose());
      else if (twist.forward !== 0) this.follower.blocked = false;
    });
    controller.reset$.subscribe(() => {
      this.follower.abandon(controller.pose());
      this.origin = compose(estimator.pose, relative(estimator.odometry.latest.pose, ORIGIN));
    });
  }

  get busy(): boolean {
    return this.answer !== undefined;
  }

  drive(move: Displacement): Promise<void> {
    return new Promise((answer) => {
      this.answer = answer;
      this.follower.begin(move, this.controller.context.clock.now());
      this.moveBegan$.next();
    });
  }

  endMove(): void {
    const { answer } = this;
    this.answer = undefined;
    answer?.();
  }

  private endIfOver(now: Seconds): boolean {
    const { predictor } = this.controller;
    // In real time, motion that is on its way over a slow link counts as done. A step waits to be seen done.
    const pose = predictor.poseIn(this.options.pace === 'realtime' ? predictor.extraDelay : 0);
    const over = this.follower.update(now, this.feedback(pose), predictor.velocity);
    if (over) this.endMove();
    return over;
  }

  /** A pose on the map, less the map's corrections if moves are to have none. */
  private feedback(pose: Pose): Pose {
    const { estimator } = this.controller;
    if (!this.options.uncorrected) return pose;
    return compose(compose(this.origin, estimator.odometry.latest.pose), relative(estimator.pose, pose));
  }
}
