import type { Bridge } from '../../bridge/bridge.js';
import { timeNeeded } from '../../control/tracking/limits.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Displacement } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import type { Limitation } from './scorecard.js';

/** In robot radii, from its centre. A wall that is farther than this is not what stopped it. */
const WALL_REACH = 2.5;

/**
 * Records, for each robot and turn, whether it was blocked or was asked to exceed its limits. Lengths are in metres.
 */
export class LimitationMonitor {
  private noted: Limitation[] = [];
  private bodies: Point[] = [];

  constructor(
    private readonly bridge: Bridge,
    private readonly tick: Seconds,
  ) {
    for (const [robot, { sent$ }] of bridge.controllers.entries())
      sent$.subscribe(({ halted, withheld }) => {
        if (halted && withheld !== 0) this.of(robot).blockedBy ??= this.obstacleOf(robot);
      });
  }

  /** Discards what was recorded while the robots drove to their starts. */
  clear(): void {
    [this.noted, this.bodies] = [[], []];
  }

  asked(robot: number, move: Displacement): void {
    this.of(robot).limited = timeNeeded(move, this.bridge.controllers[robot].model) > this.tick * (1 + 1e-9);
  }

  /** For a robot that mirrors a body: the body's displacement is the move that it is asked to make. */
  followed(robot: number, body: Point): void {
    this.asked(robot, { forward: distance(this.bodies[robot] ?? body, body), turn: 0 });
    this.bodies[robot] = body;
  }

  /** Returns what was recorded in a robot's turn, and begins its next. */
  take(robot: number): Limitation {
    const limitation = this.of(robot);
    this.noted[robot] = {};
    return limitation;
  }

  private of(robot: number): Limitation {
    this.noted[robot] ??= {};
    return this.noted[robot];
  }

  private obstacleOf(robot: number): Limitation['blockedBy'] {
    const { controllers, walls } = this.bridge;
    const pose = controllers[robot].pose();
    const reach = WALL_REACH * controllers[robot].model.radius;
    const others = controllers
      .toSpliced(robot, 1)
      .map((other) => distance(pose, other.pose()) - other.model.radius);
    const wall = walls.clearance(pose.x, pose.y, reach);
    return wall < Math.min(reach, ...others) ? 'wall' : 'other';
  }
}
