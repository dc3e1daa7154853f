// Drives one robot outside the control pipeline, for procedures such as calibration and the wiring check.

import { lastValueFrom, takeWhile, tap } from 'rxjs';
import { type Clock, nowAndEvery, sleep } from '../core/clock.js';
import { HardwareError, Interrupted } from '../core/errors.js';
import type { Wheels } from '../core/kinematics.js';
import type { Robot, RobotStatus } from '../core/robot.js';
import type { Duty, MetresPerSecond, Seconds } from '../core/units.js';
import { statusOf } from './handshakes.js';
import { COMMAND_TTL } from './state-predictor.js';
import { RECOVERY_TIMEOUT } from './supervisor.js';

const PERIOD: Seconds = 0.02;
/** A fault that recurs sooner than this counts as the same fault. */
const RECOVERED_AFTER: Seconds = 1;

/**
 * A robot that a procedure drives step by step. A transient fault, such as a Wi-Fi stall, pauses a step until the
 * robot is armed again. A lasting fault, an emergency stop or an interruption makes the step fail.
 */
export class DirectDrive {
  private paused: Seconds = 0;
  private lastPause = { began: -Infinity, ended: -Infinity };

  constructor(
    private readonly robot: Robot,
    readonly clock: Clock,
    private readonly signal?: AbortSignal,
  ) {}

  /** The clock's time, less the time spent in pauses. */
  now(): Seconds {
    return this.clock.now() - this.paused;
  }

  arm(): Promise<void> {
    return this.armBy(this.clock.now() + RECOVERY_TIMEOUT);
  }

  /** Holds a duty for `duration`, or until `isDone`. */
  power(duty: Wheels<Duty>, duration: Seconds, isDone?: () => boolean): Promise<void> {
    return this.hold(() => this.robot.driveRaw(duty, COMMAND_TTL), duration, isDone);
  }

  /** Holds the wheels' speeds for `duration`, or until `isDone`. */
  drive(speeds: Wheels<MetresPerSecond>, duration: Seconds, isDone?: () => boolean): Promise<void> {
    return this.hold(() => this.robot.drive(speeds, COMMAND_TTL), duration, isDone);
  }

  coast(duration: Seconds): Promise<void> {
    return this.power({ left: 0, right: 0 }, duration);
  }

  private async hold(send: () => void, duration: Seconds, isDone?: () => boolean): Promise<void> {
    const end = this.now() + duration - 1e-9;
    const shouldContinue = (): boolean => this.now() < end && !isDone?.();
    while (shouldContinue()) {
      if (this.status().phase !== 'armed') await this.pause();
      await lastValueFrom(
        nowAndEvery(this.clock, PERIOD).pipe(
          takeWhile(() => shouldContinue() && this.status().phase === 'armed'),
          tap(send),
        ),
        { defaultValue: undefined },
      );
    }
  }

  private async pause(): Promise<void> {
    const { clock, lastPause } = this;
    const now = clock.now();
    const began = now - lastPause.ended < RECOVERED_AFTER ? lastPause.began : now;
    await this.armBy(began + RECOVERY_TIMEOUT);
    this.paused += clock.now() - now;
    this.lastPause = { began, ended: clock.now() };
  }

  private async armBy(deadline: Seconds): Promise<void> {
    for (let status = this.status(); status.phase !== 'armed'; status = this.status()) {
      const isTransient = status.phase === 'offline' || status.phase === 'disarmed';
      if (!isTransient || this.clock.now() > deadline) throw failureOf(status);
      this.robot.arm();
      await sleep(this.clock, 2.5 * PERIOD);
    }
  }

  private status(): RobotStatus {
    if (this.signal?.aborted) throw new Interrupted();
    return statusOf(this.robot);
  }
}

function failureOf({ problem }: RobotStatus): HardwareError {
  return new HardwareError(problem ?? 'The robot is not armed. Check that no other program is driving it.');
}
