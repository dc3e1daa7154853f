import { dutyForSpin, type RobotModel, steadySpeed } from '../config/model.js';
import type { Rig } from '../config/rig.js';
import { timeNeeded } from '../control/tracking/limits.js';
import { bySide, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';

const MOTOR_VALUES = [-10, -5, -2, -1, 1, 2, 5, 10];
/** In the maze, this motor value rolls a wheel by one game unit per move. */
const MOTOR_VALUE_PER_UNIT = 10;
/** The track of the maze's robots, in game units. */
const GAME_TRACK = 10;
const FULL_PWM = 255;

export interface GameTerms {
  readonly millimetresPerUnit: number;
  /** The shortest tick in which the robot can follow every move with motor values within ±10. */
  readonly fastestTick: Seconds;
  /**
   * Each wheel's PWM out of 255 when both motors are given `motor`, at the rig's tick and the calibration's voltage.
   */
  readonly pwm: readonly ({ readonly motor: number } & Wheels)[];
}

export function gameTerms(model: RobotModel, { scale, tick }: Pick<Rig, 'scale' | 'tick'>): GameTerms {
  const topSpeeds = SIDES.flatMap((side) => [1, -1].map((duty) => Math.abs(steadySpeed(model, side, duty))));
  const achievable = {
    ...model,
    limits: { ...model.limits, speed: Math.min(model.limits.speed, ...topSpeeds) },
  };
  const moves = [
    { forward: scale, turn: 0 },
    { forward: 0, turn: 2 / GAME_TRACK },
  ];
  const pwmFor = (motor: number, side: Side): number => {
    const curve = model.motors[side][motor > 0 ? 'forward' : 'backward'];
    const spin = (2 * Math.abs(motor) * scale) / (MOTOR_VALUE_PER_UNIT * tick * model.wheelDiameter[side]);
    return Math.sign(motor) * Math.round(FULL_PWM * dutyForSpin(curve, spin));
  };
  return {
    millimetresPerUnit: Number((1000 * scale).toPrecision(6)),
    fastestTick: Math.max(...moves.map((move) => timeNeeded(move, achievable))),
    pwm: MOTOR_VALUES.map((motor) => ({ motor, ...bySide((side) => pwmFor(motor, side)) })),
  };
}
