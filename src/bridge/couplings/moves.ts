import { Subject } from 'rxjs';
import type { Motion } from '../../core/game.js';
import type { Pose } from '../../core/geometry.js';
import { AT_REST } from '../../core/kinematics.js';
import type { Bridge } from '../bridge.js';
import type { Coupling, Interference } from './coupling.js';
import { MirrorCoupling } from './mirror.js';
import { type MoveOptions, MoveTracker } from './move-tracker.js';

/** The game uses the robots' measured poses, and each robot drives its own seat's moves. */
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
    this.startTracking();
  }

  get moving(): number {
    return this.fleet.moving || this.trackers.reduce((count, { isMoving }) => count + Number(isMoving), 0);
  }

  async start(bodies: readonly Pose[]): Promise<void> {
    this.regrouping = true;
    await this.fleet.start(bodies);
    this.startTracking();
  }

  async move(robot: number, motion: Motion): Promise<void> {
    // A push, or a move that is not finite, means standing still.
    const isValid = 'forward' in motion && Number.isFinite(motion.forward + motion.turn);
    await this.trackers[robot].drive(
      isValid ? { forward: motion.forward * this.options.scale, turn: motion.turn } : AT_REST,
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

  private startTracking(): void {
    this.regrouping = false;
    for (const [robot, { source$ }] of this.bridge.controllers.entries())
      source$.next(this.trackers[robot].twist$);
  }
}
