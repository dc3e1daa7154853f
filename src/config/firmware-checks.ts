import type { Seconds } from '../core/units.js';
import type { Problem } from '../files/checked-file.js';
import type { KeyPath } from '../files/yaml-document.js';
import type { Driver } from '../plugins/driver.js';
import type { BoardSpec, Wiring } from './board-schema.js';
import { type Ability, inability, isPluginFirmware } from './firmwares.js';
import type { RobotEntry } from './rig-schema.js';

/** The keys of `board` that apply to only one firmware. */
const FIRMWARE_OF_KEY = {
  acceptNoWatchdog: 'firmata',
  image: 'firmata',
  rawPwm: 'ros-arduino-bridge',
} as const;
const BUNDLED_ONLY = [
  'image',
  'rawPwm',
  'motorDriver',
  'encoders',
  'battery',
  'emergencyStop',
  'rangeSensors',
] as const;
/** ros_arduino_bridge's timeout. A watchdog that waits longer is treated as none. */
const MAX_WATCHDOG_TIMEOUT: Seconds = 2;

/** Checks that a bundled firmware can do all that a robot's entry needs. `at` is the robot's key path. */
export function firmwareProblems(robot: RobotEntry, at: KeyPath): Problem[] {
  const { board } = robot;
  if (!board || isPluginFirmware(board)) return [];
  const unmet = [...requiredAbilities(robot, board)].flatMap(([ability, ...keys]) => {
    const message = inability(board, ability);
    return message ? [{ at: keys, message }] : [];
  });
  return [...optionProblems(robot, board), ...unmet].map((problem) => ({
    ...problem,
    at: [...at, ...problem.at],
  }));
}

function* requiredAbilities(robot: RobotEntry, board: BoardSpec): Generator<[Ability, ...KeyPath]> {
  const linkType: string = robot.link.type;
  if (linkType === 'mqtt') yield ['expiry', 'link'];
  if (robot.encoders) yield ['encoders', 'encoders'];
  if (board.battery) yield ['analogueInputs', 'board', 'battery'];
  if (board.emergencyStop) yield ['stopSwitch', 'board', 'emergencyStop'];
  for (const [index, { type }] of board.rangeSensors.entries())
    yield [type === 'hc-sr04' ? 'ultrasonic' : 'analogueInputs', 'board', 'rangeSensors', index];
}

function* optionProblems(robot: RobotEntry, board: BoardSpec): Generator<Problem> {
  const { twin } = robot;
  for (const [key, firmware] of Object.entries(FIRMWARE_OF_KEY)) {
    if (key in board && board.firmware !== firmware)
      yield { at: ['board', key], message: `This applies only to "firmware: ${firmware}". Remove it.` };
  }
  if (board.firmware === 'firmata') {
    if (!board.acceptNoWatchdog) yield noWatchdog('Firmata has NO WATCHDOG');
    if (board.type === 'esp32') {
      yield {
        at: ['board', 'type'],
        message: 'Firmata is driven only on the pins of an Uno, a Nano or a Mega.',
      };
    }
    if (twin?.emulator && board.image === undefined) {
      const message = 'No Firmata image comes with twinrig. Give the board "image: StandardFirmata.hex".';
      yield { at: ['twin', 'emulator'], message };
    }
  }
  if (board.firmware !== 'ros-arduino-bridge') return;
  if (twin?.emulator) {
    yield {
      at: ['twin', 'emulator'],
      message: 'This sketch can be simulated, but not run in the emulator. Remove this.',
    };
  }
  if (!board.rawPwm)
    yield* speedLoopProblems(robot, ', or add "rawPwm: true" to the board if the sketch has the "o" command');
}

/** Checks a robot's entry against its plug-in's driver. The key paths are relative to the robot. */
export function* pluginBoardProblems(
  robot: RobotEntry,
  board: BoardSpec,
  driver: Driver,
): Generator<Problem> {
  const { name, watchdog, speedLoop } = driver;
  if (!board.acceptNoWatchdog && !robot.twin) {
    if (watchdog === false) yield noWatchdog(`The ${name} firmware has NO WATCHDOG`);
    else if (watchdog > MAX_WATCHDOG_TIMEOUT)
      yield noWatchdog(`The ${name} firmware's watchdog waits ${watchdog} s`);
  }
  const pins = { ...board, rangeSensors: board.rangeSensors[0] };
  for (const key of BUNDLED_ONLY.filter((key) => pins[key] !== undefined))
    yield {
      at: ['board', key],
      message: `A plug-in's driver is told only the board's "options". Remove this.`,
    };
  if (robot.twin?.emulator)
    yield { at: ['twin', 'emulator'], message: "A plug-in's firmware has no emulator. Remove this." };
  if (speedLoop) yield* speedLoopProblems(robot, '');
}

function noWatchdog(cause: string): Problem {
  const message =
    `${cause}: if this computer crashes or the cable comes out, THE MOTORS KEEP RUNNING. ` +
    `Use twinrig's own firmware, or keep the power switch in reach and add "acceptNoWatchdog: true".`;
  return { at: ['board', 'firmware'], message };
}

function* speedLoopProblems({ encoders, wiring }: RobotEntry, otherFix: string): Generator<Problem> {
  if (!encoders) {
    const message = `The sketch's speed loop needs encoders. Give the robot "encoders: { ticksPerTurn: … }".`;
    yield { at: ['board', 'firmware'], message };
  }
  if (wiring && !motorsMatchEncoders(wiring)) {
    const message =
      "The sketch's speed loop would run away, since a motor and its encoder disagree. " +
      `Fix the wires themselves${otherFix}.`;
    yield { at: ['wiring'], message };
  }
}

/**
 * Whether each motor is still paired with its own encoder, with the same sign, so that the board's speed loop is
 * stable.
 */
function motorsMatchEncoders(wiring: Wiring): boolean {
  return (
    wiring.swapMotors === wiring.swapEncoders &&
    wiring.reverseLeftMotor === wiring.reverseLeftEncoder &&
    wiring.reverseRightMotor === wiring.reverseRightEncoder
  );
}
