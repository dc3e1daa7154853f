import { STATES } from '../../protocol/messages.js';
import type { Telemetry } from './reports.js';

/**
 * Keeps track of the stops that telemetry has yet to confirm. Only a new epoch confirms one: a board that
 * merely looks stopped may have an `arm` or a `clear` on its way.
 */
export class Stops {
  /** Held here as well as on the board, which forgets it when it reboots. */
  latched = false;
  private owed: 'stop' | 'emergencyStop' | undefined;
  /** The epoch that a person's word to clear applies to. A later emergency stop needs a new word. */
  private clearing: number | undefined;
  private epoch: number | undefined;

  get stopping(): boolean {
    return this.owed !== undefined;
  }

  stop(): void {
    this.owed ??= 'stop';
  }

  emergencyStop(): void {
    this.latched = true;
    this.owed = 'emergencyStop';
    this.clearing = undefined;
  }

  clear(): void {
    if (this.owed !== 'emergencyStop') this.clearing = this.epoch;
  }

  observe(report: Telemetry, newBoot: boolean): void {
    const emergency = STATES[report.state] === 'emergency';
    const newEpoch = newBoot || report.epoch !== this.epoch;
    this.epoch = report.epoch;
    if (this.owed === 'stop' ? emergency || (newEpoch && !newBoot) : emergency && newEpoch)
      this.owed = undefined;
    if (this.clearing !== undefined && newEpoch) {
      this.clearing = undefined;
      this.latched = false;
    }
    if (emergency) this.latched = true;
    else if (this.latched) this.owed = 'emergencyStop';
  }

  /** What should be sent, again and again, until `observe` sees its effect. */
  due(): { kind: 'stop' | 'emergencyStop' } | { kind: 'clear'; epoch: number } | undefined {
    if (this.owed !== undefined) return { kind: this.owed };
    return this.clearing === undefined ? undefined : { kind: 'clear', epoch: this.clearing };
  }
}
