import type { Duty, Radians, RadiansPerSecond, Seconds, Volts } from '../core/units.js';
import { type Circuit, HBridge } from './h-bridge.js';
import type { WheelFaults } from './injected-faults.js';

/** A brushed DC motor as seen from the wheel, through its gearbox. SI units. */
export interface GearMotorParameters extends Circuit {
  /** The motor constant, in volts per rad/s, which equals newton-metres per ampere. */
  readonly constant: number;
  readonly inertia: number;
  /** The kinetic friction torque. */
  readonly friction: number;
  /** The static friction torque. */
  readonly breakAway: number;
  readonly backlash: Radians;
}

/** The rotor. The chassis calls `energise` once a step, and `applyFriction` as it solves for the forces. */
export class GearMotor {
  angle: Radians = 0;
  speed: RadiansPerSecond = 0;
  /** The effective inertia for this step. */
  inertia = 0;
  readonly bridge: HBridge;
  private frictionLimit = 0;
  private frictionImpulse = 0;

  constructor(
    readonly parameters: GearMotorParameters,
    private readonly faults: WheelFaults,
  ) {
    this.bridge = new HBridge(parameters);
  }

  /** Applies the winding's torque, and the last step's friction impulse as a warm start. */
  energise(duty: Duty, period: Seconds, brakes: boolean, battery: Volts, step: Seconds): void {
    const { constant, resistance, inertia, friction, breakAway } = this.parameters;
    const { strength, extraLag, jammed } = this.faults;
    this.bridge.solve(duty, period, brakes, battery, (constant * this.speed) / strength);
    const damping = (constant * constant) / resistance;
    // Adding a step's damping makes this implicit Euler, which is stable however light the rotor is.
    this.inertia = (inertia + damping * (extraLag + step)) / strength;
    this.frictionLimit = jammed ? Infinity : step * (this.speed === 0 ? breakAway : friction);
    this.speed += (constant * this.bridge.motorCurrent * step + this.frictionImpulse) / this.inertia;
  }

  /** Coulomb friction: the impulse that would stop the rotor, up to the friction limit. */
  applyFriction(): void {
    const stopping = this.frictionImpulse - this.speed * this.inertia;
    const sticks = Math.abs(stopping) <= this.frictionLimit;
    const impulse = sticks ? stopping : Math.sign(stopping) * this.frictionLimit;
    this.speed = sticks ? 0 : this.speed + (impulse - this.frictionImpulse) / this.inertia;
    this.frictionImpulse = impulse;
  }
}
