import { PushedBodies } from '../../control/fleet/pushed-bodies.js';
import type { VelocityTarget } from '../../control/fleet/steering.js';
import type { BySeat, Motion, Push } from '../../core/game.js';
import { clamp, type Pose } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { PoseAuthority } from './coupling.js';
import { MirrorCoupling } from './mirror.js';

/** How far a pushed body may get from its robot, in tracking tolerances. */
const MAX_LEAD = 2;
const BRAKE: Push = { push: { x: 0, y: 0 }, drag: 1 };

/**
 * The game uses the robots' measured poses, and a move is a push in any direction. The push moves a virtual body,
 * which the robot tracks.
 */
export class PushCoupling extends MirrorCoupling {
  override readonly authority: PoseAuthority = 'robot';
  private bodies: PushedBodies | undefined;
  private pushes: (Push | undefined)[] = [];
  private hasNewPushes = false;

  override async start(bodies: readonly Pose[]): Promise<void> {
    this.pushes = [];
    this.hasNewPushes = false;
    await super.start(bodies);
    this.bodies = new PushedBodies(bodies, MAX_LEAD * this.trackingTolerance, this.dynamics);
  }

  /** Pushes that arrive before the next control cycle belong to one turn. */
  override move(robot: number, motion: Motion): Promise<void> {
    this.pushes[robot] = inMetres(motion, this.dynamics.scale);
    this.hasNewPushes = true;
    return this.finish();
  }

  /** A body that nobody pushes, such as the ball, goes where the rules put it. */
  override show(bodies: BySeat<Pose>): undefined {
    const before = this.latestBodies;
    this.latestBodies = before.map((pose, robot) => bodies[robot] ?? pose);
    for (const [robot, pose] of this.latestBodies.entries())
      if (!this.pushes[robot]) this.bodies?.place(robot, pose, before[robot]);
  }

  protected override isCaughtUp(): boolean {
    return !this.hasNewPushes && super.isCaughtUp();
  }

  protected override cycle(now: Seconds): readonly VelocityTarget[] {
    if (this.hasNewPushes) {
      const robots = this.controllers.map((_, robot) => this.measured(robot));
      const [next, ...forecast] = this.bodies?.step(this.pushes, robots) ?? [];
      if (next) this.coordinator.playback.add(next, forecast);
      this.hasNewPushes = false;
    }
    return super.cycle(now);
  }
}

/** Converts a push from game units. Anything but a finite push means braking. */
function inMetres(motion: Motion, scale: Metres): Push {
  if (!('push' in motion) || !Number.isFinite(motion.push.x + motion.push.y + motion.drag)) return BRAKE;
  return { push: { x: motion.push.x * scale, y: motion.push.y * scale }, drag: clamp(motion.drag, 0, 1) };
}
