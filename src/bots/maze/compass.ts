import { DEGREE, distance, type Point, TURN, wrapAngle } from '../../core/geometry.js';
import type { Radians } from '../../core/units.js';

const QUARTER: Radians = TURN / 4;
/** Two rays this many degrees apart make a chord, which mostly lies along one wall. */
const CHORD = 6;
const CHORD_COS = Math.cos(CHORD * DEGREE);
const CHORD_SIN = Math.sin(CHORD * DEGREE);
/** Far enough to tell the direction of travel through a robot's position noise. */
const FIRST_DRIVE = 2.5;

/**
 * The rules do not tell a player its heading. But a maze's walls lie along the axes, so the rays give the
 * heading up to a quarter turn, and the first short drive settles which quarter.
 */
export class Compass {
  heading: Radians = 0;
  /** Until this is true the body must not reverse, and `heading` may be out by quarter turns. */
  isSet = false;
  private start?: Point;

  update(position: Point, ranges: Float64Array): void {
    this.start ??= position;
    let roughly = this.heading;
    if (!this.isSet && distance(this.start, position) > FIRST_DRIVE) {
      roughly = Math.atan2(position.y - this.start.y, position.x - this.start.x);
      this.isSet = true;
    }
    const skew = -wallDirection(ranges);
    this.heading = wrapAngle(skew + QUARTER * Math.round((roughly - skew) / QUARTER));
  }
}

/** Which way the walls run as seen from the body, up to a quarter turn. */
function wallDirection(ranges: Float64Array): Radians {
  // Four times a chord's angle is the same for all four sides of a room, so that is what is averaged.
  let sumX = 0;
  let sumY = 0;
  let before = 0;
  for (let ray = 0; ray < ranges.length; ray += CHORD) {
    const far = ranges[(ray + CHORD) % ranges.length];
    const direction = 4 * (ray * DEGREE + Math.atan2(far * CHORD_SIN, far * CHORD_COS - ranges[ray]));
    // A chord that jumps from one wall to another disagrees with its neighbour, and counts for little.
    const weight = 1 / (0.01 + wrapAngle(direction - before) ** 2);
    before = direction;
    if (Number.isNaN(weight)) continue;
    sumX += weight * Math.cos(direction);
    sumY += weight * Math.sin(direction);
  }
  return Math.atan2(sumY, sumX) / 4;
}
