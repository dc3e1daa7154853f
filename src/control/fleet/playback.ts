import type { RobotModel } from '../../config/model.js';
import type { Field } from '../../core/game.js';
import { norm, ORIGIN, type Pose, wrapAngle } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';

/** Bodies leave some of each limit for catching up. */
const CRUISE = 0.85;
/** The clock starts and stops this much more gently than the robots can. */
const RAMP_MARGIN = 1.3;

/** Lengths are in metres. */
export interface PlaybackOptions {
  readonly tick: Seconds;
  /** An error worth slowing the clock for. */
  readonly trackingTolerance: Metres;
  /** Whether bodies drive along their headings, which robots then mirror too. */
  readonly headed: boolean;
  /** What bodies wrap round. */
  readonly field?: Field;
}

/** One turn of the game, for each robot's body. */
interface Step {
  readonly from: readonly Pose[];
  /** The short way, which leaves the field where a body wraps. */
  readonly shifts: readonly Pose[];
  readonly to: readonly Pose[];
  readonly wraps: boolean;
  /** The most steps a second at which every robot can drive it. */
  readonly fastest: number;
}

/**
 * The game's turns, played to the floor on a clock of their own. It looks ahead, so that it has slowed by
 * the time a step is too much for a robot, and has stopped where a body wraps or the turns run out.
 */
export class Playback {
  /** Steps a second. */
  rate = 0;
  /** How far the first step has been played, from 0 to 1. */
  share = 0;
  /** Steps that the game has made. Any after them are a forecast. */
  made = 0;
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

  /** `forecast` stands in for the turns to come, where the game cannot run ahead of the floor. */
  add(bodies: readonly Pose[], forecast: readonly (readonly Pose[])[] = []): void {
    this.steps.length = this.made++;
    for (const to of [bodies, ...forecast])
      this.steps.push(this.stepBetween(this.steps.at(-1)?.to ?? this.latest, to));
    this.latest = bodies;
  }

  /** Plays on for `duration` at no more than `pace` of full speed. It never passes a step that wraps. */
  advance(duration: Seconds, pace: number): { readonly steps: number; readonly wrapped: boolean } {
    const wanted = Math.max(pace / this.options.tick, this.rate - this.slew * duration);
    this.rate = Math.min(wanted, this.rate + this.slew * duration, this.fastestAhead());
    this.share += this.rate * duration;
    let [steps, wrapped] = [0, false];
    for (; this.share >= 1 - 1e-9 && this.made > 0 && !wrapped; steps++) {
      wrapped = this.steps[0].wraps;
      this.steps.shift();
      this.made--;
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
    let left = this.share + steps;
    for (let index = 0; index < this.steps.length; index++, left--) {
      const { from, shifts, wraps } = this.steps[index];
      if (left > 1 && !wraps && index < this.steps.length - 1) continue;
      const [start, shift, share] = [from[robot], shifts[robot], Math.min(1, left)];
      return {
        x: start.x + share * shift.x,
        y: start.y + share * shift.y,
        heading: start.heading + share * shift.heading,
      };
    }
    return this.latest[robot];
  }

  /** The rate from which the clock can still slow in time for everything ahead. */
  private fastestAhead(): number {
    let [fastest, distance] = [Infinity, -this.share];
    for (const step of this.steps) {
      fastest = Math.min(fastest, Math.sqrt(step.fastest ** 2 + 2 * this.slew * Math.max(0, distance)));
      distance++;
      if (step.wraps) break;
    }
    return Math.min(fastest, Math.sqrt(2 * this.slew * Math.max(0, distance)));
  }

  private stepBetween(from: readonly Pose[], to: readonly Pose[]): Step {
    const { field, headed, trackingTolerance } = this.options;
    const before = this.steps.at(-1)?.shifts;
    let [wraps, fastest] = [false, Infinity];
    const shifts = this.models.map(({ limits, track }, robot) => {
      const shift = shiftBetween(from[robot], to[robot], field);
      const turn = headed ? Math.abs(shift.heading) : 0;
      const last = before?.[robot] ?? ORIGIN;
      wraps ||=
        norm(from[robot].x + shift.x - to[robot].x, from[robot].y + shift.y - to[robot].y) >
        trackingTolerance;
      fastest = Math.min(
        fastest,
        (CRUISE * limits.speed) / (norm(shift.x, shift.y) + (turn * track) / 2),
        (CRUISE * limits.turnRate) / turn,
        // A body changes speed at once. A robot that starts early for it is out by half the slack at worst.
        Math.sqrt(2 * limits.acceleration * trackingTolerance) / norm(shift.x - last.x, shift.y - last.y),
      );
      return shift;
    });
    return { from, shifts, to, wraps, fastest };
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
