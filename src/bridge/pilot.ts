import { BehaviorSubject } from 'rxjs';
import { type Claim, clearSpeed, isClear, type Mover, restingPose } from '../control/clearance.js';
import { CommandLog } from '../control/command-log.js';
import { Follower, type Pace } from '../control/follower.js';
import { limitAcceleration, limitSpeed } from '../control/limits.js';
import { Localiser, type Mask } from '../control/localiser.js';
import { RANGE_NOISE } from '../control/scan-match.js';
import type { Surfaces } from '../control/surfaces.js';
import type { Clock } from '../core/clock.js';
import type { Pose } from '../core/geometry.js';
import { type Arc, AT_REST, type Wheels, wheelsOf } from '../core/kinematics.js';
import type { Robot } from '../core/robot.js';
import type { MetresPerSecond, Seconds } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import type { RobotModel } from '../rig/model.js';

/** Long enough to ride out a few lost frames. The firmware allows no more than 250 ms. */
export const COMMAND_TTL: Seconds = 0.12;
/** From a command's arrival to its effect at the wheels, beyond the link's least delay. */
const RESPONSE_TIME: Seconds = 0.02;
/** Slowed below this by something in the way, a robot counts as blocked. */
const CREEP: MetresPerSecond = 0.012;
/** How old a sweep's first point can be when the sweep is used. */
const SWEEP_AGE: Seconds = 0.15;

export interface PilotedRobot {
  readonly robot: Robot;
  readonly model: RobotModel;
  readonly start: Pose;
}

/** What the pilots of one rig share. */
export interface Course {
  readonly clock: Clock;
  readonly walls: Walls;
  readonly surfaces: Surfaces;
  readonly pace: Pace;
  readonly tick: Seconds;
  /** Between commands. It divides the tick. */
  readonly period: Seconds;
  readonly pilots: readonly Pilot[];
}

/** One robot's state in the bridge. The pipeline calls its stages in order; none of them does any I/O. */
export class Pilot {
  readonly robot: Robot;
  readonly model: RobotModel;
  readonly localiser: Localiser;
  readonly follower: Follower;
  /** The time at which the latest move began. */
  readonly moveBegan$ = new BehaviorSubject<Seconds>(-Infinity);
  private readonly commands = new CommandLog(COMMAND_TTL);
  private answer: (() => void) | undefined;

  constructor(
    { robot, model, start }: PilotedRobot,
    private readonly course: Course,
  ) {
    this.robot = robot;
    this.model = model;
    this.localiser = new Localiser(model, course.surfaces, start, () => this.others().map((o) => o.mask()));
    this.follower = new Follower(model, course, start);
  }

  get busy(): boolean {
    return this.answer !== undefined;
  }

  /** The best estimate of where the robot is at this moment. */
  pose(): Pose {
    return this.poseIn(0);
  }

  begin(motion: Arc, answer: () => void): void {
    const now = this.course.clock.now();
    this.answer = answer;
    this.follower.begin(motion, now);
    this.moveBegan$.next(now);
  }

  /** Answers the move under way if it is over, and says whether it was. */
  finishMove(now: Seconds): boolean {
    const finished = this.follower.update(now, this.pose(), this.commands.latest.velocity);
    if (finished) this.release();
    return finished;
  }

  release(): void {
    const answer = this.answer;
    this.answer = undefined;
    answer?.();
  }

  follow(now: Seconds): Arc {
    return this.follower.velocity(now, this.poseIn(this.delay));
  }

  limit(wanted: Arc): Arc {
    return this.reachable(limitSpeed(wanted, this.model));
  }

  keepClear(wanted: Arc): Arc {
    const mover = this.mover();
    const surroundings = {
      walls: this.course.walls,
      claims: this.others().map((other) => other.claim()),
      obstacles: this.localiser.sighting.unmapped,
    };
    const forward = clearSpeed(mover, wanted, surroundings);
    if (forward === wanted.forward) return wanted;
    const blocked = Math.abs(forward) < CREEP;
    if (blocked) this.follower.dropDistance(mover.pose);
    const slowed = this.reachable({ forward: blocked ? 0 : forward, turn: wanted.turn });
    // Too fast to take the new curve: brake along the old one, which was clear.
    return isClear(mover, slowed, surroundings) ? slowed : this.reachable(AT_REST);
  }

  /** Notes the velocity as sent, and gives it in this robot's own wheels: its track is not the game's. */
  commit(velocity: Arc): Wheels<MetresPerSecond> {
    this.commands.add(this.course.clock.now(), velocity);
    return wheelsOf(velocity, this.model.track);
  }

  /** Forgets every move so far, so that nothing old is resumed. */
  forgetMoves(): void {
    this.commit(AT_REST);
    this.follower.abandon(this.pose());
  }

  private get delay(): Seconds {
    return this.model.linkDelay + RESPONSE_TIME;
  }

  private poseIn(ahead: Seconds): Pose {
    const measuredAt = this.localiser.odometry.latest.time;
    const until = this.course.clock.now() + ahead;
    return this.commands.replay(this.localiser.pose, measuredAt - this.delay, until - this.delay);
  }

  private reachable(wanted: Arc): Arc {
    const { time, velocity } = this.commands.latest;
    const elapsed = this.course.clock.now() - time;
    const present = elapsed > COMMAND_TTL ? AT_REST : velocity;
    return limitAcceleration(present, wanted, Math.min(elapsed, this.course.period), this.model);
  }

  private others(): Pilot[] {
    return this.course.pilots.filter((pilot) => pilot !== this);
  }

  private mover(): Mover {
    const { radius, limits, motors } = this.model;
    return {
      pose: this.poseIn(this.delay),
      radius: radius + Math.max(limits.clearance, 3 * this.localiser.spread),
      stoppingTime: COMMAND_TTL + Math.max(motors.left.lag, motors.right.lag),
    };
  }

  private claim(): Claim {
    const mover = this.mover();
    const to = restingPose(mover, this.commands.latest.velocity);
    return { from: mover.pose, to, radius: this.model.radius + this.localiser.spread };
  }

  /** Where another robot's lidar may have seen this one during its last sweep. */
  private mask(): Mask {
    const { x, y } = this.poseIn(-SWEEP_AGE / 2);
    const travel = (Math.abs(this.commands.latest.velocity.forward) * SWEEP_AGE) / 2;
    return { x, y, radius: this.model.radius + travel + 3 * (RANGE_NOISE + this.localiser.spread) };
  }
}
