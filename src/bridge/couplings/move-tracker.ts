import { BehaviorSubject, filter, map, type Observable, switchMap } from 'rxjs';
import { Follower, type Pace } from '../../control/tracking/follower.js';
import { nowAndEvery } from '../../core/clock.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import type { Displacement, Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import type { RobotController } from '../robot-controller.js';
import type { Dynamics } from './coupling.js';

export interface MoveOptions extends Dynamics {
  readonly pace: Pace;
  /** Whether moves are followed by dead reckoning alone. The map is then used only for collision avoidance. */
  readonly uncorrected?: boolean;
}

/** move → reference path → twist, for one robot. */
export class MoveTracker {
  readonly follower: Follower;
  readonly twist$: Observable<Twist>;
  private readonly moveBegan$ = new BehaviorSubject<void>(undefined);
  private resolveMove: (() => void) | undefined;
  /** The odometry frame's pose on the map, as it was at the last reset. */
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
      // The next move follows at once, so send nothing in a move's last cycle. A zero twist there would brake the
      // robot.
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

  get isMoving(): boolean {
    return this.resolveMove !== undefined;
  }

  drive(move: Displacement): Promise<void> {
    return new Promise((resolveMove) => {
      this.resolveMove = resolveMove;
      this.follower.begin(move, this.controller.context.clock.now());
      this.moveBegan$.next();
    });
  }

  endMove(): void {
    const { resolveMove } = this;
    this.resolveMove = undefined;
    resolveMove?.();
  }

  private endIfOver(now: Seconds): boolean {
    const { predictor } = this.controller;
    // In real time, commands still in transit on a slow link count as driven. Stepped pace waits for the measurement.
    const pose = predictor.poseIn(this.options.pace === 'realtime' ? predictor.extraDelay : 0);
    const over = this.follower.update(now, this.feedback(pose), predictor.velocity);
    if (over) this.endMove();
    return over;
  }

  /** The pose to close the loop on: `pose` itself, or with `uncorrected`, `pose` without the map's corrections. */
  private feedback(pose: Pose): Pose {
    const { estimator } = this.controller;
    if (!this.options.uncorrected) return pose;
    return compose(compose(this.origin, estimator.odometry.latest.pose), relative(estimator.pose, pose));
  }
}
