import type { RobotModel } from '../../config/model.js';
import { HardwareError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { isNearMovingObstacle, type Mover, nearestOnPath } from '../avoidance/clearance.js';
import { wallMarginOf } from '../map-error.js';
import type { Disc, Planner, PlanningQuery, Route } from './planner.js';
import { STANDSTILL, type VelocityTarget } from './steering.js';
import { type Goal, WaypointFollower } from './waypoint-follower.js';

/** The robots are deadlocked if together they progress less than `MIN_PROGRESS` in this long. */
const DEADLOCK_TIMEOUT: Seconds = 1;
const MIN_PROGRESS: Metres = 0.004;
const DEADLOCKS_PER_ROBOT = 4;

/**
 * Takes every robot to a goal of its own. They all drive at once until they deadlock. Then one is given
 * priority: those on its route pull aside, it drives alone, and the rest set out again.
 */
export class Regrouping {
  private followers: WaypointFollower[] = [];
  private leader: number | undefined;
  private deadlocks = 0;
  private bestRemaining: Metres = Infinity;
  private stalledFor: Seconds = 0;

  constructor(
    private readonly goals: readonly Goal[],
    private readonly models: readonly RobotModel[],
    private readonly planner: Planner,
  ) {}

  /** Undefined once every robot is at its goal. Throws a HardwareError if one cannot get there. */
  targets(movers: readonly Mover[], elapsed: Seconds): VelocityTarget[] | undefined {
    if (this.followers.length === 0) this.sendAll(movers);
    const remaining = this.followers.map((follower, robot) => follower.remaining(movers[robot].pose));
    const total = remaining.reduce((sum, length) => sum + length);
    if (total === 0 && this.leader === undefined) return undefined;

    // Time spent waiting for a person does not count towards a deadlock.
    if (!movers.some(isNearMovingObstacle)) this.stalledFor += elapsed;
    if (total < this.bestRemaining - MIN_PROGRESS) {
      this.bestRemaining = total;
      this.stalledFor = 0;
    }
    const waits = this.leader !== undefined && total > remaining[this.leader];
    const targets = this.followers.map((follower, robot) =>
      waits && robot === this.leader ? STANDSTILL : follower.target(movers[robot].pose),
    );
    if (total === 0) this.sendAll(movers);
    else if (this.stalledFor > DEADLOCK_TIMEOUT) this.giveWay(remaining, movers);
    return targets;
  }

  private sendAll(movers: readonly Mover[]): void {
    this.assign(undefined, (robot) => {
      // Plan round only the robots that will stay. The barrier handles those that are about to leave.
      const stays = (other: number): boolean =>
        distance(movers[other].pose, this.goals[other]) < 2 * movers[other].radius;
      return this.followerToGoal(robot, this.query(robot, movers, stays));
    });
  }

  private giveWay(remaining: readonly Metres[], movers: readonly Mover[]): void {
    const unfinished = remaining.flatMap((length, robot) => (length > 0 ? [robot] : []));
    const leader =
      unfinished.find((robot) => robot > (this.leader ?? this.deadlocks % movers.length)) ?? unfinished[0];
    if (++this.deadlocks > DEADLOCKS_PER_ROBOT * (movers.length + 1))
      this.giveUp(leader, 'something is in its way. Clear the floor, or put the robot there by hand');
    const { pose, radius } = movers[leader];
    const route = this.routeToGoal(leader, this.query(leader, movers));
    this.assign(leader, (robot) => {
      if (robot === leader) return new WaypointFollower(route, this.goals[robot], this.models[robot]);
      const passingDistance = radius + 1.25 * movers[robot].radius;
      const isAside = (place: Point): boolean =>
        route.every(
          (to, leg) =>
            distance(place, nearestOnPath(place, { from: route[leg - 1] ?? pose, to })) > passingDistance,
        );
      const here = movers[robot].pose;
      const aside = (!isAside(here) && this.planner.routeToAny(isAside, this.query(robot, movers))) || [here];
      const { x, y } = aside[aside.length - 1];
      return new WaypointFollower(aside, { x, y, tolerance: movers[robot].radius / 5 }, this.models[robot]);
    });
  }

  private assign(leader: number | undefined, followerOf: (robot: number) => WaypointFollower): void {
    this.followers = this.goals.map((_, robot) => followerOf(robot));
    this.leader = leader;
    this.bestRemaining = Infinity;
    this.stalledFor = 0;
  }

  private followerToGoal(robot: number, query: PlanningQuery): WaypointFollower {
    return new WaypointFollower(this.routeToGoal(robot, query), this.goals[robot], this.models[robot]);
  }

  private routeToGoal(robot: number, query: PlanningQuery): Route {
    return (
      this.planner.routeTo(this.goals[robot], query) ??
      this.giveUp(
        robot,
        'no way through the walls is wide enough. Check its start, or put the robot there by hand',
      )
    );
  }

  private query(
    robot: number,
    movers: readonly Mover[],
    isObstacle = (_: number): boolean => true,
  ): PlanningQuery {
    const disc = (index: number, radius: Metres): Disc => ({ ...movers[index].pose, radius });
    const others = this.models.flatMap(({ radius }, other) =>
      other !== robot && isObstacle(other) ? [disc(other, radius)] : [],
    );
    return {
      from: disc(robot, movers[robot].radius),
      wallMargin: wallMarginOf(this.models[robot], movers[robot].gap),
      others: [
        ...others,
        ...(movers[robot].obstacles ?? []).map(({ x, y, margin = 0 }) => ({ x, y, radius: margin })),
      ],
    };
  }

  private giveUp(robot: number, cause: string): never {
    const { x, y } = this.goals[robot];
    throw new HardwareError(
      `Robot "${this.models[robot].id}": It cannot reach its place at x ${x.toFixed(2)} m, y ${y.toFixed(2)} m: ${cause}.`,
    );
  }
}
