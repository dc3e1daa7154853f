import type { RobotModel } from '../config/model.js';
import { distance, ORIGIN, type Pose, relative, wrapAngle } from '../core/geometry.js';
import { advance, bySide, forwardKinematics, SIDES, type Side, type Wheels } from '../core/kinematics.js';
import type { WheelSample } from '../core/robot.js';
import { median } from '../core/statistics.js';
import { TurnSettling } from '../core/turn-settling.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import { WheelTravel } from './estimation/wheel-travel.js';
import { outliersOf, SteadyStatePoints } from './motor-strength.js';

/**
 * The drive is cut into segments. One ends when the faster wheel has rolled this many tracks, or the robot has
 * turned this far.
 */
const SEGMENT = { tracks: 2.5, turn: 0.8 };
/** In tracks and radians. Less motion than this in a segment is mostly noise and slip correction. */
const MIN_MOTION = { distance: 0.75, turn: 0.5 };
/** The relative errors that a healthy robot may show, through its calibration's own error and its tyres' creep. */
const TOLERANCE = { distance: 0.03, turn: 0.04, motor: 0.15 };
const STANDARD_ERRORS = 2.5;
/** For normal noise, a median's standard error is this times the median absolute deviation, over √n. */
const MEDIAN_ERROR = 1.86;
/** How many segments are needed for a verdict, and how many are kept. */
const SEGMENTS = { min: 8, max: 60 };
/** Across a longer gap in the reports, the duty is not known. */
const MAX_REPORT_GAP: Seconds = 0.1;

/** `#` is replaced by the amount, such as `5% more`. */
const MESSAGES = {
  distance: 'it travels # than its wheels say',
  turn: 'it turns # than its wheels say',
  left: 'its left wheel turns # for its duty than it did',
  right: 'its right wheel turns # for its duty than it did',
};

type Measure = keyof typeof MIN_MOTION;

interface Segment {
  readonly from: Pose;
  odometry: Pose;
  turn: Radians;
  rolled: Metres;
}

/** Compares how a robot moves with what its calibration predicts, and reports each lasting difference once. */
export class CalibrationWatch {
  private readonly travel: WheelTravel;
  private readonly motors: Wheels<SteadyStatePoints>;
  /** For each of the latest segments, the share by which the estimated motion exceeded odometry's. */
  private readonly relativeErrors: Record<Measure, number[]> = { distance: [], turn: [] };
  private readonly reported = new Set<Measure | Side>();
  private readonly settling = new TurnSettling();
  private segment: Segment | undefined;
  private previous: WheelSample | undefined;

  constructor(
    private readonly model: RobotModel,
    private readonly report: (difference: string) => void,
  ) {
    this.travel = new WheelTravel(model);
    this.motors = bySide((side) => new SteadyStatePoints(model.motors[side]));
  }

  /** `pose` is the estimate at the time of `sample`. */
  take(sample: WheelSample, pose: Pose): void {
    const rolled = this.travel.since(sample);
    if (sample.travel && this.previous) this.watchMotors(this.previous, sample, rolled);
    this.previous = sample;
    if (this.segment && !this.extend(this.segment, rolled, pose)) return;
    this.segment = { from: pose, odometry: ORIGIN, turn: 0, rolled: 0 };
  }

  private watchMotors(before: WheelSample, sample: WheelSample, rolled: Wheels<Metres>): void {
    const { battery, wheelDiameter } = this.model;
    const elapsed = sample.time - before.time;
    if (elapsed > MAX_REPORT_GAP) return;
    const voltageRatio = (sample.battery ?? battery.reference) / battery.reference;
    const added = SIDES.filter((side) => {
      const duty = (voltageRatio * (before.duty[side] + sample.duty[side])) / 2;
      return this.motors[side].add(duty, (2 * rolled[side]) / wheelDiameter[side], elapsed);
    });
    if (added.length === 0) return;
    for (const { side, excess } of outliersOf(this.motors, TOLERANCE.motor)) this.reportOnce(side, excess);
  }

  /** Adds one report's travel to the segment, and returns whether that ended it. */
  private extend(segment: Segment, rolled: Wheels<Metres>, pose: Pose): boolean {
    const { track, radius } = this.model;
    const arc = forwardKinematics(rolled, track);
    segment.odometry = advance(segment.odometry, arc);
    segment.turn += arc.turn;
    segment.rolled += Math.max(Math.abs(rolled.left), Math.abs(rolled.right));
    const done = Math.max(segment.rolled / track / SEGMENT.tracks, Math.abs(segment.turn) / SEGMENT.turn);
    if (!this.settling.mayCut(arc.turn, done)) return false;
    const { odometry, turn } = segment;
    const seen = relative(segment.from, pose);
    // A jump means that the robot was moved by hand, so the segment is dropped.
    if (distance(seen, odometry) > radius) return true;
    // Chords are compared, since a track that is off bends the path without shortening it much.
    const chord = distance(ORIGIN, odometry);
    if (chord > MIN_MOTION.distance * track) this.addError('distance', distance(ORIGIN, seen) / chord - 1);
    if (Math.abs(turn) > MIN_MOTION.turn)
      this.addError('turn', wrapAngle(seen.heading - odometry.heading) / turn);
    return true;
  }

  /** Reports a median that is beyond its tolerance by more than the stretches' scatter explains. */
  private addError(measure: Measure, share: number): void {
    const relativeErrors = this.relativeErrors[measure];
    if (relativeErrors.push(share) > SEGMENTS.max) relativeErrors.shift();
    if (relativeErrors.length < SEGMENTS.min) return;
    const middle = median(relativeErrors);
    const standardError =
      (MEDIAN_ERROR * median(relativeErrors.map((one) => Math.abs(one - middle)))) /
      Math.sqrt(relativeErrors.length);
    // With no encoders, odometry is only the motor model, so the motors' wider tolerance applies.
    const tolerance = TOLERANCE[this.model.ticksPerTurn ? measure : 'motor'];
    if (Math.abs(middle) > tolerance + STANDARD_ERRORS * standardError) this.reportOnce(measure, middle);
  }

  private reportOnce(what: Measure | Side, share: number): void {
    if (this.reported.has(what)) return;
    this.reported.add(what);
    this.report(
      MESSAGES[what].replace('#', `${Math.round(100 * Math.abs(share))}% ${share > 0 ? 'more' : 'less'}`),
    );
  }
}
