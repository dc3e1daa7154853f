import type { Observable } from 'rxjs';
import type { Pose } from './geometry.js';
import type { Wheels } from './kinematics.js';
import type { Duty, Metres, MetresPerSecond, Radians, Seconds, Volts } from './units.js';

/** One report from a robot's board. */
export interface WheelSample {
  readonly kind: 'wheels';
  /** When it was measured, on the host's clock. Never decreases. */
  readonly time: Seconds;
  /** Each wheel's signed travel so far. It never jumps, whatever wraps or reboots. Absent with no encoders. */
  readonly travel?: Wheels<Metres>;
  readonly duty: Wheels<Duty>;
  readonly battery?: Volts;
  /** By how much the link's round trip now exceeds the model's, where the driver measures that. */
  readonly extraDelay?: Seconds;
}

/** Consecutive, evenly spaced readings of a lidar. */
export interface ScanSample {
  readonly kind: 'scan';
  /** When the first reading was taken, on the host's clock. */
  readonly time: Seconds;
  readonly timeStep: Seconds;
  /** The first reading's direction, anticlockwise from the sensor's front. */
  readonly angle: Radians;
  /** Negative for a sensor that turns clockwise. */
  readonly angleStep: Radians;
  /** Zero where nothing came back. */
  readonly ranges: ArrayLike<Metres>;
}

/** One reading of a fixed range sensor. */
export interface RangeSample {
  readonly kind: 'range';
  /** When it was measured, on the host's clock. */
  readonly time: Seconds;
  /** The sensor's index in the robot's list of range sensors. */
  readonly sensor: number;
  /** From the sensor's face. Zero where nothing came back. */
  readonly range: Metres;
}

/** Where an overhead tracker saw the robot. */
export interface PoseSample {
  readonly kind: 'pose';
  /** When the picture was taken, on the host's clock. */
  readonly time: Seconds;
  /** The pose of the point between the wheels, on the arena's map. */
  readonly pose: Pose;
  /** Standard deviations. */
  readonly noise: { readonly position: Metres; readonly heading: Radians };
  /** Set when a camera's picture is identical to the previous one. */
  readonly repeated?: boolean;
}

export type Sample = WheelSample | ScanSample | RangeSample | PoseSample;

/**
 * - `offline`: silent, or not yet configured. It may come back by itself.
 * - `disarmed`: alive and ready to be armed.
 * - `armed`: obeys `drive`.
 * - `faulted`: stopped by something that a person must fix (a stalled wheel, the wrong firmware).
 * - `emergency`: latched until a person clears it.
 */
export type RobotPhase = 'offline' | 'disarmed' | 'armed' | 'faulted' | 'emergency';

export interface RobotStatus {
  readonly phase: RobotPhase;
  /** The cause and the fix, for a person; present when offline, faulted or in an emergency stop. */
  readonly problem?: string;
  /** Whether a board that is only booting or reconnecting also shows this problem, for a moment. */
  readonly mayPass?: boolean;
}

/** A robot as its driver presents it. Nothing is queued and no motion is ever repeated by a driver. */
export interface Robot {
  readonly samples$: Observable<Sample>;
  /** Starts with the present status, then emits changes. */
  readonly status$: Observable<RobotStatus>;
  /** Asks a disarmed robot to arm. The request may be lost: watch `status$` and ask again. */
  arm(): void;
  /** Sets the wheels' ground speeds for at most `ttl`. */
  drive(speeds: Wheels<MetresPerSecond>, ttl: Seconds): void;
  /** Sets the motors' duty directly for at most `ttl`. */
  driveRaw(duty: Wheels<Duty>, ttl: Seconds): void;
  /** Cuts the motors and disarms. */
  stop(): void;
  emergencyStop(): void;
  /** Call it only at a person's request. It leaves the robot disarmed. */
  clearEmergencyStop(): void;
  /** Stops the robot and releases the link, which its owner closes. */
  close(): void;
}

/** Whether either motor had any duty. */
export function isDriven({ duty }: Pick<WheelSample, 'duty'>): boolean {
  return duty.left !== 0 || duty.right !== 0;
}
