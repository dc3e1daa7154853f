import type { Clock } from '../core/clock.js';
import type { Wheels } from '../core/kinematics.js';
import type { RangeSample } from '../core/robot.js';
import type { Seconds, Volts } from '../core/units.js';
import type { DeviceContext, Options } from './device.js';

/**
 * Speaks one firmware's protocol. twinrig handles arming, command expiry, limits, the speed loop and the emergency
 * stop.
 */
export interface Driver<Own = Options> {
  readonly kind: 'driver';
  /** As `firmware` names it in a rig file. */
  readonly name: string;
  /** How soon the board stops its motors by itself when commands cease, or false if it never does. */
  readonly watchdog: Seconds | false;
  /** True for a board with a speed loop of its own, which takes counts a second in place of duties. */
  readonly speedLoop?: boolean;
  /** The options that a rig file may set, with their defaults. */
  readonly options?: Own;
  connect(context: DriverContext<Own>): PlainBoard | Promise<PlainBoard>;
}

export interface DriverContext<Own = Options> extends DeviceContext<Own> {
  readonly clock: Clock;
  /** The highest encoder rate that a wheel can reach, in counts a second. Absent on a robot with no encoders. */
  readonly topCountRate?: number;
  /** The least time that a message takes, one way. */
  readonly linkDelay: Seconds;
  reportCounts(report: CountReport): void;
  reportRange(reading: Omit<RangeSample, 'kind'>): void;
}

export interface CountReport {
  /** When they were read, on the context's clock. */
  readonly time: Seconds;
  /** Cumulative encoder counts. They must stay continuous when a counter wraps or the board reboots. */
  readonly counts: Wheels;
}

/** Why a board cannot be driven. `offline` may pass by itself. */
export interface Outage {
  readonly phase: 'offline' | 'faulted';
  /** The cause and the fix. */
  readonly problem: string;
}

/**
 * A board that holds its last command. Left and right are the board's own channels, whichever wheels they are wired
 * to.
 */
export interface PlainBoard {
  readonly outage: Outage | undefined;
  readonly battery?: Volts;
  /** Whether an emergency-stop switch is pressed. */
  readonly stopPressed?: boolean;
  /** Called once every control period, for handshakes, polling and timeouts. */
  tend(): void;
  /**
   * Called at least once every control period with the current output: duties from -1 to 1, or counts a second for
   * a board with a speed loop. Zero must be sent even during an outage.
   */
  drive(wheels: Wheels): void;
  close?(): void;
}

/** Declares a driver plug-in, and infers the type of its options for `connect`. */
export function defineDriver<Own extends Options>(driver: Omit<Driver<Own>, 'kind'>): Driver<Own> {
  return { ...driver, kind: 'driver' };
}
