import { type BoardType, pinNumber } from '../../config/board-pins.js';
import type { MotorPins } from '../../config/motor-pins.js';
import type { Duty } from '../../core/units.js';
import { five, type Io, type Motor } from './libraries.js';

const FULL_PWM = 255;
/** By default johnny-five rounds a speed under 30 to 0, which would hide the dead band from the duty curve. */
const threshold = 0;

/** Sets a motor's duty. Nothing is sent for a PWM value that the board already has, unless `resend` is set. */
export type SetDuty = (duty: Duty, resend: boolean) => void;

export function attachMotor(
  board: object,
  io: Io,
  type: BoardType,
  pins: MotorPins,
  pulseInputs: boolean,
): SetDuty {
  const forward = pinNumber(pins.forward, type);
  const backward = pins.backward === undefined ? undefined : pinNumber(pins.backward, type);
  const write =
    pins.pwm === undefined || pulseInputs
      ? onBothInputs(
          board,
          [forward, backward ?? forward],
          pins.pwm === undefined ? undefined : pinNumber(pins.pwm, type),
        )
      : withDirectionPins(board, io, pinNumber(pins.pwm, type), forward, backward);
  let sent: number | undefined;
  return (duty, resend) => {
    const pwm = Math.round(duty * FULL_PWM);
    if (pwm !== sent || resend) write(pwm, resend);
    sent = pwm;
  };
}

/**
 * Slow decay: one input stays high and the other is low for the duty, so the H-bridge brakes between pulses. At zero
 * duty both are low. Both high would brake a DRV8833, but Firmata has no checksum, and one lost write would then mean
 * full duty.
 */
function onBothInputs(
  board: object,
  pins: readonly number[],
  enablePin: number | undefined,
): (pwm: number, resend: boolean) => void {
  const output = (pwm: number): Motor =>
    new five.Motor({ board, device: 'NONDIRECTIONAL', pins: { pwm }, threshold });
  const [forward, backward] = pins.map(output);
  const enable = enablePin === undefined ? undefined : output(enablePin);
  let enabled = false;
  return (pwm, resend) => {
    const [held, pulsed] = pwm < 0 ? [backward, forward] : [forward, backward];
    pulsed.speed(pwm === 0 ? 0 : FULL_PWM - Math.abs(pwm));
    held.speed(pwm === 0 ? 0 : FULL_PWM);
    if (resend || !enabled) enable?.speed(FULL_PWM);
    enabled = true;
  };
}

function withDirectionPins(
  board: object,
  io: Io,
  speedPin: number,
  dir: number,
  cdir: number | undefined,
): (pwm: number, resend: boolean) => void {
  const levels = cdir === undefined ? { dir } : { dir, cdir };
  const device = cdir === undefined ? 'DIRECTIONAL' : 'CDIR';
  const motor = new five.Motor({ board, device, pins: { pwm: speedPin, ...levels }, threshold });
  let direction = 1;
  return (pwm, resend) => {
    // `forward` and `reverse` stop the motor first, so they are kept for a change of direction.
    if (pwm * direction >= 0) motor.speed(Math.abs(pwm));
    else if (pwm > 0) motor.forward(pwm);
    else motor.reverse(-pwm);
    direction = Math.sign(pwm) || direction;
    if (resend) for (const pin of Object.values(levels)) io.digitalWrite(pin, io.pins[pin].value);
  };
}
