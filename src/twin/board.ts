import type { Wheels } from '../core/kinematics.js';
import type { Duty, Metres, Seconds, Volts } from '../core/units.js';
import type { Switching } from './h-bridge.js';

/** The signals at a board's input pins. */
export interface BoardInputs {
  /** Whole encoder counts so far, signed and unwrapped. */
  readonly ticks: Wheels;
  readonly battery: Volts;
  /** Takes one reading of a range sensor: 0 where nothing comes back. */
  readonly range?: (sensor: number) => Metres;
  /** Whether the emergency-stop switch is pressed. */
  readonly emergencyStop?: boolean;
}

/** A robot's controller running its firmware, as the twin's body and wire see it. */
export interface Board {
  /** Bytes from the host. They start to arrive no later than the next `run`. */
  receive(bytes: Uint8Array): void;
  /** Lets `duration` pass, a whole number of milliseconds, and returns what the board sent meanwhile. */
  run(duration: Seconds, inputs: BoardInputs): Uint8Array | undefined;
  /** The duty that the motors are being driven with. */
  readonly duty: Wheels<Duty>;
  /** Present only on a board whose pins are simulated. */
  readonly switching?: Wheels<Switching>;
  readonly faults?: BoardFaults;
}

/** The initial values of a board's clock and encoder counters. Values just below 2³² or 2³¹ test their wrap-around. */
export interface BootState {
  readonly bootMillis?: number;
  readonly bootCount?: number;
}

export interface Reboot extends BootState {
  /** How long it stays down first, as in a brown-out or a bootloader's wait. */
  readonly downFor?: Seconds;
  /** What it sends before its firmware starts. */
  readonly garbage?: Uint8Array;
}

/** The faults that can be injected into a board. Each takes effect at once, and lasts over the runs that follow. */
export interface BoardFaults {
  reboot(how?: Reboot): void;
  /** Holds up the main loop. Interrupts still run, and the receive buffer fills and overflows. */
  block(duration: Seconds): void;
  /** Loses the next bytes that arrive, as an overflowing receiver does. */
  overflow(bytes: number): void;
}
