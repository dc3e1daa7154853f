import type { Bridge } from '../../bridge/bridge.js';
import { timeNeeded } from '../../control/tracking/limits.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Displacement } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import type { Hindrance } from './scorecard.js';

/** In radii, from a robot's middle. A wall that is farther than this is not what stopped it. */
const WALL_REACH = 2.5;

/** Notes what keeps each robot from making its move as it was asked. Lengths are in metres. */
export class HindranceWatch {
  private noted: Hindrance[] = [];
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

  /** Forgets the way to the starts. */
  clear(): void {
    [this.noted, this.bodies] = [[], []];
  }

  asked(robot: number, move: Displacement): void {
    this.of(robot).limited = timeNeeded(move, this.bridge.controllers[robot].model) > this.tick * (1 + 1e-9);
  }

  /** For a robot that tracks a body, whose step is all that it is asked. */
  followed(robot: number, body: Point): void {
    this.asked(robot, { forward: distance(this.bodies[robot] ?? body, body), turn: 0 });
    this.bodies[robot] = body;
  }

  /** Ends a robot's turn. */
  take(robot: number): Hindrance {
    const hindrance = this.of(robot);
    this.noted[robot] = {};
    return hindrance;
  }

  private of(robot: number): Hindrance {
    this.noted[robot] ??= {};
    return this.noted[robot];
  }

  private obstacleOf(robot: number): Hindrance['blockedBy'] {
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
