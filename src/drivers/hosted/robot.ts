import { BehaviorSubject, type Observable, Subject, Subscription } from 'rxjs';
import { requireAbility } from '../../config/firmwares.js';
import type { RobotModel } from '../../config/model.js';
import { type Clock, every } from '../../core/clock.js';
import { clamp } from '../../core/geometry.js';
import { bySide, type Wheels } from '../../core/kinematics.js';
import type { Robot, RobotStatus, Sample } from '../../core/robot.js';
import type { Duty, MetresPerSecond, Seconds } from '../../core/units.js';
import type { CountReport } from '../../plugins/driver.js';
import { batteryLow, inEmergencyStop, publishStatus } from '../status.js';
import type { GuardedBoard } from './guarded-board.js';
import { type MotorCommand, Motors } from './motors.js';
import { CONTROL_PERIOD } from './wheel.js';

/**
 * A command's longest life. With one control period to notice its expiry, this keeps within the 250 ms bound on
 * stopping.
 */
const MAX_TTL: Seconds = 0.22;
/** The battery must be low for this long to be a fault, since a starting motor pulls the voltage down briefly. */
const LOW_BATTERY_TIMEOUT: Seconds = 1;

/**
 * Presents a plain board as a `Robot`. The host does what twinrig's firmware does on the board: arming, command expiry,
 * limits, speed control and the emergency-stop latch. All of that works only while this process runs and the link is
 * up.
 */
export class HostedRobot implements Robot {
  private readonly samples = new Subject<Sample>();
  private readonly status = new BehaviorSubject<RobotStatus>({ phase: 'offline' });
  readonly samples$: Observable<Sample> = this.samples.asObservable();
  readonly status$: Observable<RobotStatus> = this.status.asObservable();

  private readonly subscription = new Subscription();
  private readonly motors: Motors;
  private command: (MotorCommand & { readonly until: Seconds }) | undefined;
  private armed = false;
  private latched = false;
  private fault: string | undefined;
  private batteryGoodAt: Seconds;
  private steppedAt: Seconds;
  /** Recent duties, each with the time at which it was replaced. This models the link's delay. */
  private readonly dutiesInFlight: { readonly duty: Wheels<Duty>; readonly until: Seconds }[] = [];

  constructor(
    private readonly board: GuardedBoard,
    private readonly model: RobotModel,
    private readonly clock: Clock,
  ) {
    this.motors = new Motors(board, model);
    this.batteryGoodAt = this.steppedAt = clock.now();
    this.subscription.add(board.counts$.subscribe((report) => this.onCounts(report)));
    this.subscription.add(board.ranges$.subscribe((sample) => this.samples.next(sample)));
    this.subscription.add(every(clock, CONTROL_PERIOD).subscribe((now) => this.step(now)));
    this.updateStatus();
  }

  arm(): void {
    if (this.updateStatus() !== 'disarmed') return;
    this.armed = true;
    this.updateStatus();
  }

  drive({ left, right }: Wheels<MetresPerSecond>, ttl: Seconds): void {
    // Both wheels are slowed alike, so that the robot keeps to its curve.
    const scale = Math.min(1, this.model.limits.speed / Math.max(Math.abs(left), Math.abs(right)));
    this.accept({ kind: 'speed', values: { left: left * scale, right: right * scale } }, ttl);
  }

  driveRaw(duty: Wheels<Duty>, ttl: Seconds): void {
    requireAbility(this.model, 'duty', 'a run that sets the duty');
    const values = bySide((side) => (Number.isFinite(duty[side]) ? clamp(duty[side], -1, 1) : Number.NaN));
    this.accept({ kind: 'duty', values }, ttl);
  }

  stop(): void {
    if (this.subscription.closed) return;
    this.disarm();
    this.updateStatus();
  }

  emergencyStop(): void {
    this.latched = true;
    this.stop();
  }

  clearEmergencyStop(): void {
    this.latched = false;
    this.fault = undefined;
    this.updateStatus();
  }

  close(): void {
    if (this.subscription.closed) return;
    this.subscription.unsubscribe();
    this.disarm();
    this.board.close();
    this.samples.complete();
    this.status.complete();
  }

  private accept(command: MotorCommand, ttl: Seconds): void {
    if (!Number.isFinite(command.values.left + command.values.right) || !(ttl > 0)) this.stop();
    else if (this.updateStatus() === 'armed') {
      if (command.kind !== this.command?.kind && this.command) this.motors.cut();
      this.command = { ...command, until: this.clock.now() + Math.min(ttl, MAX_TTL) };
    }
  }

  private step(now: Seconds): void {
    const elapsed = now - this.steppedAt;
    if (elapsed <= 0) return;
    this.steppedAt = now;
    this.board.tend();
    this.checkBattery(now);
    this.updateStatus();
    if (this.subscription.closed) return;
    const duty = this.dutyAtMotors(now, elapsed);
    if (this.command && now >= this.command.until) this.command = undefined;
    if (this.command) this.motors.step(this.command, elapsed);
    else this.motors.cut();
    if (!this.model.ticksPerTurn && !this.board.outage) {
      this.samples.next({ kind: 'wheels', time: now, duty, battery: this.board.battery });
    }
  }

  /** The duty at the motors in the middle of the step that ends `now`, which is the one sent a link delay earlier. */
  private dutyAtMotors(now: Seconds, elapsed: Seconds): Wheels<Duty> {
    this.dutiesInFlight.push({ duty: this.motors.duty, until: now });
    while (this.dutiesInFlight[0].until < now - elapsed / 2 - this.model.linkDelay)
      this.dutiesInFlight.shift();
    return this.dutiesInFlight[0].duty;
  }

  private onCounts(report: CountReport): void {
    if (!this.model.ticksPerTurn) return;
    const { travel, fault } = this.motors.measure(report, this.clock.now());
    this.fault ??= fault;
    this.updateStatus();
    this.samples.next({
      kind: 'wheels',
      time: report.time,
      travel,
      duty: this.motors.duty,
      battery: this.board.battery,
    });
  }

  private checkBattery(now: Seconds): void {
    const { minimum = 0 } = this.model.battery;
    if ((this.board.battery ?? minimum) >= minimum) this.batteryGoodAt = now;
    else if (now - this.batteryGoodAt >= LOW_BATTERY_TIMEOUT) {
      this.fault ??= batteryLow(this.model);
    }
  }

  private disarm(): void {
    this.armed = false;
    this.command = undefined;
    this.motors.cut();
  }

  private updateStatus(): RobotStatus['phase'] {
    if (this.subscription.closed) return 'offline';
    this.latched ||= this.board.stopPressed;
    const status = this.currentStatus();
    // Whatever went wrong, nothing old is resumed afterwards.
    if (this.armed && status.phase !== 'armed') this.disarm();
    return publishStatus(this.status, status);
  }

  private currentStatus(): RobotStatus {
    const { outage } = this.board;
    const robot = `Robot "${this.model.id}"`;
    if (this.latched) return { phase: 'emergency', problem: inEmergencyStop(this.model) };
    if (this.fault) return { phase: 'faulted', problem: `${robot}: ${this.fault}` };
    if (outage) return { phase: outage.phase, problem: `${robot}: ${outage.problem}` };
    return { phase: this.armed ? 'armed' : 'disarmed' };
  }
}
