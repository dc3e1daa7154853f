import { SIDES } from '../core/kinematics.js';
import type { Volts } from '../core/units.js';
import type { Problem } from '../files/checked-file.js';
import type { KeyPath } from '../files/yaml-document.js';
import {
  ESP32_LIDAR_PINS,
  HAZARDS,
  PINS,
  type Pin,
  type PinRole,
  type PinUse,
  pinNumber,
} from './board-pins.js';
import type { BoardSpec, MotorDriver } from './board-schema.js';
import { isPluginFirmware } from './firmwares.js';
import { motorPins } from './motor-pins.js';
import type { RobotEntry } from './rig-schema.js';

interface UsedPin {
  /** The key path, relative to `board`. */
  readonly at: KeyPath;
  readonly pin: Pin;
  readonly use: PinUse;
  readonly role?: PinRole;
}

const USE_NAMES = {
  output: 'an output',
  pwm: 'PWM',
  input: 'a digital input',
  interrupt: 'an encoder or an echo, which needs a digital input with an interrupt',
  analogue: 'an analogue input',
};
/** A fully charged battery's voltage, as a multiple of its nominal voltage. */
const FULL_CHARGE_RATIO = 1.15;

/** Checks a board's pins, and that the board matches the rest of its robot. `at` is the robot's key path. */
export function boardProblems(robot: RobotEntry, at: KeyPath): Problem[] {
  const { board, twin } = robot;
  const problems: Problem[] = board ? [...pinProblems(board), ...partProblems(robot, board)] : [];
  const placed = problems.map((problem) => ({ ...problem, at: [...at, 'board', ...problem.at] }));
  if (twin?.emulator && (board === undefined || board.type === 'esp32')) {
    const message =
      'Only an Uno, a Nano or a Mega can be emulated. Give this robot such a "board", or remove this.';
    placed.push({ at: [...at, 'twin', 'emulator'], message });
  }
  return placed;
}

function* pinProblems(board: BoardSpec): Generator<Problem> {
  const used = [...usedPins(board)];
  const same = (one: Pin, other: Pin): boolean =>
    board.type === 'esp32' ? one === other : pinNumber(one, board.type) === pinNumber(other, board.type);
  for (const [index, { at, pin, use, role }] of used.entries()) {
    const hazardOf = (candidate: Pin): string | undefined =>
      HAZARDS[board.type].find((hazard) => hazard.role === role && hazard.pins.includes(candidate))?.cause;
    const capable = PINS[board.type][use];
    const safe = capable.filter((candidate) => !hazardOf(candidate));
    const free = safe.filter((candidate) => !used.some((other) => same(other.pin, candidate)));
    const fix = free.length > 0 ? `Use one of ${free.join(', ')}.` : `Free one of ${safe.join(', ')}.`;
    const earlier = used.slice(0, index).find((other) => same(other.pin, pin));
    if (!capable.some((candidate) => same(candidate, pin))) {
      const serial = board.type !== 'esp32' && pinNumber(pin, board.type) <= 1;
      const cause = serial ? 'carries the link to the host' : `cannot be used for ${USE_NAMES[use]}`;
      yield { at, message: `Pin ${pin} of the ${board.type} ${cause}. ${fix}` };
    } else if (earlier) {
      yield { at, message: `Pin ${pin} is already used for ${earlier.at.join('.')}. ${fix}` };
    } else if (hazardOf(pin)) {
      yield { at, message: `Pin ${pin} of the ${board.type} ${hazardOf(pin)}. ${fix}` };
    }
  }
}

function* usedPins(board: BoardSpec): Generator<UsedPin> {
  if (board.motorDriver) yield* driverPins(board.motorDriver);
  for (const side of SIDES) {
    for (const [channel, pin] of Object.entries(board.encoders?.[side] ?? {})) {
      yield { at: ['encoders', side, channel], pin, use: 'interrupt' };
    }
  }
  if (board.battery) yield { at: ['battery', 'pin'], pin: board.battery.pin, use: 'analogue' };
  if (board.emergencyStop)
    yield { at: ['emergencyStop', 'pin'], pin: board.emergencyStop.pin, use: 'input', role: 'stop' };
  for (const [line, use] of [
    ['rx', 'input'],
    ['tx', 'output'],
  ] as const) {
    const pin = board.type === 'esp32' ? board.lidar?.[line] : undefined;
    if (pin !== undefined && pin !== ESP32_LIDAR_PINS[line]) yield { at: ['lidar', line], pin, use };
  }
  for (const [index, sensor] of board.rangeSensors.entries()) {
    if (sensor.type === 'hc-sr04') {
      yield { at: ['rangeSensors', index, 'trigger'], pin: sensor.trigger, use: 'output' };
      yield { at: ['rangeSensors', index, 'echo'], pin: sensor.echo, use: 'interrupt' };
    } else yield { at: ['rangeSensors', index, 'pin'], pin: sensor.pin, use: 'analogue' };
  }
}

function* driverPins(driver: MotorDriver): Generator<UsedPin> {
  const { type: _, left: _left, right: _right, ...shared } = driver;
  for (const side of SIDES) {
    const pwmOnInputs = motorPins(driver, side).pwm === undefined;
    for (const [name, pin] of Object.entries<Pin>(driver[side])) {
      const use = pwmOnInputs || name === 'pwm' || name === 'enable' ? 'pwm' : 'output';
      // A motor stands still at either level of `dir`, and motor shields have it fixed on pin 13.
      yield { at: ['motorDriver', side, name], pin, use, role: name === 'dir' ? undefined : 'drive' };
    }
  }
  for (const [name, pin] of Object.entries<Pin>(shared))
    yield { at: ['motorDriver', name], pin, use: 'output' };
}

function* partProblems(robot: RobotEntry, board: BoardSpec): Generator<Problem> {
  if (board.lidar && board.type !== 'esp32')
    yield {
      at: ['lidar'],
      message: "Only an ESP32 relays a lidar. Remove this, and give the robot's lidar a port of its own.",
    };
  // These firmwares have their pins compiled in.
  if (board.firmware === 'ros-arduino-bridge' || isPluginFirmware(board)) return;
  if (board.motorDriver === undefined) {
    const example = 'motorDriver: { type: l298n, left: { enable: 9, in1: 7, in2: 8 }, right: … }';
    yield { at: [], message: `The board needs its motors' pins. Add "${example}".` };
  }
  if (board.encoders && !robot.encoders) {
    const message =
      'The board has encoder pins, but the encoders\' resolution is missing. Give the robot "encoders: { ticksPerTurn: … }".';
    yield { at: ['encoders'], message };
  }
  if (robot.encoders && !board.encoders && board.firmware === 'twinrig') {
    const example = 'encoders: { left: { a: 2, b: 4 }, right: { a: 3, b: 5 } }';
    yield { at: [], message: `The robot has encoders, so the board needs their pins. Add "${example}".` };
  }
  if (board.encoders && (board.encoders.left.b === undefined) !== (board.encoders.right.b === undefined)) {
    yield {
      at: ['encoders'],
      message: 'Only one encoder has a channel B. Give "b" for both, or for neither.',
    };
  }
  const channels = robot.encoders?.channels;
  if (board.encoders && channels && channels !== (board.encoders.left.b === undefined ? 1 : 2)) {
    const message = `The robot's encoders have "channels: ${channels}". ${channels === 1 ? 'Remove' : 'Give'} the pins "b", or correct that.`;
    yield { at: ['encoders'], message };
  }
  yield* rangeSensorPinProblems(robot, board);
  const fullScale: Volts = board.type === 'esp32' ? 3.1 : 5;
  const charged = (robot.battery?.voltage ?? 0) * FULL_CHARGE_RATIO;
  if (board.battery && charged / board.battery.divider > fullScale) {
    const minDivider = Math.ceil((10 * charged) / fullScale) / 10;
    yield {
      at: ['battery', 'divider'],
      message: `A charged battery would put more than ${fullScale} V on this pin. Build a divider of ${minDivider} or more.`,
    };
  }
}

function* rangeSensorPinProblems({ rangeSensors = [] }: RobotEntry, board: BoardSpec): Generator<Problem> {
  if (rangeSensors.length !== board.rangeSensors.length) {
    const example = '{ type: hc-sr04, trigger: A1, echo: A2 } or { type: gp2y0a21, pin: A3 }';
    const message = `The robot has ${rangeSensors.length} rangeSensors, and the board has pins for ${board.rangeSensors.length}. List each in both, in the same order; the board's are like ${example}.`;
    yield { at: board.rangeSensors.length > 0 ? ['rangeSensors'] : [], message };
    return;
  }
  for (const [index, { type }] of board.rangeSensors.entries()) {
    const { kind } = rangeSensors[index];
    if ((type === 'hc-sr04') !== (kind === 'ultrasonic')) {
      const message = `In this place the robot's rangeSensors have an ${kind} one. Put both lists in the same order.`;
      yield { at: ['rangeSensors', index, 'type'], message };
    }
  }
}
