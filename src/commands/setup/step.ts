import type { Rig, RigRobot } from '../../config/rig.js';
import type { Setup } from './context.js';

/** One part of set-up. It reads the rig from `setup.rig`, and leaves all that it finds in files, so that it is done once. */
export interface Step {
  /** Also its name in the file of progress. */
  readonly title: string;
  /** Whether it runs for each robot. Otherwise it runs once, and is given the first. */
  readonly perRobot?: boolean;
  /** What to do about it later, if `--yes` leaves it out. By default, to run set-up without that flag. */
  readonly later?: string;
  /** By default it applies to every rig and robot. */
  applies?(robot: RigRobot, rig: Rig): boolean;
  /** Returns what it found, in a sentence or two. After an InputError or a HardwareError a person may try again. */
  run(setup: Setup, robot: RigRobot): Promise<string>;
}
