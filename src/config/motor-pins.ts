import { SIDES, type Side } from '../core/kinematics.js';
import { PINS, type Pin } from './board-pins.js';
import type { BoardSpec, MotorDriver } from './board-schema.js';

/**
 * One motor, whatever its chip. With `pwm`, `forward` and `backward` are levels that set the direction; without,
 * they carry the duty.
 */
export interface MotorPins {
  readonly pwm?: Pin;
  readonly forward: Pin;
  readonly backward?: Pin;
}

export function motorPins(driver: MotorDriver, side: Side): MotorPins {
  const pins = driver[side];
  if ('dir' in pins) return { pwm: pins.pwm, forward: pins.dir };
  const pwm = 'pwm' in pins ? pins.pwm : 'enable' in pins ? pins.enable : undefined;
  return { pwm, forward: pins.in1, backward: pins.in2 };
}

/**
 * Whether PWM is applied to the H-bridge's direction inputs. An L298N coasts between pulses on its enable pins (fast
 * decay) and brakes between pulses on its inputs (slow decay), so the inputs are used if all four have PWM.
 */
export function pulsesInputs({ type, motorDriver }: BoardSpec): boolean {
  if (motorDriver?.type !== 'l298n') return motorDriver?.type === 'drv8833';
  const inputs = SIDES.flatMap((side) => [motorDriver[side].in1, motorDriver[side].in2]);
  return inputs.every((pin) => PINS[type].pwm.includes(pin));
}

/** The pin that must be high for the chip to drive at all. */
export function wakePin(driver: MotorDriver): Pin | undefined {
  return 'standby' in driver ? driver.standby : 'sleep' in driver ? driver.sleep : undefined;
}
