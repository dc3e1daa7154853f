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
import { AT_REST, advance, scaleMotion, type Twist } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import { Walls } from '../core/walls.js';
import { restsOnCamera, speedShareAfter } from './unseen.js';

/** Long enough to ride out a few lost frames. The firmware allows no more than 250 ms. */
export const COMMAND_TTL: Seconds = 0.12;
export const NO_WALLS = new Walls([]);
/** From a command's arrival to its effect at the wheels, beyond the link's least delay. */
const RESPONSE_TIME: Seconds = 0.02;
/** A board that takes only speeds has a loop of its own, which is slow to shed them. */
const FOREIGN_LOOP_LAG: Seconds = 1;
/** In m/s². Until its roll is measured, a robot may be one that coasts at zero duty, slowed by friction alone. */
const LEAST_FRICTION = 0.35;
/** How old a sweep's first point can be when the sweep is used. */
const SWEEP_AGE: Seconds = 0.15;
/** With no map, a gap rests on single returns, and a thing is known only from the sweep after it comes into view. */
const WITHOUT_MAP = { gap: 0.04, reaction: 0.3 };
/** Every robot asks after every other in each period, so an answer is kept for this long. */
const CACHE_LIFE: Seconds = 0.002;
const LATENESS_GAIN = 0.05;
const HISTORY: Seconds = 1;

/** What the robots of one rig share. */
export interface ControlContext {
  readonly clock: Clock;
  /** Between commands. */
  readonly period: Seconds;
  /** The walls that are really there. */
  readonly map?: Walls;
  /** What a lidar finds of them, where they are a room's. Robots then look for themselves anywhere in it. */
  readonly landmarks?: Walls;
}

/**
 * Where a robot is and will be. Its newest report is always some tens of milliseconds old, and the commands
 * sent since tell what it has done meanwhile (a Smith predictor).
 */
export class StatePredictor {
  /** The other robots whose poses are in the same frame. */
  neighbours: readonly StatePredictor[] = [];
  /** What it keeps clear of: the map, and at times a game's virtual walls. */
  walls: Walls;
  /** By how much the link's round trip exceeds the model's. */
  extraDelay: Seconds = 0;
  /** How much longer than the quickest ones reports take, smoothed. */
  private lateness: Seconds = 0;
  private readonly commands: { readonly time: Seconds; readonly twist: Twist }[] = [];
  private readonly stoppingTime: Seconds;
  private readonly leastGap: Metres;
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
    const roll =
      coastTime ?? Math.max(motors.left.lag, motors.right.lag, limits.speed / (2 * LEAST_FRICTION));
    const coasting = COMMAND_TTL + roll + (inability(board, 'duty') ? FOREIGN_LOOP_LAG : 0);
    // A low limit on acceleration makes braking slower than cutting the motors.
    const braking = COMMAND_TTL / 2 + limits.speed / (2 * limits.acceleration);
    this.stoppingTime = Math.max(coasting, braking) + (context.map ? 0 : WITHOUT_MAP.reaction);
    this.leastGap = Math.max(limits.clearance, context.map ? 0 : WITHOUT_MAP.gap);
  }

  /** From the sending of a command to its effect, on the reports' clock. */
  get delay(): Seconds {
    return this.model.linkDelay + this.extraDelay + RESPONSE_TIME;
  }

  /** The last one sent. */
  get velocity(): Twist {
    return this.commands.at(-1)?.twist ?? AT_REST;
  }

  measured(estimate: Estimate): void {
    this.estimate = estimate;
    this.measuredAt = estimate.wheels.time;
    this.seenAt = estimate.seenAt ?? -Infinity;
    this.extraDelay = estimate.wheels.extraDelay ?? this.extraDelay;
    const lateness = this.context.clock.now() - this.measuredAt - this.model.linkDelay;
    this.lateness += LATENESS_GAIN * (lateness - this.lateness);
  }

  sent(twist: Twist): void {
    const time = this.context.clock.now();
    this.commands.push({ time, twist });
    while (this.commands[0].time < time - HISTORY) this.commands.shift();
    if (this.cached) this.cached.footprint = undefined;
  }

  /** A delay that all reports share is hidden from their dates. Taking it to be half the round trip, as NTP does, restores it. */
  poseNow(): Pose {
    return this.poseIn(Math.max(0, this.extraDelay - this.lateness) / 2);
  }

  /** The measured pose, moved on by each command that has been in force since. */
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

  /** As it will be when a command that is sent now takes effect. */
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
      speedShare: restsOnCamera(model) ? speedShareAfter(this.measuredAt - this.seenAt) : undefined,
    };
  }

  mover(): Mover {
    return this.fresh().mover;
  }

  /** Where another robot's lidar may have seen this one during its last sweep. */
  mask(): Mask {
    const { x, y } = this.poseIn(-SWEEP_AGE / 2);
    const travel = (Math.abs(this.velocity.forward) * SWEEP_AGE) / 2;
    return { x, y, radius: this.model.radius + travel + 3 * (RANGE_NOISE + this.unsharedStdDev) };
  }

  /** Robots that are near each other, and take their poses from the same walls, are misled by the map alike. */
  private get unsharedStdDev(): Metres {
    const alike = this.neighbours.every(({ model }) => model.lidar && !model.marker);
    return alike ? this.estimate.localStdDev : this.estimate.positionStdDev;
  }

  private footprint(): SweptFootprint {
    const cached = this.fresh();
    cached.footprint ??= {
      from: cached.mover.pose,
      to: restingPose(cached.mover, this.velocity),
      radius: this.model.radius + 3 * this.unsharedStdDev,
    };
    return cached.footprint;
  }

  private fresh(): NonNullable<StatePredictor['cached']> {
    const { delay, stoppingTime } = this;
    const time = this.context.clock.now();
    if (this.cached && time - this.cached.time < CACHE_LIFE) return this.cached;
    const gap = Math.max(this.leastGap, 3 * this.unsharedStdDev);
    const radius = this.model.radius + gap;
    const { obstacles } = this.estimate;
    const mover = { pose: this.poseIn(delay), delay, radius, gap, stoppingTime, obstacles };
    this.cached = { time, mover, footprint: undefined };
    return this.cached;
  }
}
