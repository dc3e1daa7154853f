import type { Observable } from 'rxjs';
import type { Wheels } from '../../core/kinematics.js';
import type { RangeSample } from '../../core/robot.js';
import type { Duty, Seconds, Volts } from '../../core/units.js';

/** Why a board cannot be driven. `offline` may pass by itself. */
export interface Outage {
  readonly phase: 'offline' | 'faulted';
  /** The cause and the fix. */
  readonly problem: string;
}

export interface CountReport {
  readonly time: Seconds;
  /** Never jumps, whatever wraps or reboots. */
  readonly counts: Wheels;
}

/**
 * A board that does as it is told until it is told otherwise. Left and right are its own channels, whatever
 * they are wired to.
 */
export interface PlainBoard {
  readonly outage: Outage | undefined;
  readonly counts$: Observable<CountReport>;
  readonly ranges$: Observable<RangeSample>;
  readonly battery?: Volts;
  /** Whether an emergency-stop switch is pressed. */
  readonly stopPressed?: boolean;
  /** Keeps the connection going. Called once a control period. */
  tend(): void;
  /** Called at least once a control period with what should hold now. Zero stops even a board in an outage. */
  setDuty(duty: Wheels<Duty>): void;
  /** In counts a second. Present where the board's own loop is to be used in place of `setDuty`. */
  readonly setRates?: (rates: Wheels) => void;
  close(): void;
}
