import { inability } from '../config/firmwares.js';
import type { RobotModel } from '../config/model.js';
import { type Mover, restingPose, type SweptFootprint } from '../control/avoidance/clearance.js';
import type { ControlState } from '../control/command.js';
import type { Estimate, PoseEstimate } from '../control/estimation/estimator.js';
import { RANGE_NOISE } from '../control/estimation/surfaces.js';
import type { Mask } from '../control/estimation/sweep.js';
import { wallMarginOf } from '../control/map-error.js';
import type { Clock } from '../core/clock.js';
import { distance, type Pose } from '../core/geometry.js';
import { dropOld } from '../core/history.js';
import { AT_REST, advance, scaleMotion, type Twist } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import { Walls } from '../core/walls.js';
import { isLocalisedByCamera, speedShareAfter } from './unseen.js';

/**
 * How long a board obeys one command: long enough to ride out a few lost frames. The firmware allows at most 250
 * ms.
 */
export const COMMAND_TTL: Seconds = 0.12;
const NO_WALLS = new Walls([]);
/** The time from a command's arrival to its effect at the wheels, beyond the link's minimum delay. */
const RESPONSE_TIME: Seconds = 0.02;
/** Extra stopping time for firmware that accepts only speeds. Its own speed loop may be slow to brake. */
const THIRD_PARTY_LOOP_LAG: Seconds = 1;
/** In m/s². Until a robot's coasting time is measured, assume that only friction slows it at zero duty. */
const MIN_COASTING_DECELERATION = 0.35;
/** How old a sweep's first point can be when the sweep is used. */
const SWEEP_AGE: Seconds = 0.15;
/**
 * The minimum gap in metres, and the extra reaction time in seconds, when there is no map. Obstacles are then known
 * only from single returns, one sweep after they come into view.
 */
const WITHOUT_MAP = { gap: 0.04, reaction: 0.3 };
/** Every robot needs every other's prediction in each cycle, so a prediction is cached for this long. */
const CACHE_TTL: Seconds = 0.002;
/** The weight of each report in the moving average of `lateness`. */
const LATENESS_GAIN = 0.05;
/** How long sent commands are kept. */
const HISTORY: Seconds = 1;

/** What the robots of one rig share. */
export interface ControlContext {
  readonly clock: Clock;
  /** The control period. */
  readonly period: Seconds;
  /** The walls that are really there. */
  readonly map?: Walls;
  /** In a room: the surfaces that a lidar sees of the map. Their presence turns global localisation on. */
  readonly landmarks?: Walls;
}

/**
 * A Smith predictor. A robot's newest report is always some tens of milliseconds old, so this integrates the
 * commands sent since then to predict where it is and will be.
 */
export class StatePredictor {
  /** The other robots whose poses are in the same frame. */
  neighbours: readonly StatePredictor[] = [];
  /** The walls to avoid: the map, plus a game's virtual walls if it has any. */
  walls: Walls;
  /** By how much the link's round trip exceeds the model's. */
  extraDelay: Seconds = 0;
  /** How much later than the link's minimum delay reports arrive, as a moving average. */
  private lateness: Seconds = 0;
  private readonly commands: { readonly time: Seconds; readonly twist: Twist }[] = [];
  private readonly stoppingTime: Seconds;
  private readonly minGap: Metres;
  private measuredAt: Seconds = -Infinity;
  private seenAt: Seconds = -Infinity;
  private cached: { readonly time: Seconds; readonly mover: Mover; footprint?: SweptFootprint } | undefined;

  constructor(
    readonly model: RobotModel,
    private estimate: PoseEstimate,
    private readonly context: ControlContext,
  ) {
    const { limits, motors, board, coastTime } = model;
    this.walls = context.map ?? NO_WALLS;
    const coastDuration =
      coastTime ??
      Math.max(motors.left.lag, motors.right.lag, limits.speed / (2 * MIN_COASTING_DECELERATION));
    const coasting = COMMAND_TTL + coastDuration + (inability(board, 'duty') ? THIRD_PARTY_LOOP_LAG : 0);
    // A low limit on acceleration makes braking slower than cutting the motors.
    const braking = COMMAND_TTL / 2 + limits.speed / (2 * limits.acceleration);
    this.stoppingTime = Math.max(coasting, braking) + (context.map ? 0 : WITHOUT_MAP.reaction);
    this.minGap = Math.max(limits.clearance, context.map ? 0 : WITHOUT_MAP.gap);
  }

  /** The time from sending a command to seeing its effect in the reports' timestamps. */
  get delay(): Seconds {
    return this.model.linkDelay + this.extraDelay + RESPONSE_TIME;
  }

  /** The last command sent. */
  get velocity(): Twist {
    return this.commands.at(-1)?.twist ?? AT_REST;
  }

  onEstimate(estimate: Estimate): void {
    this.estimate = estimate;
    this.measuredAt = estimate.wheels.time;
    this.seenAt = estimate.seenAt ?? -Infinity;
    this.extraDelay = estimate.wheels.extraDelay ?? this.extraDelay;
    const lateness = this.context.clock.now() - this.measuredAt - this.model.linkDelay;
    this.lateness += LATENESS_GAIN * (lateness - this.lateness);
  }

  onCommand(twist: Twist): void {
    const time = this.context.clock.now();
    this.commands.push({ time, twist });
    dropOld(this.commands, (command) => command.time < time - HISTORY);
    if (this.cached) this.cached.footprint = undefined;
  }

  /** Timestamps cannot show a delay that all reports share. As in NTP, it is taken to be half the round trip. */
  poseNow(): Pose {
    return this.poseIn(Math.max(0, this.extraDelay - this.lateness) / 2);
  }

  /** The pose `ahead` seconds from now: the estimate, advanced by each command that has been in force since. */
  poseIn(ahead: Seconds): Pose {
    const { commands, delay } = this;
    const from = this.measuredAt - delay;
    const to = this.context.clock.now() + ahead - delay;
    const first = commands.findLastIndex(({ time }) => time <= from);
    let { pose } = this.estimate;
    for (let index = Math.max(0, first); index < commands.length; index++) {
      const { time, twist } = commands[index];
      const end = Math.min(to, time + COMMAND_TTL, commands[index + 1]?.time ?? Infinity);
      const duration = end - Math.max(from, time);
      if (duration > 0) pose = advance(pose, scaleMotion(twist, duration));
    }
    return pose;
  }

  /** The control state as it will be when a command sent now takes effect. */
  state(): ControlState {
    const { model, context } = this;
    const mover = this.mover();
    const elapsed = context.clock.now() - (this.commands.at(-1)?.time ?? -Infinity);
    const reach = 1.5 * (mover.radius + model.limits.speed * mover.stoppingTime);
    const footprints = this.neighbours
      .map((other) => other.footprint())
      .filter(({ from, to, radius }) => distance(mover.pose, from) < reach + radius + distance(from, to));
    return {
      model,
      mover,
      surroundings: {
        walls: this.walls,
        wallMargin: wallMarginOf(model, mover.gap),
        footprints,
        obstacles: this.estimate.obstacles,
      },
      velocity: elapsed > COMMAND_TTL ? AT_REST : this.velocity,
      step: Math.min(elapsed, context.period),
      speedShare: isLocalisedByCamera(model) ? speedShareAfter(this.measuredAt - this.seenAt) : undefined,
    };
  }

  mover(): Mover {
    return this.prediction().mover;
  }

  /** Where another robot's lidar may have seen this one during its last sweep. */
  mask(): Mask {
    const { x, y } = this.poseIn(-SWEEP_AGE / 2);
    const travel = (Math.abs(this.velocity.forward) * SWEEP_AGE) / 2;
    return { x, y, radius: this.model.radius + travel + 3 * (RANGE_NOISE + this.relativeStdDev) };
  }

  /**
   * The position's error relative to the other robots. Robots that all localise on the same walls share the map's
   * error, so it cancels.
   */
  private get relativeStdDev(): Metres {
    const shareMapError = this.neighbours.every(({ model }) => model.lidar && !model.marker);
    return shareMapError ? this.estimate.localStdDev : this.estimate.positionStdDev;
  }

  private footprint(): SweptFootprint {
    const cached = this.prediction();
    cached.footprint ??= {
      from: cached.mover.pose,
      to: restingPose(cached.mover, this.velocity),
      radius: this.model.radius + 3 * this.relativeStdDev,
    };
    return cached.footprint;
  }

  private prediction(): NonNullable<StatePredictor['cached']> {
    const { delay, stoppingTime } = this;
    const time = this.context.clock.now();
    if (this.cached && time - this.cached.time < CACHE_TTL) return this.cached;
    const gap = Math.max(this.minGap, 3 * this.relativeStdDev);
    const radius = this.model.radius + gap;
    const { obstacles } = this.estimate;
    const mover = { pose: this.poseIn(delay), delay, radius, gap, stoppingTime, obstacles };
    this.cached = { time, mover, footprint: undefined };
    return this.cached;
  }
}
