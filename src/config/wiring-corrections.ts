import { readCheckedFile } from '../files/checked-file.js';
import { STRAIGHT_WIRING, type Wiring } from './board-schema.js';
import { editRig } from './edit-rig.js';
import { rigSchema } from './rig-schema.js';

const DESCRIPTIONS: Readonly<Record<keyof Wiring, string>> = {
  swapMotors: 'the motors are swapped',
  swapEncoders: 'the encoders are swapped',
  reverseLeftMotor: 'the left motor is reversed',
  reverseRightMotor: 'the right motor is reversed',
  reverseLeftEncoder: 'the left encoder is reversed',
  reverseRightEncoder: 'the right encoder is reversed',
};
const FLAGS = Object.keys(STRAIGHT_WIRING) as (keyof Wiring)[];

/** The corrections that are switched on. */
export function correctionsOf(wiring: Wiring = STRAIGHT_WIRING): (keyof Wiring)[] {
  return FLAGS.filter((flag) => wiring[flag]);
}

export function describeWiring(corrections: readonly (keyof Wiring)[]): string {
  return corrections.map((flag) => DESCRIPTIONS[flag]).join(', ') || 'nothing is crossed';
}

/** Writes one robot's `wiring` into its rig file, and keeps the comments. Returns whether that changed it. */
export function correctWiring(path: string, id: string, wiring: Wiring): boolean {
  const { robots } = readCheckedFile(path, 'rig file', rigSchema).content;
  const index = robots.findIndex((robot) => robot.id === id);
  const corrections = correctionsOf(wiring);
  if (String(corrections) === String(correctionsOf(robots[index].wiring))) return false;
  const value = Object.fromEntries(corrections.map((flag) => [flag, true]));
  editRig(path, [{ at: ['robots', index, 'wiring'], value }]);
  return true;
}
