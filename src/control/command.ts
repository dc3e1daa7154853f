import type { RobotModel } from '../config/model.js';
import type { Twist } from '../core/kinematics.js';
import type { Seconds } from '../core/units.js';
import type { Mover, Surroundings } from './avoidance/clearance.js';

/** The inputs to one control cycle. */
export interface ControlState {
  readonly model: RobotModel;
  readonly mover: Mover;
  readonly surroundings: Surroundings;
  /** The command in force. */
  readonly velocity: Twist;
  /** The time over which the acceleration limit applies to the next command. */
  readonly step: Seconds;
  /** The share of its speed limits that the robot may use, where that is less than all. */
  readonly speedShare?: number;
}

/** A twist on its way through the pipeline. */
export interface Command {
  readonly twist: Twist;
  /** The requested twist, where the acceleration limit has made `twist` differ from it. */
  readonly goal?: Twist;
  readonly state: ControlState;
}
