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
import type { Drive, DrivenWheel, Drivetrain } from './drivetrain.js';
import { GearMotor, type GearMotorParameters } from './gear-motor.js';
import type { Ohms, Switching } from './h-bridge.js';
import type { InjectedFaults, WheelFaults } from './injected-faults.js';

/** SI units. */
export interface ChassisParameters {
  readonly motors: Wheels<GearMotorParameters>;
  /** For a board whose pins are not simulated. */
  readonly switching: Switching;
  /** Whatever the pins do. */
  readonly alwaysBrakes: { readonly betweenPulses: boolean; readonly atZero: boolean };
  readonly batteryResistance: Ohms;
  readonly mass: number;
  readonly yawInertia: number;
  /** Forces at each tyre: the most that it can pass on, and what resists its rolling. */
  readonly grip: number;
  readonly rollingResistance: number;
  readonly caster: CasterParameters;
}

export interface Geometry {
  readonly wheelDiameter: Wheels<Metres>;
  readonly track: Metres;
}

const SUBSTEP: Seconds = 0.001;
const SWEEPS = 4;
const STANDSTILL: MetresPerSecond = 1e-5;

/** One side's motor, gears and tyre. */
class Wheel implements DrivenWheel {
  travel: Metres = 0;
  /** How far the motor is ahead of the wheel, within the backlash. */
  play: Radians = 0;
  radius: Metres = 0;
  /** To the right of the body's middle. */
  offset: Metres = 0;
  /** The change of ground speed at the tyre for a unit impulse there. */
  mobility = 0;
  /** Impulses on the body in this substep. Each begins as the last substep's. */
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
    return this.motor.angle - this.play;
  }
}

/**
 * Two gear motors on one battery, pushing a rigid body through backlash and tyres. Friction, the gears' ends, grip
 * and a wall are all bounded impulses, found by projected Gauss-Seidel.
 */
export class Chassis implements Drivetrain {
  readonly wheels: Wheels<Wheel>;
  voltage: Volts = 0;
  private readonly both: readonly Wheel[];
  private readonly caster: Caster;
  private forward: MetresPerSecond = 0;
  private turn: RadiansPerSecond = 0;
  private wall = 0;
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

  run(drive: Drive, duration: Seconds): void {
    const { left, right } = this.wheels;
    left.travel = right.travel = 0;
    if (this.resting && drive.duty.left === 0 && drive.duty.right === 0) {
      this.voltage = drive.battery;
      return;
    }
    const { wheelDiameter, track } = this.geometry;
    this.place(left, wheelDiameter.left, (-track * this.faults.track) / 2);
    this.place(right, wheelDiameter.right, (track * this.faults.track) / 2);
    if (drive.lifted) this.forward = this.turn = 0;
    this.caster.follow(this.forward, this.turn, duration);
    const substeps = Math.ceil(duration / SUBSTEP - 1e-6);
    for (let count = 0; count < substeps; count++) this.substep(drive, duration / substeps);

    const standing = Math.abs(this.forward) + Math.abs(this.turn) * right.offset < STANDSTILL;
    this.resting = standing && left.motor.speed === 0 && right.motor.speed === 0;
    if (this.resting) this.forward = this.turn = left.travel = right.travel = 0;
  }

  /** An injected fault may change the geometry at any step. */
  private place(wheel: Wheel, diameter: Metres, offset: Metres): void {
    wheel.radius = (diameter * wheel.faults.size) / 2;
    wheel.offset = offset;
    wheel.mobility = 1 / this.parameters.mass + (offset * offset) / this.parameters.yawInertia;
  }

  private substep({ duty, switching, battery, lifted, obstructed }: Drive, step: Seconds): void {
    const { parameters, both } = this;
    const { left, right } = this.wheels;
    const load = left.motor.bridge.batteryCurrent + right.motor.bridge.batteryCurrent;
    this.voltage = Math.max(0, battery - parameters.batteryResistance * load);
    this.energise(left, duty.left, switching?.left, step);
    this.energise(right, duty.right, switching?.right, step);
    this.forward += (this.caster.force * step + this.wall) / parameters.mass;
    this.turn += (this.caster.torque * step) / parameters.yawInertia;
    for (const wheel of both) {
      this.push(wheel, wheel.traction + wheel.rolling);
      wheel.motor.speed -= (wheel.traction * wheel.radius) / wheel.motor.inertia;
    }

    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const wheel of both) {
        this.resistRolling(wheel, parameters.rollingResistance * step);
        this.pull(wheel, lifted ? 0 : parameters.grip * step, step);
        wheel.motor.rub();
      }
      if (obstructed !== 0 || this.wall !== 0) this.lean(obstructed);
    }

    for (const wheel of both) {
      const { motor } = wheel;
      const travel = this.groundSpeed(wheel) * step;
      const end = motor.parameters.backlash / 2;
      // What will not fit into the backlash is the tyre skidding.
      wheel.play = clamp(wheel.play + motor.speed * step - travel / wheel.radius, -end, end);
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

  /** The tyre pulls only while the gears are at an end of their backlash, and only as hard as it grips. */
  private pull(wheel: Wheel, most: number, step: Seconds): void {
    const { motor, radius } = wheel;
    const mobility = wheel.mobility + (radius * radius) / motor.inertia;
    const freeSlip = motor.speed * radius - this.groundSpeed(wheel) + wheel.traction * mobility;
    const freePlay = wheel.play * radius + freeSlip * step;
    const end = (motor.parameters.backlash * radius) / 2;
    const impulse = clamp((freePlay - clamp(freePlay, -end, end)) / (step * mobility), -most, most);
    this.push(wheel, impulse - wheel.traction);
    motor.speed -= ((impulse - wheel.traction) * radius) / motor.inertia;
    wheel.traction = impulse;
  }

  private resistRolling(wheel: Wheel, most: number): void {
    const impulse = clamp(wheel.rolling - this.groundSpeed(wheel) / wheel.mobility, -most, most);
    this.push(wheel, impulse - wheel.rolling);
    wheel.rolling = impulse;
  }

  /** A wall pushes, and never pulls. */
  private lean(obstructed: number): void {
    const { mass } = this.parameters;
    const stopping = this.wall - this.forward * mass;
    const impulse = stopping * obstructed < 0 ? stopping : 0;
    this.forward += (impulse - this.wall) / mass;
    this.wall = impulse;
  }

  private groundSpeed({ offset }: Wheel): MetresPerSecond {
    return this.forward + this.turn * offset;
  }

  private push({ offset }: Wheel, impulse: number): void {
    this.forward += impulse / this.parameters.mass;
    this.turn += (impulse * offset) / this.parameters.yawInertia;
  }
}
