import type { RobotModel } from '../../config/model.js';
import { clamp, distance, type Point, type Pose } from '../../core/geometry.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { Mover } from '../avoidance/clearance.js';
import { wallMarginOf } from '../map-error.js';
import { tuningOf } from '../tracking/tuning.js';
import { nearestFreePoint, separateDiscs } from './free-space.js';
import { Planner } from './planner.js';
import { Playback, type PlaybackOptions } from './playback.js';
import { Regrouping } from './regrouping.js';
import { closeOn, type VelocityTarget } from './steering.js';
import type { Goal } from './waypoint-follower.js';

/** In tracking tolerances: playback starts to slow when a robot lags by `slow`, and stops when one lags by `stop`. */
const LAG = { slow: 0.5, stop: 2.5 };
/** In robot radii. Robots cannot track two bodies that are closer than this at speed. */
const CROWDED = 3.5;
/**
 * If playback stays below this pace for this many seconds, a robot is stuck, and the fleet regroups along planned
 * routes.
 */
const STUCK = { pace: 0.1, after: 0.5 };
/** In robot radii: extra clearance round a goal, so that the barrier lets a robot reach it. */
const GOAL_MARGIN = 0.08;
const START_HEADING_TOLERANCE: Radians = 0.03;

/** The time that the game has spent waiting for the robots. */
export interface Delays {
  /** How often the game stood still while robots drove to their places, and for how long. */
  pauses: number;
  pausedSeconds: Seconds;
  /** The time that turns took beyond one tick each. */
  slowedSeconds: Seconds;
}

/** Decides what every robot does: it tracks its body, or regroups while the game is paused. */
export class FleetCoordinator {
  playback: Playback;
  delays: Delays = { pauses: 0, pausedSeconds: 0, slowedSeconds: 0 };
  private regrouping: Regrouping | undefined;
  private stuckFor: Seconds = 0;
  private readonly planner: Planner;

  constructor(
    private readonly models: readonly RobotModel[],
    private readonly walls: Walls,
    private readonly options: PlaybackOptions,
    bodies: readonly Pose[],
  ) {
    this.playback = new Playback(models, options, bodies);
    this.planner = new Planner(walls, Math.min(...models.map(({ radius }) => radius)));
  }

  get paused(): boolean {
    return this.regrouping !== undefined;
  }

  /** Begins a game, by sending the robots to where its bodies start. */
  start(bodies: readonly Pose[], movers: readonly Mover[]): void {
    const { headed, trackingTolerance } = this.options;
    this.playback = new Playback(this.models, this.options, bodies);
    this.delays = { pauses: 0, pausedSeconds: 0, slowedSeconds: 0 };
    this.regroup(bodies, movers, (robot) => ({
      tolerance: trackingTolerance / 2,
      ...(headed && { heading: bodies[robot].heading, headingTolerance: START_HEADING_TOLERANCE }),
    }));
  }

  /** Moves the game's clock on by `elapsed`, unless it is paused. Returns how many turns that completed. */
  advance(movers: readonly Mover[], elapsed: Seconds): number {
    if (this.paused) {
      if (this.delays.pauses > 0) this.delays.pausedSeconds += elapsed;
      return 0;
    }
    const pace = this.pace(movers);
    const { steps, wrapped } = this.playback.advance(elapsed, pace);
    this.delays.slowedSeconds += elapsed - steps * this.options.tick;
    this.stuckFor = pace < STUCK.pace ? this.stuckFor + elapsed : 0;
    if (wrapped || this.stuckFor > STUCK.after) this.pause(movers);
    return steps;
  }

  targets(movers: readonly Mover[], elapsed: Seconds): VelocityTarget[] {
    const followers = this.regrouping?.targets(movers, elapsed);
    if (followers) return followers;
    this.regrouping = undefined;
    return movers.map((mover, robot) => this.pursuit(mover, robot));
  }

  /** Where each body is now. */
  bodies(): Pose[] {
    return this.models.map((_, robot) => this.playback.poseIn(robot, 0));
  }

  private pursuit({ pose, delay }: Mover, robot: number): VelocityTarget {
    const { playback } = this;
    // It takes about this long to turn onto a new course, so it aims this far ahead.
    const turning = tuningOf(this.models[robot]).responseTime;
    const body = playback.poseIn(robot, playback.rate * delay);
    const later = playback.poseIn(robot, playback.rate * (delay + 2 * turning));
    const feedForward = {
      x: (later.x - body.x) / (2 * turning),
      y: (later.y - body.y) / (2 * turning),
    };
    const velocity = closeOn(pose, body, feedForward, this.models[robot]);
    if (!this.options.headed) return { velocity };
    return { velocity, heading: playback.poseIn(robot, playback.rate * (delay + turning)).heading };
  }

  /** The share of full playback speed that the robot furthest behind can keep up with. */
  private pace(movers: readonly Mover[]): number {
    const bodies = movers.map(({ delay }, robot) => this.playback.poseIn(robot, this.playback.rate * delay));
    const lag = Math.max(...movers.map((mover, robot) => this.lagOf(mover, robot, bodies)));
    return clamp((LAG.stop - lag) / (LAG.stop - LAG.slow), 0, 1);
  }

  /**
   * How far a robot lags its body, in tracking tolerances. It excludes what cannot be helped, when the body is
   * against a wall or in a crowd.
   */
  private lagOf({ pose, radius, gap }: Mover, robot: number, bodies: readonly Point[]): number {
    const { trackingTolerance } = this.options;
    if (distance(pose, bodies[robot]) < LAG.slow * trackingTolerance) return 0;
    const reachable = nearestFreePoint(
      bodies[robot],
      radius + wallMarginOf(this.models[robot], gap),
      this.walls,
    );
    return (distance(pose, reachable) - crowding(robot, radius, bodies)) / trackingTolerance;
  }

  private pause(movers: readonly Mover[]): void {
    const { playback, options } = this;
    playback.hold();
    this.delays.pauses++;
    const bodies = this.bodies();
    // A robot that is as close to its body as a crowd allows stays where it is.
    const wanted = movers.map((mover, robot) =>
      crowding(robot, mover.radius, bodies) > 0 && this.lagOf(mover, robot, bodies) < LAG.slow
        ? mover.pose
        : bodies[robot],
    );
    this.regroup(wanted, movers, (robot) => {
      const [body, next] = [bodies[robot], playback.poseIn(robot, 2)];
      const heading = options.headed ? body.heading : Math.atan2(next.y - body.y, next.x - body.x);
      return { tolerance: LAG.slow * options.trackingTolerance, heading };
    });
  }

  private regroup(
    wanted: readonly Point[],
    movers: readonly Mover[],
    tolerancesOf: (robot: number) => Omit<Goal, keyof Point>,
  ): void {
    const radii = movers.map(({ radius }) => radius * (1 + GOAL_MARGIN));
    const goals = separateDiscs(
      wanted,
      radii,
      this.walls,
      movers.map(({ gap }, robot) => wallMarginOf(this.models[robot], gap)),
    ).map(({ x, y }, robot) => ({
      x,
      y,
      ...tolerancesOf(robot),
    }));
    this.regrouping = new Regrouping(goals, this.models, this.planner);
    this.stuckFor = 0;
  }
}

/** How far other bodies may keep a robot from its own. */
function crowding(robot: number, radius: Metres, bodies: readonly Point[]): Metres {
  let crowding = 0;
  for (let other = 0; other < bodies.length; other++) {
    if (other !== robot) crowding += Math.max(0, CROWDED * radius - distance(bodies[robot], bodies[other]));
  }
  return crowding;
}
