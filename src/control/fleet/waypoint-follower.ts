import type { RobotModel } from '../../config/model.js';
import { distance, type Point, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { tuningOf } from '../tracking/tuning.js';
import type { Route } from './planner.js';
import { closingTime, STANDSTILL, type VelocityTarget } from './steering.js';

/** The share of its acceleration that a robot plans to brake with. */
const BRAKING_SHARE = 0.6;
/** A robot that has arrived sets out again only when it is this many times the tolerance away. */
const GOAL_HYSTERESIS = 2;

/** Where a robot is wanted, and how exactly. */
export interface Goal extends Point {
  readonly tolerance: Metres;
  readonly heading?: Radians;
  /**
   * Without it the heading is only a preference: the front or the back may face that way, and arrival does not wait
   * for it.
   */
  readonly headingTolerance?: Radians;
}

/** Drives one robot through a route's waypoints, braking for each corner, and turns it at the goal. */
export class WaypointFollower {
  private readonly waypoints: Point[];
  private arrived = false;

  constructor(
    route: Route,
    private readonly goal: Goal,
    private readonly model: RobotModel,
  ) {
    this.waypoints = [...route];
  }

  /** The distance that the wheels have left to drive, which is 0 at the goal. */
  remaining(pose: Pose): Metres {
    const { waypoints, goal, model } = this;
    while (waypoints.length > 1 && distance(pose, waypoints[0]) < model.radius) waypoints.shift();
    const length = waypoints.reduce(
      (sum, waypoint, index) => sum + distance(waypoints[index - 1] ?? pose, waypoint),
      0,
    );
    const { tolerance } = tuningOf(model);
    this.arrived =
      length <= Math.max(goal.tolerance, 2 * tolerance.forward) * (this.arrived ? GOAL_HYSTERESIS : 1);
    const turn = Math.abs(wrapAngle((goal.heading ?? pose.heading) - pose.heading));
    if (!this.arrived) return length + Math.PI * model.track;
    return turn > Math.max(goal.headingTolerance ?? Math.PI, 2.5 * tolerance.turn) ? turn * model.track : 0;
  }

  target(pose: Pose): VelocityTarget {
    // Spreading `STANDSTILL` and adding a key is slow in V8, and this runs for each robot in each cycle.
    if (this.arrived) return { velocity: STANDSTILL.velocity, heading: this.finalHeading(pose) };
    const { speed: maxSpeed, acceleration } = this.model.limits;
    const [waypoint, next] = this.waypoints;
    const range = distance(pose, waypoint);
    const course = { x: (waypoint.x - pose.x) / range, y: (waypoint.y - pose.y) / range };
    const leg = next ? distance(waypoint, next) : 0;
    const straightness = leg && ((next.x - waypoint.x) * course.x + (next.y - waypoint.y) * course.y) / leg;
    const overrun = leg * Math.max(0, straightness) ** 4;
    const stoppable = Math.sqrt(2 * BRAKING_SHARE * acceleration * (range + overrun));
    const speed = Math.min(maxSpeed, stoppable, (1.5 * (range + overrun)) / closingTime(this.model));
    return { velocity: { x: course.x * speed, y: course.y * speed } };
  }

  private finalHeading(pose: Pose): Radians | undefined {
    const { heading, headingTolerance } = this.goal;
    if (heading === undefined || headingTolerance !== undefined) return heading;
    return Math.cos(heading - pose.heading) < 0 ? heading + Math.PI : heading;
  }
}
