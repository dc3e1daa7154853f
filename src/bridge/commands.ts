// What a controller may ask of a robot, and for how long that holds.
import { inspect } from 'node:util';
import { map, type OperatorFunction, switchMap, takeWhile, throttle } from 'rxjs';
import { after, nowAndEvery } from '../core/clock.js';
import { InputError } from '../core/errors.js';
import { clamp } from '../core/geometry.js';
import type { Twist } from '../core/kinematics.js';
import type { Metres, Seconds } from '../core/units.js';
import type { ControlContext } from './state-predictor.js';

/** A command is repeated for this long, and its last copy lasts 120 ms more: within the 250 ms bound on stopping. */
const COMMAND_TIMEOUT: Seconds = 0.11;
/** Of commands that come faster than this, the newest is sent. */
const SHORTEST_PERIOD: Seconds = 0.01;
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
      return { forward: sane(command.forward), turn: sane(command.turn) };
    if (!hasNumbers(command, ['left_motor', 'right_motor']))
      throw refusal(command, 'command', '{ forward, turn } or { left_motor, right_motor }');
    const [left, right] = [command.left_motor, command.right_motor].map(
      (value) => sane(value) / MOTOR_VALUE.perUnit / tick,
    );
    return { forward: ((left + right) / 2) * scale, turn: (right - left) / MOTOR_VALUE.track };
  });
}

/** Repeats each twist at the control rate, so that it is checked against each new estimate, until it times out. */
export function holdUntilTimeout({ clock, period }: ControlContext): OperatorFunction<Twist, Twist> {
  return (twist$) =>
    twist$.pipe(
      throttle(() => after(clock, SHORTEST_PERIOD), { trailing: true }),
      switchMap((twist) => {
        const given = clock.now();
        return nowAndEvery(clock, period).pipe(
          takeWhile((now) => now - given < COMMAND_TIMEOUT),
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

export function refusal(value: unknown, what: string, shape: string): InputError {
  const shown = inspect(value, { depth: 1, breakLength: Infinity, maxArrayLength: 4, maxStringLength: 40 });
  return new InputError(
    `${shown.slice(0, 200)} is no ${what}, so the robot was stopped. Give ${shape}, with finite numbers.`,
  );
}

/** Still far past any limit, but too small to overflow on the way to the limiter. */
function sane(value: number): number {
  return clamp(value, -1e100, 1e100);
}
