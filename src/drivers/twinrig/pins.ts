import { INFRARED_CURVES, type Pin, pinNumber } from '../../config/board-pins.js';
import type { BoardSpec, RangePins } from '../../config/board-schema.js';
import { motorPins, pulsesInputs, wakePin } from '../../config/motor-pins.js';
import { type BOARDS, NO_PIN } from '../../protocol/messages.js';
import type { Command } from './command.js';

export type BoardKind = (typeof BOARDS)[number];

function numbering({ type }: BoardSpec): (pin: Pin | undefined) => number {
  return (pin) => (pin === undefined ? NO_PIN : pinNumber(pin, type));
}

/** The pin configuration, for a board that takes its pins from the host. */
export function pinConfigurationOf(board: BoardSpec): Command[] {
  const { motorDriver, encoders, battery, emergencyStop } = board;
  const onWire = numbering(board);
  const left = motorDriver && motorPins(motorDriver, 'left');
  const right = motorDriver && motorPins(motorDriver, 'right');
  const pins: Command = {
    kind: 'pins',
    leftPwm: onWire(left?.pwm),
    leftForward: onWire(left?.forward),
    leftBackward: onWire(left?.backward),
    rightPwm: onWire(right?.pwm),
    rightForward: onWire(right?.forward),
    rightBackward: onWire(right?.backward),
    wake: onWire(motorDriver && wakePin(motorDriver)),
    leftA: onWire(encoders?.left.a),
    leftB: onWire(encoders?.left.b),
    rightA: onWire(encoders?.right.a),
    rightB: onWire(encoders?.right.b),
    battery: onWire(battery?.pin),
    batteryDivider: Math.round((battery?.divider ?? 0) * 1000),
    stop: onWire(emergencyStop?.pin),
    stopLevel: Number(emergencyStop?.switch === 'normally-closed'),
    pulseInputs: Number(pulsesInputs(board)),
  };
  return [pins, ...board.rangeSensors.map((sensor, index) => rangeSensor(board, sensor, index))];
}

function rangeSensor(board: BoardSpec, pins: RangePins, sensor: number): Command {
  const onWire = numbering(board);
  const kind = 'rangeSensor';
  if (pins.type === 'hc-sr04') {
    return { kind, sensor, trigger: onWire(pins.trigger), input: onWire(pins.echo), scale: 0, offset: 0 };
  }
  const curve = INFRARED_CURVES[pins.type];
  const [scale, offset] = [curve.scale * 1e6, curve.offset * 1000].map(Math.round);
  return { kind, sensor, trigger: NO_PIN, input: onWire(pins.pin), scale, offset };
}
