import { HardwareError } from '../../core/errors.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { RobotModel } from '../../rig/model.js';
import { type Mover, nearestOnPath } from '../clearance.js';
import { Errand, type Place } from './errand.js';
import type { Disc, Journey, Planner, Route } from './planner.js';
import { type Aim, STAND } from './steering.js';

/** Robots that together get no further than `HEADWAY` in this long are jammed. */
const PATIENCE: Seconds = 1;
const HEADWAY: Metres = 0.004;
const JAMS_PER_ROBOT = 4;

/**
 * Takes every robot to a place of its own. They all drive at once until they jam. Then one is given the
 * right of way: those on its route pull aside, it drives alone, and the rest set out again.
 */
export class Regrouping {
  private errands: Errand[] = [];
  private leader: number | undefined;
  private jams = 0;
  private nearest: Metres = Infinity;
  private stalled: Seconds = 0;

  constructor(
    private readonly places: readonly Place[],
    private readonly models: readonly RobotModel[],
    private readonly planner: Planner,
  ) {}

  /** Undefined once every robot is in its place. Throws a HardwareError if one cannot get there. */
  aims(movers: readonly Mover[], elapsed: Seconds): Aim[] | undefined {
    if (this.errands.length === 0) this.sendAll(movers);
    const remaining = this.errands.map((errand, robot) => errand.remaining(movers[robot].pose));
    const total = remaining.reduce((sum, length) => sum + length);
    if (total === 0 && this.leader === undefined) return undefined;

    this.stalled += elapsed;
    if (total < this.nearest - HEADWAY) [this.nearest, this.stalled] = [total, 0];
    const waits = this.leader !== undefined && total > remaining[this.leader];
    const aims = this.errands.map((errand, robot) =>
      waits && robot === this.leader ? STAND : errand.aim(movers[robot].pose),
    );
    if (total === 0) this.sendAll(movers);
    else if (this.stalled > PATIENCE) this.giveWay(remaining, movers);
    return aims;
  }

  private sendAll(movers: readonly Mover[]): void {
    this.assign(undefined, (robot) => {
      // Those that are about to leave are left to the barrier.
      const stays = (other: number): boolean =>
        distance(movers[other].pose, this.places[other]) < 2 * movers[other].radius;
      return this.errandHome(robot, this.journey(robot, movers, stays));
    });
  }

  private giveWay(remaining: readonly Metres[], movers: readonly Mover[]): void {
    const late = remaining.flatMap((length, robot) => (length > 0 ? [robot] : []));
    const leader = late.find((robot) => robot > (this.leader ?? this.jams % movers.length)) ?? late[0];
    if (++this.jams > JAMS_PER_ROBOT * (movers.length + 1))
      this.giveUp(leader, 'something is in its way. Clear the floor, or put the robot there by hand');
    const { pose, radius } = movers[leader];
    const route = this.routeHome(leader, this.journey(leader, movers));
    this.assign(leader, (robot) => {
      if (robot === leader) return new Errand(route, this.places[robot], this.models[robot]);
      const berth = radius + 1.25 * movers[robot].radius;
      const isAside = (place: Point): boolean =>
        route.every(
          (to, leg) => distance(place, nearestOnPath(place, { from: route[leg - 1] ?? pose, to })) > berth,
        );
      const here = movers[robot].pose;
      const aside = (!isAside(here) && this.planner.routeToAny(isAside, this.journey(robot, movers))) || [
        here,
      ];
      const { x, y } = aside[aside.length - 1];
      return new Errand(aside, { x, y, within: movers[robot].radius / 5 }, this.models[robot]);
    });
  }

  private assign(leader: number | undefined, errandOf: (robot: number) => Errand): void {
    this.errands = this.places.map((_, robot) => errandOf(robot));
    [this.leader, this.nearest, this.stalled] = [leader, Infinity, 0];
  }

  private errandHome(robot: number, journey: Journey): Errand {
    return new Errand(this.routeHome(robot, journey), this.places[robot], this.models[robot]);
  }

  private routeHome(robot: number, journey: Journey): Route {
    return (
      this.planner.routeTo(this.places[robot], journey) ??
      this.giveUp(
        robot,
        'no way through the walls is wide enough. Check its start, or put the robot there by hand',
      )
    );
  }

  private journey(robot: number, movers: readonly Mover[], counts = (_: number): boolean => true): Journey {
    const disc = (index: number, radius: Metres): Disc => ({ ...movers[index].pose, radius });
    const others = this.models.flatMap(({ radius }, other) =>
      other !== robot && counts(other) ? [disc(other, radius)] : [],
    );
    return { from: disc(robot, movers[robot].radius), others };
  }

  private giveUp(robot: number, cause: string): never {
    const { x, y } = this.places[robot];
    throw new HardwareError(
      `Robot "${this.models[robot].id}": It cannot reach its place at x ${x.toFixed(2)} m, y ${y.toFixed(2)} m: ${cause}.`,
    );
  }
}
