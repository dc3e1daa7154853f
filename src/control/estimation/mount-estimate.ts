import { compose, norm, ORIGIN, type Pose, relative, wrapAngle } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { LOCAL_MAP_STD_DEV } from '../map-error.js';
import type { Matrix } from './matrix.js';
import { motionBetween, type OdometryState } from './odometry.js';
import { RecursiveLeastSquares } from './recursive-least-squares.js';

/**
 * A leg of the drive ends after this many robot radii or radians. That is long against a fix's noise, but still
 * close to one arc.
 */
const LEG = { radii: 3, turn: 1 };
/**
 * The relative error in the wheels' size. It is estimated too, so that it is not mistaken for an error in the
 * mount.
 */
const WHEEL_STD_DEV = 0.02;
/** How far tyres creep sideways, as a share of the distance. */
const SIDESLIP = 0.01;

export interface MountStdDev {
  readonly position: Metres;
  readonly heading: Radians;
}

/** Where one scan put the robot, and where its wheels did. */
export interface Fix {
  readonly pose: Pose;
  readonly covariance: Matrix;
  readonly odometry: OdometryState;
}

/**
 * Estimates a lidar's true mount, by hand-eye calibration against odometry. If the lidar is rotated, the robot
 * seems to drive sideways. If it is offset, the robot seems to move when it turns on the spot.
 */
export class MountEstimate {
  value: Pose;
  /** The mount's error in the robot's frame (x, y, heading), and the wheels' as a share. */
  private readonly errors: RecursiveLeastSquares;
  private legStart: Fix | undefined;

  constructor(
    private readonly stated: Pose,
    { position, heading }: MountStdDev,
    private readonly radius: Metres,
  ) {
    this.value = stated;
    this.errors = new RecursiveLeastSquares([position, position, heading, WHEEL_STD_DEV]);
  }

  get positionStdDev(): Metres {
    return Math.max(this.errors.stdDev(0), this.errors.stdDev(1));
  }

  /** Takes a fix that was made with the mount at `value`, and says whether it ended a leg. */
  take(fix: Fix): boolean {
    // Convert the fix to the stated mount, since the errors are relative to that.
    const end = { ...fix, pose: compose(compose(fix.pose, this.value), relative(this.stated, ORIGIN)) };
    const start = this.legStart ?? end;
    const { x, y, heading } = relative(start.odometry.pose, end.odometry.pose);
    const ended = norm(x, y) > LEG.radii * this.radius || Math.abs(heading) > LEG.turn;
    if (ended) this.learn(start, end);
    this.legStart = ended ? end : start;
    return ended;
  }

  /**
   * Discards the current leg. Call it when scans stop fitting, since the robot may have been moved without its
   * wheels turning.
   */
  dropLeg(): void {
    this.legStart = undefined;
  }

  private learn(start: Fix, end: Fix): void {
    const motion = motionBetween(start.odometry, end.odometry);
    const seen = relative(start.pose, end.pose);
    // Express each step in the frame halfway through its turn, so that a curve does not look like sideslip.
    const [byWheels, byScans] = [motion.step, seen].map((step) =>
      relative({ ...ORIGIN, heading: step.heading / 2 }, step),
    );
    const length = norm(byWheels.x, byWheels.y);
    const swing = 2 * Math.sin(seen.heading / 2);
    const headingError = wrapAngle(seen.heading - motion.step.heading);
    const varianceOf = ({ covariance: c }: Fix): number =>
      LOCAL_MAP_STD_DEV ** 2 + (c[0] + c[4]) / 2 + (c[8] * length ** 2) / 4;
    const variance =
      varianceOf(start) + varianceOf(end) + (SIDESLIP ** 2 + (headingError / 2) ** 2) * length ** 2;
    const { errors } = this;
    errors.observe([0, -swing, byWheels.y, byWheels.x], byScans.x - byWheels.x, variance + motion.along);
    errors.observe([swing, 0, -byWheels.x, byWheels.y], byScans.y - byWheels.y, variance);
    const [x, y, heading] = errors.values;
    this.value = compose({ x, y, heading }, this.stated);
  }
}
