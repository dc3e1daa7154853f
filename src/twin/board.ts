import type { Wheels } from '../core/kinematics.js';
import type { Duty, Metres, Seconds, Volts } from '../core/units.js';

/** What a board's pins can sense of the robot's body. */
export interface BoardInputs {
  /** Whole encoder counts so far, signed and unwrapped. */
  readonly ticks: Wheels;
  readonly battery: Volts;
  /** What each range sensor would read now, or 0 where nothing would come back. */
  readonly ranges?: readonly Metres[];
  /** Whether the emergency-stop switch is pressed. */
  readonly emergencyStop?: boolean;
}

/** A robot's controller running its firmware, as the twin's body and wire see it. */
export interface Board {
  /** Bytes from the host. They are read no later than the next `run`. */
  receive(bytes: Uint8Array): void;
  /** Lets `duration` pass, a whole number of milliseconds, and returns what the board sent meanwhile. */
  run(duration: Seconds, inputs: BoardInputs): Uint8Array | undefined;
  /** What the motors are being given. */
  readonly duty: Wheels<Duty>;
}
