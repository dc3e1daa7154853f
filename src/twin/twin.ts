import type { Subscription } from 'rxjs';
import type { Clock } from '../core/clock.js';
import type { Pose } from '../core/geometry.js';
import { inverseKinematics, type Wheels } from '../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import { type MarkerInView, runTracker, type TwinTrackerSpec } from './tracker.js';
import { GAP_REACH, TwinRobot, type TwinRobotSpec } from './twin-robot.js';
import { type Obstacle, World } from './world.js';

/** A robot's true state, for scoring a run. The bridge never sees it. */
export interface GroundTruth {
  readonly pose: Pose;
  readonly duty: Wheels<Duty>;
  /** The ground speed at each wheel. */
  readonly speed: Wheels<MetresPerSecond>;
  readonly moving: boolean;
  readonly contacts: number;
  /** The clearance to the nearest wall, robot or obstacle, up to 50 mm. */
  readonly gap: Metres;
}

/** Robots on a floor, alive from construction until `powerOff`. */
export class Twin {
  private readonly world: World;
  readonly robots: readonly TwinRobot[];
  private readonly tracking?: Subscription;

  constructor(
    specs: readonly TwinRobotSpec[],
    walls: Walls,
    clock: Clock,
    seed: number,
    tracker?: TwinTrackerSpec,
  ) {
    this.world = new World(walls);
    this.robots = specs.map((spec) => new TwinRobot(spec, this.world, clock, seed));
    this.tracking = tracker && runTracker(tracker, () => this.markersInView(), clock, seed);
  }

  truth(index: number): GroundTruth {
    const { body, board, pose } = this.robots[index];
    return {
      pose,
      duty: board.duty,
      speed: inverseKinematics(body.velocity, body.track),
      moving: body.velocity.forward !== 0 || body.velocity.turn !== 0,
      contacts: body.contacts,
      gap: Math.min(GAP_REACH, this.world.gapAt(body, body.pose, GAP_REACH)),
    };
  }

  /** Takes a robot off the floor until `setDown`. */
  pickUp(index: number): void {
    this.world.pickUp(this.robots[index].body);
  }

  /** Puts a robot on the floor at `pose`. Without a `pickUp` before it, the robot is teleported. */
  setDown(index: number, pose: Pose): void {
    this.world.setDown(this.robots[index].body, pose);
  }

  /** Returns a function that removes it. */
  addObstacle(obstacle: Obstacle): () => void {
    return this.world.addObstacle(obstacle);
  }

  /** The true walls, with their build errors. */
  get walls(): Walls {
    return this.world.walls;
  }

  /** Replaces the true walls, as for an arena that differs from its map. */
  setWalls(walls: Walls): void {
    this.world.walls = walls;
  }

  powerOff(): void {
    this.tracking?.unsubscribe();
    for (const robot of this.robots) robot.powerOff();
  }

  /** The hand that holds a robot hides its marker. */
  private markersInView(): MarkerInView[] {
    const inView: MarkerInView[] = [];
    for (const { marker, body, pose } of this.robots) {
      if (marker && this.world.isOnFloor(body)) inView.push({ marker, pose });
    }
    return inView;
  }
}
