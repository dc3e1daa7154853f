import { type Pin, pinNumber } from '../../config/board-pins.js';
import type { BoardSpec, MotorDriver } from '../../config/board-schema.js';
import { motorPins, pulsesInputs, wakePin } from '../../config/motor-pins.js';
import { bySide, SIDES, type Wheels } from '../../core/kinematics.js';
import type { Metres, Volts } from '../../core/units.js';
import { five, type Io } from './libraries.js';
import { attachMotor, type SetDuty } from './motor.js';

const ANALOGUE_REFERENCE: Volts = 5;
/** johnny-five's name for each sensor, and how far its maker says that it sees. */
const SHARP = {
  gp2y0a41: { controller: 'GP2Y0A41SK0F', farthest: 0.3 },
  gp2y0a21: { controller: 'GP2Y0A21YK', farthest: 0.8 },
  gp2y0a02: { controller: 'GP2Y0A02YK0F', farthest: 1.5 },
};

export interface SensorListeners {
  battery(voltage: Volts): void;
  stopSwitch(pressed: boolean): void;
  range(sensor: number, range: Metres): void;
}

/** Checks the rig file's pins against the capabilities that the board reports. */
export function pinProblem(io: Io, spec: BoardSpec, driver: MotorDriver): string | undefined {
  const { OUTPUT, PWM, ANALOG, PULLUP } = io.MODES;
  const wanted: (readonly [Pin | undefined, number, string])[] = [
    ...SIDES.flatMap((side) => {
      const { pwm, forward, backward } = motorPins(driver, side);
      const inputs =
        pwm === undefined || pulsesInputs(spec) ? ([PWM, 'PWM'] as const) : ([OUTPUT, 'an output'] as const);
      return [[pwm, PWM, 'PWM'] as const, [forward, ...inputs] as const, [backward, ...inputs] as const];
    }),
    [wakePin(driver), OUTPUT, 'an output'],
    [spec.emergencyStop?.pin, PULLUP, 'a switch'],
    ...[spec.battery, ...spec.rangeSensors].map(
      (part) => [part && 'pin' in part ? part.pin : undefined, ANALOG, 'an analogue input'] as const,
    ),
  ];
  const unsupported = wanted.find(
    ([pin, mode]) => pin !== undefined && !io.pins[pinNumber(pin, spec.type)]?.supportedModes.includes(mode),
  );
  return (
    unsupported &&
    `its Firmata cannot use pin ${unsupported[0]} for ${unsupported[2]}. Check the board's type and pins in the rig file.`
  );
}

/** Sets up every part on a board that has just been reset, and gives its motors. */
export function attachParts(
  io: Io,
  spec: BoardSpec,
  driver: MotorDriver,
  listeners: SensorListeners,
): Wheels<SetDuty> {
  const board = new five.Board({ io, repl: false, debug: false, sigint: false });
  const motors = bySide((side) =>
    attachMotor(board, io, spec.type, motorPins(driver, side), pulsesInputs(spec)),
  );
  const wake = wakePin(driver);
  if (wake !== undefined) {
    io.pinMode(pinNumber(wake, spec.type), io.MODES.OUTPUT);
    io.digitalWrite(pinNumber(wake, spec.type), 1);
  }
  const { battery, emergencyStop } = spec;
  if (battery) {
    const voltsPerStep = (ANALOGUE_REFERENCE * battery.divider) / (io.RESOLUTION.ADC + 1);
    io.analogRead(channelOf(battery.pin, spec), (value) => listeners.battery(value * voltsPerStep));
  }
  if (emergencyStop) {
    const pressed = Number(emergencyStop.switch === 'normally-closed');
    io.pinMode(pinNumber(emergencyStop.pin, spec.type), io.MODES.PULLUP);
    io.digitalRead(pinNumber(emergencyStop.pin, spec.type), (level) =>
      listeners.stopSwitch(level === pressed),
    );
  }
  for (const [index, sensor] of spec.rangeSensors.entries()) {
    if (sensor.type === 'hc-sr04') continue;
    const { controller, farthest } = SHARP[sensor.type];
    const channel = channelOf(sensor.pin, spec);
    const proximity = withoutIntervals(() => new five.Proximity({ board, controller, pin: `A${channel}` }));
    io.on(`analog-read-${channel}`, () => {
      const range = proximity.cm / 100;
      listeners.range(index, range > 0 && range <= farthest ? range : 0);
    });
  }
  return motors;
}

function channelOf(pin: Pin, { type }: BoardSpec): number {
  return pinNumber(pin, type) - pinNumber('A0', type);
}

/** A `Proximity` starts an interval timer that cannot be cleared, and that would keep the process alive. */
function withoutIntervals<T>(make: () => T): T {
  const real = globalThis.setInterval;
  Reflect.set(globalThis, 'setInterval', () => undefined);
  try {
    return make();
  } finally {
    globalThis.setInterval = real;
  }
}
