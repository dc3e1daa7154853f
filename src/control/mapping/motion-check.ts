import { distance, ORIGIN, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';

/** The two are compared each time a wheel has rolled this far. */
const STRETCH: Metres = 0.07;
/** The share of a stretch that they may differ by. A wheel that slips once is forgiven. */
const MOST_ERROR = 0.5;
const STRETCHES_TO_FAIL = 3;

/** Compares a robot's odometry with the motion that its scans show. If they differ, it is not going where it means to. */
export class MotionCheck {
  private from = { odometry: ORIGIN, scans: ORIGIN };
  private failures = 0;

  constructor(private readonly track: Metres) {}

  /** Both start at 0, 0, 0. */
  agrees(odometry: Pose, scans: Pose): boolean {
    const apart = (a: Pose, b: Pose): Metres =>
      distance(a, b) + (Math.abs(wrapAngle(a.heading - b.heading)) * this.track) / 2;
    const [rolled, seen] = [relative(this.from.odometry, odometry), relative(this.from.scans, scans)];
    const stretch = Math.max(apart(ORIGIN, rolled), apart(ORIGIN, seen));
    if (stretch >= STRETCH) {
      this.failures = apart(rolled, seen) > MOST_ERROR * stretch ? this.failures + 1 : 0;
      this.from = { odometry, scans };
    }
    return this.failures < STRETCHES_TO_FAIL;
  }
}
