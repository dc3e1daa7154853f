import type { Seconds } from '../core/units.js';

/** The faults injected into one wheel, on top of its true parameters. */
export class WheelFaults {
  /** Its counts are multiplied by this. */
  encoder: 1 | 0 | -1 = 1;
  jammed = false;
  /** Factors on its diameter and on its motor's speed. */
  size = 1;
  strength = 1;
  /** The share of the floor on which it has little grip. */
  slipperyFloor = 0;
  extraLag: Seconds = 0;
}

/** The faults injected into a robot, on top of its true parameters. */
export class InjectedFaults {
  readonly wheels = { left: new WheelFaults(), right: new WheelFaults() };
  /** Factors on the track and on the battery's voltage. */
  track = 1;
  charge = 1;
  lidarSilent = false;
  stopPressed = false;
}
