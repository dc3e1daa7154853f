import { InputError } from '../core/errors.js';
import type { BoardSpec } from './board-schema.js';
import type { RobotModel } from './model.js';

/**
 * What a firmware may support. `duty` is setting PWM directly, and `expiry` is refusing a command that arrives late.
 */
export type Ability = 'duty' | 'encoders' | 'expiry' | 'analogueInputs' | 'ultrasonic' | 'stopSwitch';

type Firmware = Pick<BoardSpec, 'firmware' | 'rawPwm'>;

const ABILITIES: Readonly<Record<string, readonly Ability[]>> = {
  twinrig: ['duty', 'encoders', 'expiry', 'analogueInputs', 'ultrasonic', 'stopSwitch'],
  firmata: ['duty', 'analogueInputs', 'stopSwitch'],
  'ros-arduino-bridge': ['encoders'],
};

const INABILITIES: Readonly<Record<Ability, string>> = {
  duty: `sets PWM directly only with the "o" command of joshnewans's fork. If your sketch has it, add "rawPwm: true" to the board`,
  encoders: 'cannot count encoders at speed. Remove them and sense the pose with a lidar or a tracker',
  expiry:
    'would obey commands that a network held up, however old. Run twinrig on a computer wired to the board',
  analogueInputs: 'reports no analogue sensors to twinrig. Remove this',
  ultrasonic: 'cannot time an HC-SR04 for twinrig. Remove it',
  stopSwitch: "reports no switch to twinrig. Put the switch in the motors' power line",
};

export function isPluginFirmware(board: Firmware | undefined): boolean {
  return board !== undefined && !Object.hasOwn(ABILITIES, board.firmware);
}

/** Why a board cannot do something, with the fix, or undefined if it can. */
export function inability(board: Firmware | undefined, ability: Ability): string | undefined {
  if (!board || (ability === 'duty' && board.rawPwm)) return undefined;
  const isPlugin = isPluginFirmware(board);
  if (isPlugin ? ability === 'encoders' : ABILITIES[board.firmware].includes(ability)) return undefined;
  if (isPlugin && ability === 'duty')
    return `The ${board.firmware} firmware takes only speeds. Use a driver that sets the duty, or twinrig's own firmware.`;
  return `The ${board.firmware} firmware ${INABILITIES[ability]}, or use twinrig's own firmware.`;
}

/** Refuses a run that needs more than the robot's firmware can do. */
export function requireAbility({ id, board }: RobotModel, ability: Ability, run: string): void {
  const reason = inability(board, ability);
  if (reason) throw new InputError(`Robot "${id}" cannot be used for ${run}. ${reason}`);
}

/**
 * The advice for a robot whose model is wrong, as a clause of a message. Calibration needs a firmware that can set the
 * duty.
 */
export function remeasure(board: Firmware | undefined): string {
  return inability(board, 'duty') ? 'measure it again by hand for the rig file' : 'run "twinrig calibrate"';
}
