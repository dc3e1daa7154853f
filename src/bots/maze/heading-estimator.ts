import { distance, type Point, TURN, wrapAngle } from '../../core/geometry.js';
import { RAY_X, RAY_Y } from '../../core/scan.js';
import type { Radians } from '../../core/units.js';

const QUARTER: Radians = TURN / 4;
/** Two rays this many degrees apart make a chord, which mostly lies along one wall. */
const CHORD = 6;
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
  let sumX = 0;
  let sumY = 0;
  let lastX = 0;
  let lastY = 0;
  for (let ray = 0; ray < ranges.length; ray += CHORD) {
    const next = (ray + CHORD) % ranges.length;
    const dx = ranges[next] * RAY_X[next] - ranges[ray] * RAY_X[ray];
    const dy = ranges[next] * RAY_Y[next] - ranges[ray] * RAY_Y[ray];
    // (x, y) points at four times the chord's angle, which is the same for all four sides of a room.
    const cosTwice = (dx * dx - dy * dy) / (dx * dx + dy * dy);
    const sinTwice = (2 * dx * dy) / (dx * dx + dy * dy);
    const x = cosTwice * cosTwice - sinTwice * sinTwice;
    const y = 2 * cosTwice * sinTwice;
    if (Number.isNaN(x)) continue;
    // A chord that jumps from one wall to another disagrees with its neighbour, and counts for little.
    const weight = 1 / (0.01 + (x - lastX) ** 2 + (y - lastY) ** 2);
    sumX += weight * x;
    sumY += weight * y;
    lastX = x;
    lastY = y;
  }
  return Math.atan2(sumY, sumX) / 4;
}
