import type { Wheels } from '../core/kinematics.js';
import type { Duty, Metres, Radians, Seconds, Volts } from '../core/units.js';
import type { Switching } from './h-bridge.js';

/** All that acts on a drivetrain for one step. */
export interface DrivetrainInputs {
  readonly duty: Wheels<Duty>;
  /** Present only on a board whose pins are simulated. */
  readonly switching?: Wheels<Switching>;
  /** The open-circuit voltage. */
  readonly battery: Volts;
  readonly lifted: boolean;
  /** The direction in which an obstacle blocks the body: 1 ahead, -1 behind, or 0. */
  readonly obstructed: number;
}

export interface DrivenWheel {
  /** The angle of the motor's shaft, divided by the gear ratio. */
  readonly motorAngle: Radians;
  readonly wheelAngle: Radians;
  /** How far its side of the body moved in the last step. */
  readonly travel: Metres;
}

/** What turns duty into motion. */
export interface Drivetrain {
  readonly wheels: Wheels<DrivenWheel>;
  /** The voltage at the battery's terminals, under load. */
  readonly voltage: Volts;
  run(drive: DrivetrainInputs, duration: Seconds): void;
}
