import type { RobotModel } from '../config/model.js';
import type { Twist } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import type { Mover, Surroundings } from './avoidance/clearance.js';

/** All that one control cycle knows. */
export interface ControlState {
  readonly model: RobotModel;
  readonly mover: Mover;
  readonly surroundings: Surroundings;
  /** The command in force. */
  readonly velocity: Twist;
  /** The time over which it may change. */
  readonly step: Seconds;
  /** The share of its speed limits that the robot may use, where that is less than all. */
  readonly speedShare?: number;
}

/** A twist on its way through the pipeline. */
export interface Command {
  readonly twist: Twist;
  /** What it is on its way to, where the acceleration limit has held it back. */
  readonly goal?: Twist;
  readonly state: ControlState;
}
