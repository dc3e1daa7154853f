import type { Rig, RigRobot } from '../../config/rig.js';
import type { SetupContext } from './context.js';

/**
 * One step of set-up. It reads the rig from `setup.rig` and saves its results in files, so that a resumed run can
 * skip it.
 */
export interface Step {
  /** Also its key in the progress file. */
  readonly title: string;
  /** Whether it runs for each robot. Otherwise it runs once, and is given the first. */
  readonly perRobot?: boolean;
  /** What to do about it later, if `--yes` leaves it out. By default, to run set-up without that flag. */
  readonly later?: string;
  /** By default it applies to every rig and robot. */
  applies?(robot: RigRobot, rig: Rig): boolean;
  /** Returns what it found, in a sentence or two. After an InputError or a HardwareError a person may try again. */
  run(setup: SetupContext, robot: RigRobot): Promise<string>;
}
