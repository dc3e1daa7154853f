import { approximateDegrees, compose, norm, type Point, type Pose } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';

export const SECTORS = 180;
const SECTORS_PER_DEGREE = SECTORS / 360;

/** One turn of a lidar on the map, as the nearest return in each sector of 2° round the sensor. */
export class DepthImage {
  readonly sensor: Point;
  /** Zero in a sector with no return. */
  readonly ranges = new Float32Array(SECTORS);

  /** `mount` and `returns` are in the frame of the robot, which stood at `pose`. */
  constructor(pose: Pose, mount: Pose, returns: readonly Point[]) {
    const { ranges } = this;
    const cos = Math.cos(pose.heading);
    const sin = Math.sin(pose.heading);
    this.sensor = compose(pose, mount);
    for (let index = 0; index < returns.length; index++) {
      const x = returns[index].x - mount.x;
      const y = returns[index].y - mount.y;
      const sector = sectorAlong(cos * x - sin * y, sin * x + cos * y);
      ranges[sector] = Math.min(ranges[sector] || Infinity, norm(x, y));
    }
  }

  sectorOf({ x, y }: Point): number {
    return sectorAlong(x - this.sensor.x, y - this.sensor.y);
  }

  /** How far the lidar saw in the direction of a point. Zero where nothing came back. */
  rangeTowards(point: Point): Metres {
    return this.ranges[this.sectorOf(point)];
  }
}

function sectorAlong(x: number, y: number): number {
  return Math.floor((approximateDegrees(x, y) + 360) * SECTORS_PER_DEGREE) % SECTORS;
}
