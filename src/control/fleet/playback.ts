import type { RobotModel } from '../../config/model.js';
import type { Field } from '../../core/game.js';
import { norm, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';

/** Bodies are played at no more than this share of the robots' limits, which leaves the rest for catching up. */
const CRUISE_SHARE = 0.85;
/** Playback takes this many times as long to start and stop as the robots need. */
const RAMP_MARGIN = 1.3;

/** Lengths are in metres. */
export interface PlaybackOptions {
  readonly tick: Seconds;
  /** The position error above which playback slows. */
  readonly trackingTolerance: Metres;
  /** Whether bodies drive along their headings, which robots then mirror too. */
  readonly headed: boolean;
  /** The field whose edges bodies wrap round, if they do. */
  readonly field?: Field;
}

/** One turn of the game, for each robot's body. */
interface Step {
  readonly from: readonly Pose[];
  /** Each body's displacement by the shortest way, which crosses the field's edge where it wraps. */
  readonly shifts: readonly Pose[];
  readonly to: readonly Pose[];
  readonly wraps: boolean;
  /** The highest rate, in steps per second, at which every robot can drive it. */
  readonly maxRate: number;
}

/**
 * Plays the game's turns to the robots at a variable rate. It looks ahead, so that it slows before a step that is
 * too fast for a robot, and stops where a body wraps or the turns run out.
 */
export class Playback {
  /** Steps a second. */
  rate = 0;
  /** How far the first step has been played, from 0 to 1. */
  share = 0;
  /** How many of the steps are real turns that are still to be played. Any after them are a forecast. */
  queued = 0;
  private readonly steps: Step[] = [];
  /** In steps a second, per second. */
  private readonly slew: number;

  constructor(
    private readonly models: readonly RobotModel[],
    private readonly options: PlaybackOptions,
    /** Where the bodies are after the last step that the game has made. */
    public latest: readonly Pose[],
  ) {
    const ramp = Math.max(...models.map(({ limits }) => limits.speed / limits.acceleration));
    this.slew = 1 / (options.tick * RAMP_MARGIN * ramp);
  }

  /** Queues a turn. `forecast` stands in for the next turns, where the game cannot run ahead of the robots. */
  add(bodies: readonly Pose[], forecast: readonly (readonly Pose[])[] = []): void {
    this.steps.length = this.queued++;
    for (const to of [bodies, ...forecast])
      this.steps.push(this.stepBetween(this.steps.at(-1)?.to ?? this.latest, to));
    this.latest = bodies;
  }

  /** Advances by `duration` at no more than `pace` of full speed. It stops at the end of a step that wraps. */
  advance(duration: Seconds, pace: number): { readonly steps: number; readonly wrapped: boolean } {
    const wanted = Math.max(pace / this.options.tick, this.rate - this.slew * duration);
    this.rate = Math.min(wanted, this.rate + this.slew * duration, this.maxRateAhead());
    this.share += this.rate * duration;
    let [steps, wrapped] = [0, false];
    for (; this.share >= 1 - 1e-9 && this.queued > 0 && !wrapped; steps++) {
      wrapped = this.steps[0].wraps;
      this.steps.shift();
      this.queued--;
      this.share = Math.max(0, this.share - 1);
    }
    if (wrapped || this.steps.length === 0) this.share = 0;
    if (wrapped || this.steps.length === 0 || this.share >= 1) this.hold();
    return { steps, wrapped };
  }

  hold(): void {
    this.rate = 0;
    this.share = Math.min(1, this.share);
  }

  /** Where a body will be after some more steps, short of any pause. */
  poseIn(robot: number, steps: number): Pose {
    let remaining = this.share + steps;
    for (let index = 0; index < this.steps.length; index++, remaining--) {
      const { from, shifts, wraps } = this.steps[index];
      if (remaining > 1 && !wraps && index < this.steps.length - 1) continue;
      const [start, shift, share] = [from[robot], shifts[robot], Math.min(1, remaining)];
      return {
        x: start.x + share * shift.x,
        y: start.y + share * shift.y,
        heading: start.heading + share * shift.heading,
      };
    }
    return this.latest[robot];
  }

  /** The rate from which the clock can still slow in time for everything ahead. */
  private maxRateAhead(): number {
    let [maxRate, distance] = [Infinity, -this.share];
    for (const step of this.steps) {
      maxRate = Math.min(maxRate, Math.sqrt(step.maxRate ** 2 + 2 * this.slew * Math.max(0, distance)));
      distance++;
      if (step.wraps) break;
    }
    return Math.min(maxRate, Math.sqrt(2 * this.slew * Math.max(0, distance)));
  }

  private stepBetween(from: readonly Pose[], to: readonly Pose[]): Step {
    const { field, headed, trackingTolerance } = this.options;
    const before = this.steps.at(-1)?.shifts;
    let [wraps, maxRate] = [false, Infinity];
    const shifts = this.models.map(({ limits, track }, robot) => {
      const shift = shiftBetween(from[robot], to[robot], field);
      const turn = headed ? Math.abs(shift.heading) : 0;
      const last = before?.[robot] ?? ORIGIN;
      wraps ||=
        norm(from[robot].x + shift.x - to[robot].x, from[robot].y + shift.y - to[robot].y) >
        trackingTolerance;
      maxRate = Math.min(
        maxRate,
        (CRUISE_SHARE * limits.speed) / (norm(shift.x, shift.y) + (turn * track) / 2),
        (CRUISE_SHARE * limits.turnRate) / turn,
        // A body changes velocity instantly. At this rate, a robot that starts accelerating early is off by at most
        // half the tolerance.
        Math.sqrt(2 * limits.acceleration * trackingTolerance) / norm(shift.x - last.x, shift.y - last.y),
      );
      return shift;
    });
    return { from, shifts, to, wraps, maxRate };
  }
}

/** The short way from one pose to another, which may cross the edges of `field`. */
export function shiftBetween(from: Pose, to: Pose, field?: Field): Pose {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return {
    x: field ? x - field.width * Math.round(x / field.width) : x,
    y: field ? y - field.height * Math.round(y / field.height) : y,
    heading: wrapAngle(to.heading - from.heading),
  };
}
