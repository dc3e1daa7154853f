import type { Wheels } from '../core/kinematics.js';
import type { Duty, Seconds } from '../core/units.js';
import type { Board, BoardFaults, BoardInputs, BootState, Reboot } from './board.js';

/** Some firmware, from one boot until the next. */
export interface Firmware {
  readonly duty: Wheels<Duty>;
  readonly switching?: Board['switching'];
  receive(bytes: Uint8Array): void;
  run(milliseconds: number, inputs: BoardInputs, blocked: boolean): Uint8Array | undefined;
  /** Whether its hardware watchdog has reset it. */
  readonly watchdogExpired?: boolean;
  /** Whether its program restarted during the last run, which ends a hang. */
  readonly restarted?: boolean;
}

const UNPOWERED: Wheels<Duty> = { left: 0, right: 0 };

/** What all simulated boards share: power, reboots and the other faults. */
export class SimulatedBoard<Booted extends Firmware> implements Board, BoardFaults {
  readonly faults: BoardFaults = this;
  /** The firmware as it now runs, or as it last ran while the board is down. */
  running: Booted;
  private rebooting: Reboot | undefined;
  private downMs = 0;
  private blockedMs = 0;
  private bytesToLose = 0;

  /** `boot` is given the encoder counts at the moment of booting. */
  constructor(
    private readonly boot: (state: BootState, ticks: Wheels) => Booted,
    state: BootState,
  ) {
    this.running = boot(state, { left: 0, right: 0 });
  }

  get duty(): Wheels<Duty> {
    return this.rebooting ? UNPOWERED : this.running.duty;
  }

  get switching(): Board['switching'] {
    return this.rebooting ? undefined : this.running.switching;
  }

  receive(bytes: Uint8Array): void {
    const lost = Math.min(this.bytesToLose, bytes.length);
    this.bytesToLose -= lost;
    if (!this.rebooting) this.running.receive(lost > 0 ? bytes.subarray(lost) : bytes);
  }

  run(duration: Seconds, inputs: BoardInputs): Uint8Array | undefined {
    const milliseconds = Math.round(duration * 1000);
    if (this.rebooting) return this.stayDown(this.rebooting, milliseconds, inputs);
    const blocked = this.blockedMs > 0;
    if (blocked) this.blockedMs -= milliseconds;
    const sent = this.running.run(milliseconds, inputs, blocked);
    if (this.running.restarted) this.blockedMs = 0;
    if (this.running.watchdogExpired) this.reboot();
    return sent;
  }

  reboot(how: Reboot = {}): void {
    this.rebooting = how;
    this.downMs = Math.round((how.downFor ?? 0) * 1000);
    this.blockedMs = 0;
  }

  block(duration: Seconds): void {
    this.blockedMs = Math.max(this.blockedMs, Math.round(duration * 1000));
  }

  overflow(bytes: number): void {
    this.bytesToLose += bytes;
  }

  private stayDown(how: Reboot, milliseconds: number, { ticks }: BoardInputs): Uint8Array | undefined {
    this.downMs -= milliseconds;
    if (this.downMs > 0) return undefined;
    this.rebooting = undefined;
    this.running = this.boot(how, ticks);
    return how.garbage;
  }
}
