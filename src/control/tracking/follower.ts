import type { RobotModel } from '../../config/model.js';
import { clamp, compose, type Pose, relative } from '../../core/geometry.js';
import {
  AT_REST,
  advance,
  bySide,
  type Displacement,
  forwardKinematics,
  inverseKinematics,
  scaleMotion,
  type Twist,
} from '../../core/kinematics.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import { outerWheel, timeNeeded } from './limits.js';
import { type Tuning, tuningOf } from './tuning.js';

export type Pace = 'realtime' | 'stepped';

/** In robot radii. A robot cannot move sideways, so cross-track error beyond this is dropped from the reference. */
const MAX_CROSS_TRACK = 0.3;
/** A robot at rest starts again only for another move, or for an error of this many tolerances. */
const RESTART_ERROR = 2;
/** Long moves are driven at this share of the speed limit, which leaves the rest for catching up. */
const CRUISE_SHARE = 0.9;
/** In response times at full speed: how far a wheel may lag its reference before a real-time game is slowed. */
const MAX_LAG = 0.6;
/** In ticks. Time that late timers lose beyond this is not made up. */
const MAX_OVERRUN = 0.9;
/** How long the remaining error is still corrected after a move ends, if no other move follows. */
const SETTLING_TIME: Seconds = 0.2;
/** A move that makes no progress for this long is abandoned. */
const PROGRESS_TIMEOUT: Seconds = 1;

/**
 * A trajectory tracker after Kanayama: feedforward, plus feedback on the along-track and cross-track errors. Each
 * move extends the reference path from where the last one should have ended, so any error is carried forward and
 * corrected.
 */
export class Follower {
  private readonly tuning: Tuning;
  /** Whether an obstacle blocks the robot. It then does not correct its heading, which would only chase noise. */
  blocked = false;
  private resting = false;
  private from: Pose;
  private move: Displacement = AT_REST;
  private duration: Seconds = 1;
  /** The share of `move` that the reference has covered. */
  private progress = 1;
  private progressedAt: Seconds = -Infinity;
  private updatedAt: Seconds = -Infinity;
  /** How long after the move's true end the last update ran. */
  private overrun: Seconds = 0;
  private finishedAt: Seconds | undefined = -Infinity;

  constructor(
    private readonly model: RobotModel,
    private readonly timing: { readonly pace: Pace; readonly tick: Seconds; readonly period: Seconds },
    start: Pose,
  ) {
    this.from = start;
    this.tuning = tuningOf(model);
  }

  /** Where the robot should be by now. */
  get reference(): Pose {
    return advance(this.from, scaleMotion(this.move, this.progress));
  }

  begin(move: Displacement, now: Seconds): void {
    this.from = this.reference;
    this.move = move;
    this.blocked &&= move.turn === 0;
    this.resting &&= move.forward === 0 && move.turn === 0;
    this.duration = Math.max(this.timing.tick, timeNeeded(move, this.model) / CRUISE_SHARE);
    this.progress = 0;
    this.progressedAt = now;
    // Timers fire late, by up to 16 ms on Windows. A move that follows at once makes that up, or the game would run slow.
    const follows = this.timing.pace === 'realtime' && now - (this.finishedAt ?? now) < this.timing.period;
    this.updatedAt = now - (follows ? Math.min(this.overrun, MAX_OVERRUN * this.timing.tick) : 0);
    this.finishedAt = undefined;
  }

  /** Advances the reference. Returns true once, when the current move ends. */
  update(now: Seconds, pose: Pose, sent: Twist): boolean {
    if (this.finishedAt !== undefined) return false;
    const maxLag = MAX_LAG * this.tuning.responseTime * this.model.limits.speed;
    this.overrun = 0;
    if (this.progress < 1 && this.wheelError(pose) < 2 * maxLag) {
      const progress = this.progress + (now - this.updatedAt) / this.duration;
      this.progress = progress > 1 - 1e-6 ? 1 : progress;
      this.overrun = progress > 1 + 1e-6 ? (progress - 1) * this.duration : 0;
      this.progressedAt = now;
    }
    this.updatedAt = now;
    if (now - this.progressedAt > PROGRESS_TIMEOUT) this.abandon(pose);
    const caughtUp =
      this.timing.pace === 'realtime'
        ? this.wheelError(pose) <= maxLag
        : this.isWithinTolerance(this.errorAt(pose)) && outerWheel(sent, this.model.track) === 0;
    if (this.progress === 1 && caughtUp) this.finishedAt = now;
    return this.finishedAt !== undefined;
  }

  /** The velocity to ask of a robot that will be at `pose` when the command reaches it. */
  velocity(now: Seconds, pose: Pose): Twist {
    // Stop when the bot has stopped sending moves.
    if (this.finishedAt !== undefined && now - this.finishedAt >= SETTLING_TIME) {
      this.abandonIfBeyond(4 * this.tuning.tolerance.forward, pose);
      return AT_REST;
    }
    this.limitCrossTrack(pose);
    const { track } = this.model;
    const { responseTime, crossTrackGain } = this.tuning;
    const error = this.errorAt(pose);
    const ahead = scaleMotion(this.move, 1 - this.progress);
    const remainingMove = { forward: error.forward + ahead.forward, turn: error.turn + ahead.turn };
    this.resting = this.isWithinTolerance(remainingMove);
    if (this.resting) return AT_REST;

    const planned = inverseKinematics(
      this.progress < 1 ? scaleMotion(this.move, 1 / this.duration) : AT_REST,
      track,
    );
    const [errors, remaining] = [inverseKinematics(error, track), inverseKinematics(remainingMove, track)];
    const speeds = bySide((side) =>
      this.stoppable(planned[side] + errors[side] / responseTime, remaining[side]),
    );
    const { forward, turn } = forwardKinematics(speeds, track);
    if (this.blocked && this.move.turn === 0) return { forward, turn: 0 };
    return { forward, turn: turn + crossTrackGain * forward * error.sideways };
  }

  /**
   * Drops the remaining distance when the way is blocked, so that the robot does not lunge once it clears. A
   * requested turn stays.
   */
  dropDistance(pose: Pose): void {
    this.blocked = true;
    const heading = this.move.turn === 0 ? pose.heading : this.from.heading;
    this.move = { forward: 0, turn: this.move.turn };
    this.from = { x: pose.x, y: pose.y, heading };
  }

  /** Moves the reference to `pose`, so that no error remains. A move under way ends at the next update. */
  abandon(pose: Pose): void {
    this.from = pose;
    this.move = AT_REST;
    this.progress = 1;
  }

  /** Limits a wheel's speed to one from which it can stop within `remaining`, so that it does not overshoot. */
  private stoppable(speed: MetresPerSecond, remaining: Metres): MetresPerSecond {
    const { acceleration } = this.model.limits;
    const perPeriod = (acceleration * this.timing.period) / 2;
    const fastest = Math.sqrt(2 * acceleration * Math.abs(remaining) + perPeriod ** 2) - perPeriod;
    return remaining < 0 ? clamp(speed, -fastest, 0) : clamp(speed, 0, fastest);
  }

  /** The arc that leads from `pose` to the reference, and the sideways error that remains after it. */
  private errorAt(pose: Pose): Displacement & { readonly sideways: Metres } {
    const { x, y, heading } = relative(pose, this.reference);
    const [cos, sin] = [Math.cos(heading / 2), Math.sin(heading / 2)];
    return { forward: x * cos + y * sin, sideways: y * cos - x * sin, turn: heading };
  }

  private wheelError(pose: Pose): Metres {
    return outerWheel(this.errorAt(pose), this.model.track);
  }

  private limitCrossTrack(pose: Pose): void {
    const { sideways } = this.errorAt(pose);
    const limit = MAX_CROSS_TRACK * this.model.radius;
    const excess = sideways - clamp(sideways, -limit, limit);
    if (excess === 0) return;
    const shifted = compose({ ...this.from, heading: pose.heading }, { x: 0, y: -excess, heading: 0 });
    this.from = { ...shifted, heading: this.from.heading };
  }

  private abandonIfBeyond(limit: Metres, pose: Pose): void {
    if (this.wheelError(pose) > limit) this.abandon(pose);
  }

  private isWithinTolerance({ forward, turn }: Displacement): boolean {
    const { tolerance } = this.tuning;
    const limit = this.resting ? RESTART_ERROR : 1;
    return Math.abs(forward) < limit * tolerance.forward && Math.abs(turn) < limit * tolerance.turn;
  }
}
