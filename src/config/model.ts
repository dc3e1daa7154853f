import { type Pose, TURN } from '../core/geometry.js';
import type { Side, Wheels } from '../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond, RadiansPerSecond, Seconds, Volts } from '../core/units.js';
import type { BoardSpec, Wiring } from './board-schema.js';
import type { DutyCurve } from './duty-curve.js';
import type { Marker, RangeSensor } from './sensors.js';

export interface MotorModel {
  /** From 2 to 8 points each, which is what a board has room for. */
  readonly forward: DutyCurve;
  readonly backward: DutyCurve;
  /** A more detailed model, from which a twin of the robot is built. */
  readonly fine?: {
    readonly forward: DutyCurve;
    readonly backward: DutyCurve;
    /** The time constant as a function of duty, from 0 to 1. */
    readonly lags?: readonly { readonly duty: Duty; readonly lag: Seconds }[];
    /** Coulomb friction, as a speed: at zero duty the wheel decays towards minus this speed, until it stops. */
    readonly friction?: RadiansPerSecond;
  };
  /** The time constant with which the wheel follows a change of duty, at a game's usual speed. */
  readonly lag: Seconds;
}

export interface Limits {
  /** The ground speed of either wheel. */
  readonly speed: MetresPerSecond;
  /** The acceleration of either wheel, in m/s². */
  readonly acceleration: number;
  readonly turnRate: RadiansPerSecond;
  /** The fastest change of duty, in full scales a second. */
  readonly dutySlew: number;
  /** The gap kept to walls and to other robots. */
  readonly clearance: Metres;
}

/** The host's model of one robot: its entry in the rig file, corrected by its calibration. */
export interface RobotModel {
  readonly id: string;
  /** The radius of the smallest circle that is centred between the wheels and holds the whole robot. */
  readonly radius: Metres;
  readonly wheelDiameter: Wheels<Metres>;
  readonly track: Metres;
  /** Counts for one turn of a wheel; absent with no encoders. */
  readonly ticksPerTurn?: number;
  /** As the rig file states it. Use `isSingleChannel`, which also looks at the board's pins. */
  readonly encoderChannels?: 1 | 2;
  readonly motors: Wheels<MotorModel>;
  /** The coasting distance after the motors are cut, divided by the speed at the cut. Absent until it is measured. */
  readonly coastTime?: Seconds;
  /** `reference` is the voltage at which the motors' curves hold. */
  readonly battery: { readonly reference: Volts; readonly minimum?: Volts };
  readonly limits: Limits;
  /** The least time that a message takes between host and board, one way. */
  readonly linkDelay: Seconds;
  /** `mount` is in the robot's frame: x forward, y left, from the point between the wheels. */
  readonly lidar?: {
    readonly mount: Pose;
    readonly linkDelay: Seconds;
    /** Measured range divided by true range, if calibrated. The driver has already corrected its samples by this. */
    readonly rangeScale?: number;
  };
  readonly board?: BoardSpec;
  readonly wiring?: Wiring;
  readonly rangeSensors?: readonly RangeSensor[];
  /** Present under an overhead tracker. */
  readonly marker?: Marker;
  readonly calibrated: boolean;
}

/** Whether the encoders cannot tell direction. */
export function isSingleChannel({ encoderChannels, board }: RobotModel): boolean {
  return board?.encoders ? board.encoders.left.b === undefined : encoderChannels === 1;
}

/** A wheel's travel for one count; undefined with no encoders. */
export function countLength(model: RobotModel, side: Side): Metres | undefined {
  return model.ticksPerTurn && (TURN * model.wheelDiameter[side]) / 2 / model.ticksPerTurn;
}

/** The duty that gives the steady wheel speed `spin`, or full duty if that is beyond the curve. */
export function dutyForSpin(curve: DutyCurve, spin: RadiansPerSecond): Duty {
  const upper = curve.findIndex((point, index) => index > 0 && point.speed >= spin);
  if (upper < 0) return curve[curve.length - 1].duty;
  const [low, high] = [curve[upper - 1], curve[upper]];
  return low.duty + ((spin - low.speed) * (high.duty - low.duty)) / (high.speed - low.speed);
}

/**
 * The signed steady wheel speed at a duty. The curve is extrapolated past 1, the equivalent duty on a fuller battery.
 */
export function steadySpin(motor: MotorModel, duty: Duty): RadiansPerSecond {
  const curve = duty < 0 ? motor.backward : motor.forward;
  const size = Math.abs(duty);
  if (size <= curve[0].duty) return 0;
  let upper = 1;
  while (upper < curve.length - 1 && curve[upper].duty < size) upper++;
  const low = curve[upper - 1];
  const high = curve[upper];
  return (
    Math.sign(duty) * (low.speed + ((high.speed - low.speed) * (size - low.duty)) / (high.duty - low.duty))
  );
}

/** A wheel's signed steady speed over the ground at a duty. */
export function steadySpeed({ motors, wheelDiameter }: RobotModel, side: Side, duty: Duty): MetresPerSecond {
  return (steadySpin(motors[side], duty) * wheelDiameter[side]) / 2;
}
