import type { RigRobot } from '../config/rig.js';
import type { Pose } from '../core/geometry.js';
import type { Walls } from '../core/walls.js';

/** A rig's robot and where it stands, in metres. */
export interface Placed {
  readonly entry: RigRobot;
  readonly start: Pose;
  /** Whether the user gave the start, in a flag or a file. */
  readonly stated?: boolean;
}

/** Where the robots stand, in metres. */
export interface Layout {
  readonly placed: readonly Placed[];
  /** The walls of the twins' world. The bridge knows them only if it is also given them as its map. */
  readonly walls: Walls;
  /**
   * Whether the walls are the ground truth. Otherwise they are a plan, and the twins' world is built from it with small
   * errors.
   */
  readonly exact?: boolean;
}
