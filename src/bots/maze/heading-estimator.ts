import { distance, type Point, TURN, wrapAngle } from '../../core/geometry.js';
import { RAY_X, RAY_Y } from '../../core/scan-rays.js';
import type { Radians } from '../../core/units.js';

const QUARTER: Radians = TURN / 4;
/** The ends of two rays this many degrees apart make a chord, which usually lies along one wall. */
const CHORD = 6;
/** In units: far enough to tell the direction of travel despite a robot's position noise. */
const FIRST_DRIVE = 2.5;

/**
 * The rules do not give a player its heading. A maze's walls lie along the axes (a Manhattan world), so a scan gives
 * the heading modulo 90°, and the direction of the first short drive resolves the ambiguity.
 */
export class HeadingEstimator {
  heading: Radians = 0;
  /** Until this is true the body must not reverse, and `heading` may be out by quarter turns. */
  isResolved = false;
  private start?: Point;

  update(position: Point, ranges: Float64Array): void {
    this.start ??= position;
    let roughly = this.heading;
    if (!this.isResolved && distance(this.start, position) > FIRST_DRIVE) {
      roughly = Math.atan2(position.y - this.start.y, position.x - this.start.x);
      this.isResolved = true;
    }
    const skew = -wallDirection(ranges);
    this.heading = wrapAngle(skew + QUARTER * Math.round((roughly - skew) / QUARTER));
  }
}

/** The direction of the walls in the body's frame, modulo 90°: a weighted circular mean over the chords. */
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
    // A chord from one wall to another disagrees with its neighbour, and so gets little weight.
    const weight = 1 / (0.01 + (x - lastX) ** 2 + (y - lastY) ** 2);
    sumX += weight * x;
    sumY += weight * y;
    lastX = x;
    lastY = y;
  }
  return Math.atan2(sumY, sumX) / 4;
}
