import type { Camera } from '../config/camera.js';
import type { Metres } from '../core/units.js';

export interface RobotMarker {
  /** The robot's id. */
  readonly name: string;
  readonly id: number;
  readonly size: Metres;
  readonly height: Metres;
}

/** All that a rig file says of what its camera should see. */
export interface MarkerLayout {
  readonly camera: Camera;
  readonly robots: readonly RobotMarker[];
}
