import { DEGREE, norm, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';

/** A mistake in the rig file shows from the start. What goes wrong after this much driving is something else. */
const WATCHED: Metres = 1.5;
/** Between two fixes. A longer step is a robot that was carried, or a wrong match. */
const LONGEST_STEP = { distance: 0.25, turn: 90 * DEGREE };
/** Past these, a difference is no kit's tolerance. */
const GROSS = { ratio: 1.4, angle: 12 * DEGREE };
/** What noise, slip and a sensor's delay can add up to. */
const SLACK = { aside: 0.02, distance: 0.05, turn: 0.4 };
/** A robot that moves less than this share of what its wheels say is held fast, or off the floor. */
const STUCK = 1 / 7;

/** How a robot's motion differs grossly from what its wheels say. A ratio is the sensor's over the wheels'. */
export type GrossError =
  | { readonly kind: 'mirrored' }
  | { readonly kind: 'direction'; readonly angle: Radians }
  | { readonly kind: 'distance' | 'turn'; readonly ratio: number };

/** Compares a sensor's fixes with odometry over a run's first metres, to tell a wrong rig file from a lost robot. */
export class MotionCheck {
  private last: { readonly fix: Pose; readonly odometry: Pose } | undefined;
  /** Sums, with the steps in reverse turned round. `ahead` and `aside` are the sensor's view of `rolled`. */
  private readonly sum = { rolled: 0, ahead: 0, aside: 0, steered: 0, turned: 0 };

  constructor(
    private readonly radius: Metres,
    /** Whether to judge distances too. Without encoders they are only a guess, and a calibration has measured them. */
    private readonly judgesSizes: boolean,
  ) {}

  get error(): GrossError | undefined {
    const { rolled, ahead, aside, steered, turned } = this.sum;
    if (turned < -SLACK.turn - STUCK * steered) return { kind: 'mirrored' };
    const moved = norm(ahead, aside);
    const angle = Math.atan2(aside, ahead);
    const least = Math.max(2 * SLACK.aside, STUCK * rolled);
    if (moved > least && Math.abs(angle) > GROSS.angle + Math.atan(SLACK.aside / moved))
      return { kind: 'direction', angle };
    if (!this.judgesSizes) return undefined;
    if (differ(moved, rolled, SLACK.distance)) return { kind: 'distance', ratio: moved / rolled };
    return differ(turned, steered, SLACK.turn) ? { kind: 'turn', ratio: turned / steered } : undefined;
  }

  take(fix: Pose, odometry: Pose): void {
    const { last, sum, radius } = this;
    this.last = { fix, odometry };
    if (!last || sum.rolled > WATCHED) return;
    const [bySensor, byWheels] = [stepOf(last.fix, fix), stepOf(last.odometry, odometry)];
    if (
      norm(bySensor.x, bySensor.y) > LONGEST_STEP.distance ||
      Math.abs(bySensor.heading) > LONGEST_STEP.turn
    )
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

/** In the frame half way round its own turn, where an arc has no sideways part. */
function stepOf(from: Pose, to: Pose): Pose {
  const step = relative(from, to);
  return { ...relative({ ...ORIGIN, heading: step.heading / 2 }, step), heading: step.heading };
}

function differ(seen: number, expected: number, slack: number): boolean {
  return seen > STUCK * expected && Math.max(seen, expected) > GROSS.ratio * Math.min(seen, expected) + slack;
}
