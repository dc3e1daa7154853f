import { clamp, TURN } from '../core/geometry.js';
import type { Random } from '../core/random.js';
import type { Metres, MetresPerSecond, Radians, RadiansPerSecond, Seconds } from '../core/units.js';

export interface CasterParameters {
  /** The distance from the middle of the axle back to its pivot. */
  readonly behind: Metres;
  /** From its pivot to its wheel. */
  readonly trail: Metres;
  /** The sideways force at its wheel that swivels it, in newtons. */
  readonly scrub: number;
}

/** Its force fades below this sideways speed, so that it never pushes a body that stands. */
const CREEP_SPEED: MetresPerSecond = 0.01;

/** A swivel caster. When the robot reverses it swings round, and pushes the tail aside as it does. */
export class Caster {
  /** The forward force and the torque on the body, over the last step. */
  force = 0;
  torque = 0;
  private angle: Radians;

  constructor(
    private readonly parameters: CasterParameters,
    private readonly random: Random,
  ) {
    this.angle = random.between(0, TURN);
  }

  step(forward: MetresPerSecond, turn: RadiansPerSecond, duration: Seconds): void {
    const { behind, trail, scrub } = this.parameters;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    const sideways = -forward * sin - turn * behind * cos;
    // When it is pushed backward it is in unstable balance, and the floor's roughness tips it out of line.
    const disturbance = forward * this.random.between(-0.05, 0.05);
    this.angle += ((sideways + disturbance) / trail - turn) * duration;
    const push = -scrub * clamp(sideways / CREEP_SPEED, -1, 1);
    this.force = -push * sin;
    this.torque = -push * cos * behind;
  }
}
