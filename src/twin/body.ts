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
import { InjectedFaults } from './injected-faults.js';
import { MeasuredMotors } from './measured-motors.js';
import type { TrueParameters } from './true-parameters.js';
import { Tyre } from './tyre.js';

/** The time over which the battery sags by `batterySag`. */
const SAG_TIME: Seconds = 300;

/** A robot's true body: a disc on a drivetrain, with encoders and a battery that runs down. */
export class Body {
  readonly radius: Metres;
  /** The mean over the last step. */
  velocity: Twist = AT_REST;
  contacts = 0;
  touching = false;
  /** The direction in which an obstacle blocks it: 1 ahead, -1 behind, or 0. */
  obstructed = 0;
  readonly faults = new InjectedFaults();
  private readonly drivetrain: Drivetrain;
  private readonly tyres: Wheels<Tyre>;
  /** The angle that each encoder has counted, which an injected fault makes differ from the true one. */
  private readonly countedAngle = { left: 0, right: 0 };
  private age: Seconds = 0;

  constructor(
    private readonly nominal: RobotModel,
    private readonly trueParameters: TrueParameters,
    public pose: Pose,
    random: Random,
  ) {
    const { drivetrain } = trueParameters;
    this.radius = nominal.radius;
    this.tyres = bySide((side) => new Tyre(trueParameters.slip, random, this.faults.wheels[side]));
    this.drivetrain =
      'motors' in drivetrain
        ? new Chassis(drivetrain, trueParameters, this.faults, random)
        : new MeasuredMotors(drivetrain, trueParameters.wheelDiameter, this.faults);
  }

  get track(): Metres {
    return this.trueParameters.track * this.faults.track;
  }

  /** Runs the motors as `board` drives them, and returns the resulting motion, before collisions. */
  drive({ duty, switching }: Board, lifted: boolean, duration: Seconds): Displacement {
    const { drivetrain, tyres, countedAngle, faults, trueParameters, obstructed } = this;
    this.age += duration;
    const battery =
      trueParameters.battery *
      faults.charge *
      (1 - trueParameters.batterySag * Math.min(1, this.age / SAG_TIME));
    const left = this.encoderAngle('left');
    const right = this.encoderAngle('right');
    drivetrain.run({ duty, switching, battery, lifted, obstructed }, duration);
    countedAngle.left += (this.encoderAngle('left') - left) * faults.wheels.left.encoder;
    countedAngle.right += (this.encoderAngle('right') - right) * faults.wheels.right.encoder;
    return forwardKinematics(
      {
        left: tyres.left.roll(drivetrain.wheels.left.travel),
        right: tyres.right.roll(drivetrain.wheels.right.travel),
      },
      this.track,
    );
  }

  sensed(): BoardInputs {
    const ticksPerRadian = (this.nominal.ticksPerTurn ?? 0) / TURN;
    const left = Math.floor(this.countedAngle.left * ticksPerRadian);
    const right = Math.floor(this.countedAngle.right * ticksPerRadian);
    return { ticks: { left, right }, battery: this.drivetrain.voltage };
  }

  private encoderAngle(side: Side): Radians {
    const wheel = this.drivetrain.wheels[side];
    return this.trueParameters.oneChannel ? wheel.wheelAngle : wheel.motorAngle;
  }
}
