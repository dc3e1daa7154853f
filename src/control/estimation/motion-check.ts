import { DEGREE, norm, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';

/** A mistake in the rig file shows from the start. An error after this much driving has another cause. */
const CHECKED_DISTANCE: Metres = 1.5;
/** A longer step between two fixes means that the robot was carried, or that a match was wrong. */
const MAX_STEP = { distance: 0.25, turn: 90 * DEGREE };
/** Differences beyond these are too large to be manufacturing tolerances. */
const GROSS = { ratio: 1.4, angle: 12 * DEGREE };
/** In metres and radians: the error that noise, slip and a sensor's delay can add up to. */
const NOISE_MARGIN = { aside: 0.02, distance: 0.05, turn: 0.4 };
/** A robot that moves less than this share of what its wheels say is stuck, or off the floor. */
const STUCK_RATIO = 1 / 7;

/** How a robot's motion differs grossly from what its wheels say. A ratio is the sensor's over the wheels'. */
export type GrossError =
  | { readonly kind: 'mirrored' }
  | { readonly kind: 'direction'; readonly angle: Radians }
  | { readonly kind: 'distance' | 'turn'; readonly ratio: number };

/** Compares a sensor's fixes with odometry over a run's first metres, to tell a wrong rig file from a lost robot. */
export class MotionCheck {
  private last: { readonly fix: Pose; readonly odometry: Pose } | undefined;
  /**
   * Totals, with the sign of reverse steps flipped. `rolled` and `steered` are by the wheels. `ahead`, `aside` and
   * `turned` are by the sensor.
   */
  private readonly sum = { rolled: 0, ahead: 0, aside: 0, steered: 0, turned: 0 };

  constructor(
    private readonly radius: Metres,
    /**
     * Whether to check the scale of distances and turns too. That needs encoders, and a calibration has already
     * measured it.
     */
    private readonly checksScale: boolean,
  ) {}

  get error(): GrossError | undefined {
    const { rolled, ahead, aside, steered, turned } = this.sum;
    if (turned < -NOISE_MARGIN.turn - STUCK_RATIO * steered) return { kind: 'mirrored' };
    const moved = norm(ahead, aside);
    const angle = Math.atan2(aside, ahead);
    const minMoved = Math.max(2 * NOISE_MARGIN.aside, STUCK_RATIO * rolled);
    if (moved > minMoved && Math.abs(angle) > GROSS.angle + Math.atan(NOISE_MARGIN.aside / moved))
      return { kind: 'direction', angle };
    if (!this.checksScale) return undefined;
    if (differ(moved, rolled, NOISE_MARGIN.distance)) return { kind: 'distance', ratio: moved / rolled };
    return differ(turned, steered, NOISE_MARGIN.turn) ? { kind: 'turn', ratio: turned / steered } : undefined;
  }

  take(fix: Pose, odometry: Pose): void {
    const { last, sum, radius } = this;
    this.last = { fix, odometry };
    if (!last || sum.rolled > CHECKED_DISTANCE) return;
    const [bySensor, byWheels] = [stepOf(last.fix, fix), stepOf(last.odometry, odometry)];
    if (norm(bySensor.x, bySensor.y) > MAX_STEP.distance || Math.abs(bySensor.heading) > MAX_STEP.turn)
      return;
    const swept = Math.abs(byWheels.heading) * radius;
    if (Math.abs(byWheels.x) > swept) {
      sum.rolled += Math.abs(byWheels.x);
      sum.ahead += Math.sign(byWheels.x) * bySensor.x;
      sum.aside += Math.sign(byWheels.x) * bySensor.y;
    } else if (swept > 0) {
      sum.steered += Math.abs(byWheels.heading);
      sum.turned += Math.sign(byWheels.heading) * bySensor.heading;
    }
  }
}

/**
 * The step between two poses, in the frame halfway through its turn. In that frame an arc has no sideways
 * component.
 */
function stepOf(from: Pose, to: Pose): Pose {
  const step = relative(from, to);
  return { ...relative({ ...ORIGIN, heading: step.heading / 2 }, step), heading: step.heading };
}

function differ(seen: number, expected: number, margin: number): boolean {
  return (
    seen > STUCK_RATIO * expected &&
    Math.max(seen, expected) > GROSS.ratio * Math.min(seen, expected) + margin
  );
}
