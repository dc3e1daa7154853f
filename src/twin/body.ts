import type { RobotModel } from '../config/model.js';
import { type Pose, TURN } from '../core/geometry.js';
import {
  AT_REST,
  bySide,
  type Displacement,
  forwardKinematics,
  type Side,
  type Twist,
  type Wheels,
} from '../core/kinematics.js';
import type { Random } from '../core/random.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { Board, BoardInputs } from './board.js';
import { Chassis } from './chassis.js';
import type { Drivetrain } from './drivetrain.js';
import { InjectedFaults, type WheelFaults } from './injected-faults.js';
import { MeasuredMotors } from './measured-motors.js';
import type { TrueParameters } from './true-parameters.js';

/** Grip changes over about this much floor. Drawn anew at every step, slip would average to nothing. */
const SLIP_PATCH: Metres = 0.05;
/** What a wheel keeps of its travel on a slippery patch. */
const POOR_GRIP = 0.5;
const SAG_TIME: Seconds = 300;

/** The floor's unevenness under one wheel. */
class Tread {
  private slip: number;
  private patch = { remaining: 0, grip: 1 };

  constructor(
    private readonly usualSlip: number,
    private readonly random: Random,
    private readonly faults: WheelFaults,
  ) {
    this.slip = usualSlip * random.normal();
  }

  /** What comes of `travel` on this floor. */
  roll(travel: Metres): Metres {
    if (travel === 0) return 0;
    const kept = Math.exp(-Math.abs(travel) / SLIP_PATCH);
    this.slip = kept * this.slip + Math.sqrt(1 - kept * kept) * this.usualSlip * this.random.normal();
    return travel * (1 + this.slip) * this.gripOver(Math.abs(travel));
  }

  private gripOver(travel: Metres): number {
    const { slipperyFloor } = this.faults;
    if (slipperyFloor === 0) return 1;
    this.patch.remaining -= travel;
    if (this.patch.remaining <= 0)
      this.patch = { remaining: SLIP_PATCH, grip: this.random.next() < slipperyFloor ? POOR_GRIP : 1 };
    return this.patch.grip;
  }
}

/** A robot's true body: a disc on a drivetrain, with encoders and a battery that runs down. */
export class Body {
  readonly radius: Metres;
  /** Per second, over the last step. */
  velocity: Twist = AT_REST;
  contacts = 0;
  touching = false;
  /** The way in which something stands against it: 1 ahead, -1 behind, or 0. */
  obstructed = 0;
  readonly faults = new InjectedFaults();
  private readonly drivetrain: Drivetrain;
  private readonly treads: Wheels<Tread>;
  /** As far as the encoders can tell. */
  private readonly counted = { left: 0, right: 0 };
  private age: Seconds = 0;

  constructor(
    private readonly nominal: RobotModel,
    private readonly flaws: TrueParameters,
    public pose: Pose,
    random: Random,
  ) {
    const { drivetrain } = flaws;
    this.radius = nominal.radius;
    this.treads = bySide((side) => new Tread(flaws.slip, random, this.faults.wheels[side]));
    this.drivetrain =
      'motors' in drivetrain
        ? new Chassis(drivetrain, flaws, this.faults, random)
        : new MeasuredMotors(drivetrain, flaws.wheelDiameter, this.faults);
  }

  get track(): Metres {
    return this.flaws.track * this.faults.track;
  }

  /** Runs the motors as `board` drives them, and returns the motion that follows unless it meets something. */
  drive({ duty, switching }: Board, lifted: boolean, duration: Seconds): Displacement {
    const { drivetrain, treads, counted, faults, flaws, obstructed } = this;
    this.age += duration;
    const battery = flaws.battery * faults.charge * (1 - flaws.batterySag * Math.min(1, this.age / SAG_TIME));
    const left = this.encoderAngle('left');
    const right = this.encoderAngle('right');
    drivetrain.run({ duty, switching, battery, lifted, obstructed }, duration);
    counted.left += (this.encoderAngle('left') - left) * faults.wheels.left.encoder;
    counted.right += (this.encoderAngle('right') - right) * faults.wheels.right.encoder;
    return forwardKinematics(
      {
        left: treads.left.roll(drivetrain.wheels.left.travel),
        right: treads.right.roll(drivetrain.wheels.right.travel),
      },
      this.track,
    );
  }

  sensed(): BoardInputs {
    const ticksPerRadian = (this.nominal.ticksPerTurn ?? 0) / TURN;
    const left = Math.floor(this.counted.left * ticksPerRadian);
    const right = Math.floor(this.counted.right * ticksPerRadian);
    return { ticks: { left, right }, battery: this.drivetrain.voltage };
  }

  private encoderAngle(side: Side): Radians {
    const wheel = this.drivetrain.wheels[side];
    return this.flaws.oneChannel ? wheel.wheelAngle : wheel.motorAngle;
  }
}
