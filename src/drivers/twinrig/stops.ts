import { STATES } from '../../protocol/messages.js';
import type { Telemetry } from './telemetry.js';

/**
 * Tracks the stop commands that telemetry has not yet confirmed. Only a new epoch confirms one: a board that merely
 * looks stopped may still have an `arm` or a `clear` in flight.
 */
export class PendingStops {
  /** Held here as well as on the board, which forgets it when it reboots. */
  latched = false;
  private pending: 'stop' | 'emergencyStop' | undefined;
  /**
   * The epoch in which the user asked to clear the stop. A later emergency stop has a new epoch, and must be cleared
   * again.
   */
  private clearEpoch: number | undefined;
  private epoch: number | undefined;

  get stopping(): boolean {
    return this.pending !== undefined;
  }

  stop(): void {
    this.pending ??= 'stop';
  }

  emergencyStop(): void {
    this.latched = true;
    this.pending = 'emergencyStop';
    this.clearEpoch = undefined;
  }

  clear(): void {
    if (this.pending !== 'emergencyStop') this.clearEpoch = this.epoch;
  }

  observe(report: Telemetry, newBoot: boolean): void {
    const emergency = STATES[report.state] === 'emergency';
    const newEpoch = newBoot || report.epoch !== this.epoch;
    this.epoch = report.epoch;
    if (this.pending === 'stop' ? emergency || (newEpoch && !newBoot) : emergency && newEpoch)
      this.pending = undefined;
    if (this.clearEpoch !== undefined && newEpoch) {
      this.clearEpoch = undefined;
      this.latched = false;
    }
    if (emergency) this.latched = true;
    else if (this.latched) this.pending = 'emergencyStop';
  }

  /** The command to keep sending until `observe` sees its effect. */
  due(): { kind: 'stop' | 'emergencyStop' } | { kind: 'clear'; epoch: number } | undefined {
    if (this.pending !== undefined) return { kind: this.pending };
    return this.clearEpoch === undefined ? undefined : { kind: 'clear', epoch: this.clearEpoch };
  }
}
