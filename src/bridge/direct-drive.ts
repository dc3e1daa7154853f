// Handling one robot outside any game, step by step.

import { lastValueFrom, take, takeWhile, tap } from 'rxjs';
import { type Clock, nowAndEvery, sleep } from '../core/clock.js';
import { HardwareError, Interrupted } from '../core/errors.js';
import type { Wheels } from '../core/kinematics.js';
import type { Robot, RobotStatus } from '../core/robot.js';
import type { Duty, MetresPerSecond, Seconds } from '../core/units.js';

const PERIOD: Seconds = 0.02;
const TTL: Seconds = 0.12;
/** How long a fault that may clear by itself is waited out. It covers a boot too, which takes Firmata 5 s. */
export const PATIENCE: Seconds = 10;
/** A fault that is back sooner than this has not cleared. */
const RECOVERED_AFTER: Seconds = 1;

/**
 * A robot that a procedure drives. A passing fault, such as a Wi-Fi stall, pauses a step until the robot is armed
 * again. A lasting one, an emergency stop or an interruption makes the step fail.
 */
export class DirectDrive {
  private paused: Seconds = 0;
  private lastPause = { began: -Infinity, ended: -Infinity };

  constructor(
    private readonly robot: Robot,
    readonly clock: Clock,
    private readonly signal?: AbortSignal,
  ) {}

  /** A time that stands still during pauses. */
  now(): Seconds {
    return this.clock.now() - this.paused;
  }

  arm(): Promise<void> {
    return this.armBy(this.clock.now() + PATIENCE);
  }

  /** Holds a duty for `duration`, or until `enough`. */
  power(duty: Wheels<Duty>, duration: Seconds, enough?: () => boolean): Promise<void> {
    return this.hold(() => this.robot.driveRaw(duty, TTL), duration, enough);
  }

  /** Holds the wheels' speeds for `duration`, or until `enough`. */
  drive(speeds: Wheels<MetresPerSecond>, duration: Seconds, enough?: () => boolean): Promise<void> {
    return this.hold(() => this.robot.drive(speeds, TTL), duration, enough);
  }

  coast(duration: Seconds): Promise<void> {
    return this.power({ left: 0, right: 0 }, duration);
  }

  private async hold(send: () => void, duration: Seconds, enough?: () => boolean): Promise<void> {
    const end = this.now() + duration - 1e-9;
    const goesOn = (): boolean => this.now() < end && !enough?.();
    while (goesOn()) {
      if (this.status().phase !== 'armed') await this.pause();
      await lastValueFrom(
        nowAndEvery(this.clock, PERIOD).pipe(
          takeWhile(() => goesOn() && this.status().phase === 'armed'),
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
    await this.armBy(began + PATIENCE);
    this.paused += clock.now() - now;
    this.lastPause = { began, ended: clock.now() };
  }

  private async armBy(deadline: Seconds): Promise<void> {
    for (let status = this.status(); status.phase !== 'armed'; status = this.status()) {
      const mayPass = status.phase === 'offline' || status.phase === 'disarmed';
      if (!mayPass || this.clock.now() > deadline) throw failureOf(status);
      this.robot.arm();
      await sleep(this.clock, 2.5 * PERIOD);
    }
  }

  private status(): RobotStatus {
    if (this.signal?.aborted) throw new Interrupted();
    let status: RobotStatus = { phase: 'offline' };
    this.robot.status$.pipe(take(1)).subscribe((present) => {
      status = present;
    });
    return status;
  }
}

function failureOf({ problem }: RobotStatus): HardwareError {
  return new HardwareError(problem ?? 'The robot is not armed. Check that no other program is driving it.');
}
