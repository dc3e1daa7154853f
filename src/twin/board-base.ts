import type { Wheels } from '../core/kinematics.js';
import type { Duty, Seconds } from '../core/units.js';
import type { Board, BoardFaults, BoardInputs, BootState, Reboot } from './board.js';

/** One boot of some firmware. */
export interface Running {
  readonly duty: Wheels<Duty>;
  readonly switching?: Board['switching'];
  receive(bytes: Uint8Array): void;
  run(milliseconds: number, inputs: BoardInputs, blocked: boolean): Uint8Array | undefined;
  /** Whether its hardware watchdog has reset it. */
  readonly expired?: boolean;
  /** Whether it started its program afresh in the last run, which ends a hang. */
  readonly restarted?: boolean;
}

const UNPOWERED: Wheels<Duty> = { left: 0, right: 0 };

/** What all simulated boards share: power, reboots and the other faults. */
export class FallibleBoard<Boot extends Running> implements Board, BoardFaults {
  readonly faults: BoardFaults = this;
  /** The present boot, or the last one while the board is down. */
  running: Boot;
  private rebooting: Reboot | undefined;
  private downMs = 0;
  private blockedMs = 0;
  private bytesToLose = 0;

  /** `ticks` is where the wheels stand at that boot. */
  constructor(
    private readonly boot: (state: BootState, ticks: Wheels) => Boot,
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
    if (this.running.expired) this.reboot();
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
