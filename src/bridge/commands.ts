// A controller's commands: their validation, their conversion to twists, and the command timeout.
import { inspect } from 'node:util';
import { map, type OperatorFunction, switchMap, takeWhile, throttle } from 'rxjs';
import { after, nowAndEvery } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import { clamp } from '../core/geometry.js';
import type { Twist } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import type { ControlContext } from './state-predictor.js';

/**
 * A command is repeated for this long, and its last copy lives 120 ms more. Together they keep within the 250 ms
 * stopping bound.
 */
const COMMAND_TIMEOUT: Seconds = 0.11;
/** Commands that come faster than this are throttled, and the newest is sent. */
const MIN_PERIOD: Seconds = 0.01;
/** As in the maze's rules: in one tick a wheel rolls a tenth of its motor value, in units, and the wheels are 10 units apart. */
const MOTOR_VALUE = { perUnit: 10, track: 10 };

export interface MotorValues {
  readonly left_motor: number;
  readonly right_motor: number;
}

/** Metres a second forward and radians a second to the left, or the maze's motor values. */
export type DriveCommand = Twist | MotorValues;

export function toTwist({
  scale,
  tick,
}: {
  readonly scale: Metres;
  readonly tick: Seconds;
}): OperatorFunction<DriveCommand, Twist> {
  return map((command) => {
    if (hasNumbers(command, ['forward', 'turn']))
      return { forward: bounded(command.forward), turn: bounded(command.turn) };
    if (!hasNumbers(command, ['left_motor', 'right_motor']))
      throw invalidValue(command, 'command', '{ forward, turn } or { left_motor, right_motor }');
    const [left, right] = [command.left_motor, command.right_motor].map(
      (value) => bounded(value) / MOTOR_VALUE.perUnit / tick,
    );
    return { forward: ((left + right) / 2) * scale, turn: (right - left) / MOTOR_VALUE.track };
  });
}

/** Repeats each twist at the control rate, so that it is checked against each new estimate, until it times out. */
export function holdUntilTimeout({ clock, period }: ControlContext): OperatorFunction<Twist, Twist> {
  return (twist$) =>
    twist$.pipe(
      throttle(() => after(clock, MIN_PERIOD), { trailing: true }),
      switchMap((twist) => {
        const receivedAt = clock.now();
        return nowAndEvery(clock, period).pipe(
          takeWhile((now) => now - receivedAt < COMMAND_TIMEOUT),
          map(() => twist),
        );
      }),
    );
}

export function hasNumbers<Key extends string>(
  value: unknown,
  keys: readonly Key[],
): value is Record<Key, number> {
  return keys.every((key) => Number.isFinite(Object(value)[key]));
}

/** The error for a command or pose that does not have the expected `shape`. */
export function invalidValue(value: unknown, what: string, shape: string): InputError {
  const shown = inspect(value, { depth: 1, breakLength: Infinity, maxArrayLength: 4, maxStringLength: 40 });
  return new InputError(
    `${shown.slice(0, 200)} is not a ${what}, so the robot was stopped. Give ${shape}, with finite numbers.`,
  );
}

/** Clamps to a value that is far past any speed limit, but cannot overflow on the way to the limiter. */
function bounded(value: number): number {
  return clamp(value, -1e100, 1e100);
}
