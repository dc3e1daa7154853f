import type { Wheels } from '../../core/kinematics.js';
import type { MazeMove } from './view.js';

/** The contest's scale: a motor value of 10 rolls its wheel one unit. */
const MOTOR_PER_UNIT = 10;

export function peakMotorValue({ left_motor, right_motor }: MazeMove): number {
  return Math.max(Math.abs(left_motor), Math.abs(right_motor));
}

/** How far a move rolls each wheel, in units. Past `maxMotor` both are scaled down together, to keep the curvature. */
export function wheelTravelOf(move: MazeMove, maxMotor: number): Wheels {
  const perUnit = MOTOR_PER_UNIT * Math.max(1, peakMotorValue(move) / maxMotor);
  return { left: move.left_motor / perUnit, right: move.right_motor / perUnit };
}
