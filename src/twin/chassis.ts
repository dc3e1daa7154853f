import { clamp } from '../core/geometry.js';
import { bySide, type Wheels } from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type {
  Duty,
  Metres,
  MetresPerSecond,
  Radians,
  RadiansPerSecond,
  Seconds,
  Volts,
} from '../core/units.js';
import { Caster, type CasterParameters } from './caster.js';
import type { DrivenWheel, Drivetrain, DrivetrainInputs } from './drivetrain.js';
import { GearMotor, type GearMotorParameters } from './gear-motor.js';
import type { Ohms, Switching } from './h-bridge.js';
import type { InjectedFaults, WheelFaults } from './injected-faults.js';

/** SI units. */
export interface ChassisParameters {
  readonly motors: Wheels<GearMotorParameters>;
  /** How the H-bridge switches, for a board whose pins are not simulated. */
  readonly switching: Switching;
  /** Forces braking whatever the pins do, for a twin whose coasting effects are switched off. */
  readonly alwaysBrakes: { readonly betweenPulses: boolean; readonly atZero: boolean };
  readonly batteryResistance: Ohms;
  readonly mass: number;
  readonly yawInertia: number;
  /** The largest force that each tyre can transmit. */
  readonly grip: number;
  /** The force that resists each tyre's rolling. */
  readonly rollingResistance: number;
  readonly caster: CasterParameters;
}

export interface Geometry {
  readonly wheelDiameter: Wheels<Metres>;
  readonly track: Metres;
}

const SUBSTEP: Seconds = 0.001;
const SOLVER_ITERATIONS = 4;
const STANDSTILL: MetresPerSecond = 1e-5;

/** One side's motor, gears and tyre. */
class Wheel implements DrivenWheel {
  travel: Metres = 0;
  /** How far the motor is ahead of the wheel, within the backlash. */
  backlashAngle: Radians = 0;
  radius: Metres = 0;
  /** Its distance to the right of the body's centre. */
  offset: Metres = 0;
  /** The change in ground speed at the tyre for a unit impulse there. */
  inverseMass = 0;
  /**
   * The traction and rolling-resistance impulses on the body in this substep. Each is warm-started from the last
   * substep.
   */
  traction = 0;
  rolling = 0;
  readonly motor: GearMotor;

  constructor(
    parameters: GearMotorParameters,
    readonly faults: WheelFaults,
  ) {
    this.motor = new GearMotor(parameters, faults);
  }

  get motorAngle(): Radians {
    return this.motor.angle;
  }

  get wheelAngle(): Radians {
    return this.motor.angle - this.backlashAngle;
  }
}

/**
 * Two gear motors on one battery, driving a rigid body through backlash and tyres. Friction, backlash, grip and
 * wall contact are all bounded impulses, solved by projected Gauss-Seidel.
 */
export class Chassis implements Drivetrain {
  readonly wheels: Wheels<Wheel>;
  voltage: Volts = 0;
  private readonly both: readonly Wheel[];
  private readonly caster: Caster;
  private forward: MetresPerSecond = 0;
  private turn: RadiansPerSecond = 0;
  private wallImpulse = 0;
  private resting = true;

  constructor(
    private readonly parameters: ChassisParameters,
    private readonly geometry: Geometry,
    private readonly faults: InjectedFaults,
    random: Random,
  ) {
    this.wheels = bySide((side) => new Wheel(parameters.motors[side], faults.wheels[side]));
    this.both = [this.wheels.left, this.wheels.right];
    this.caster = new Caster(parameters.caster, random);
  }

  run(drive: DrivetrainInputs, duration: Seconds): void {
    const { left, right } = this.wheels;
    left.travel = right.travel = 0;
    if (this.resting && drive.duty.left === 0 && drive.duty.right === 0) {
      this.voltage = drive.battery;
      return;
    }
    const { wheelDiameter, track } = this.geometry;
    this.setGeometry(left, wheelDiameter.left, (-track * this.faults.track) / 2);
    this.setGeometry(right, wheelDiameter.right, (track * this.faults.track) / 2);
    if (drive.lifted) this.forward = this.turn = 0;
    this.caster.step(this.forward, this.turn, duration);
    const substeps = Math.ceil(duration / SUBSTEP - 1e-6);
    for (let count = 0; count < substeps; count++) this.substep(drive, duration / substeps);

    const standing = Math.abs(this.forward) + Math.abs(this.turn) * right.offset < STANDSTILL;
    this.resting = standing && left.motor.speed === 0 && right.motor.speed === 0;
    if (this.resting) this.forward = this.turn = left.travel = right.travel = 0;
  }

  /** An injected fault may change the geometry at any step. */
  private setGeometry(wheel: Wheel, diameter: Metres, offset: Metres): void {
    wheel.radius = (diameter * wheel.faults.size) / 2;
    wheel.offset = offset;
    wheel.inverseMass = 1 / this.parameters.mass + (offset * offset) / this.parameters.yawInertia;
  }

  private substep({ duty, switching, battery, lifted, obstructed }: DrivetrainInputs, step: Seconds): void {
    const { parameters, both } = this;
    const { left, right } = this.wheels;
    const load = left.motor.bridge.batteryCurrent + right.motor.bridge.batteryCurrent;
    this.voltage = Math.max(0, battery - parameters.batteryResistance * load);
    this.energise(left, duty.left, switching?.left, step);
    this.energise(right, duty.right, switching?.right, step);
    this.forward += (this.caster.force * step + this.wallImpulse) / parameters.mass;
    this.turn += (this.caster.torque * step) / parameters.yawInertia;
    for (const wheel of both) {
      this.applyImpulse(wheel, wheel.traction + wheel.rolling);
      wheel.motor.speed -= (wheel.traction * wheel.radius) / wheel.motor.inertia;
    }

    for (let iteration = 0; iteration < SOLVER_ITERATIONS; iteration++) {
      for (const wheel of both) {
        this.solveRollingResistance(wheel, parameters.rollingResistance * step);
        this.solveTraction(wheel, lifted ? 0 : parameters.grip * step, step);
        wheel.motor.applyFriction();
      }
      if (obstructed !== 0 || this.wallImpulse !== 0) this.solveWallContact(obstructed);
    }

    for (const wheel of both) {
      const { motor } = wheel;
      const travel = this.groundSpeed(wheel) * step;
      const halfBacklash = motor.parameters.backlash / 2;
      // Motion beyond the backlash is the tyre skidding.
      wheel.backlashAngle = clamp(
        wheel.backlashAngle + motor.speed * step - travel / wheel.radius,
        -halfBacklash,
        halfBacklash,
      );
      wheel.travel += travel;
      motor.angle += motor.speed * step;
    }
  }

  private energise({ motor }: Wheel, duty: Duty, pins: Switching | undefined, step: Seconds): void {
    const { alwaysBrakes, switching } = this.parameters;
    const { period, brakesAtZero, brakesBetweenPulses } = pins ?? switching;
    const brakes =
      duty === 0 ? brakesAtZero || alwaysBrakes.atZero : brakesBetweenPulses || alwaysBrakes.betweenPulses;
    motor.energise(duty, period, brakes, this.voltage, step);
  }

  /** The tyre transmits force only while the gears are at an end of their backlash, and only up to its grip. */
  private solveTraction(wheel: Wheel, maxImpulse: number, step: Seconds): void {
    const { motor, radius } = wheel;
    const inverseMass = wheel.inverseMass + (radius * radius) / motor.inertia;
    const freeSlip = motor.speed * radius - this.groundSpeed(wheel) + wheel.traction * inverseMass;
    const freeBacklash = wheel.backlashAngle * radius + freeSlip * step;
    const halfBacklash = (motor.parameters.backlash * radius) / 2;
    const impulse = clamp(
      (freeBacklash - clamp(freeBacklash, -halfBacklash, halfBacklash)) / (step * inverseMass),
      -maxImpulse,
      maxImpulse,
    );
    if (impulse === wheel.traction) return;
    this.applyImpulse(wheel, impulse - wheel.traction);
    motor.speed -= ((impulse - wheel.traction) * radius) / motor.inertia;
    wheel.traction = impulse;
  }

  private solveRollingResistance(wheel: Wheel, maxImpulse: number): void {
    const impulse = clamp(
      wheel.rolling - this.groundSpeed(wheel) / wheel.inverseMass,
      -maxImpulse,
      maxImpulse,
    );
    if (impulse === wheel.rolling) return;
    this.applyImpulse(wheel, impulse - wheel.rolling);
    wheel.rolling = impulse;
  }

  /** A wall can only push. */
  private solveWallContact(obstructed: number): void {
    const { mass } = this.parameters;
    const stopping = this.wallImpulse - this.forward * mass;
    const impulse = stopping * obstructed < 0 ? stopping : 0;
    this.forward += (impulse - this.wallImpulse) / mass;
    this.wallImpulse = impulse;
  }

  private groundSpeed({ offset }: Wheel): MetresPerSecond {
    return this.forward + this.turn * offset;
  }

  private applyImpulse({ offset }: Wheel, impulse: number): void {
    this.forward += impulse / this.parameters.mass;
    this.turn += (impulse * offset) / this.parameters.yawInertia;
  }
}
