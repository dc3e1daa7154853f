import type { Duty, Radians, RadiansPerSecond, Seconds } from '../core/units.js';

export interface MotorFlaws {
  /** The duty below which the wheel does not turn. */
  readonly deadBand: { readonly forward: Duty; readonly backward: Duty };
  /** At full duty on a full battery. */
  readonly topSpeed: RadiansPerSecond;
  /** The share of top speed reached at 40% duty. */
  readonly shareAt40: number;
  readonly lag: Seconds;
}

/** A geared DC motor with its wheel on the floor: a dead band, a concave curve and a first-order lag. */
export class Motor {
  speed: RadiansPerSecond = 0;
  private readonly bend: { readonly forward: number; readonly backward: number };

  constructor(private readonly flaws: MotorFlaws) {
    // The curve is x(1 + b) ÷ (x + b) over the duty beyond the dead band; b puts it through `shareAt40`.
    const bendFor = (deadBand: Duty): number => {
      const x = (0.4 - deadBand) / (1 - deadBand);
      return (x * (1 - flaws.shareAt40)) / (flaws.shareAt40 - x);
    };
    this.bend = { forward: bendFor(flaws.deadBand.forward), backward: bendFor(flaws.deadBand.backward) };
  }

  /** `drive` is the duty times the battery's share of its full voltage. */
  steadySpeed(drive: Duty): RadiansPerSecond {
    const deadBand = drive < 0 ? this.flaws.deadBand.backward : this.flaws.deadBand.forward;
    const bend = drive < 0 ? this.bend.backward : this.bend.forward;
    const x = (Math.abs(drive) - deadBand) / (1 - deadBand);
    return x <= 0 ? 0 : (Math.sign(drive) * this.flaws.topSpeed * x * (1 + bend)) / (x + bend);
  }

  /** Holds `drive` for `duration`, and returns the angle that the wheel turned. */
  run(drive: Duty, duration: Seconds): Radians {
    const steady = this.steadySpeed(drive);
    const excess = this.speed - steady;
    const decay = Math.exp(-duration / this.flaws.lag);
    this.speed = steady + excess * decay;
    // Friction ends the exponential's tail.
    if (steady === 0 && Math.abs(this.speed) < 0.002 * this.flaws.topSpeed) this.speed = 0;
    return steady * duration + excess * this.flaws.lag * (1 - decay);
  }
}
