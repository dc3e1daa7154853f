import { type Pose, relative } from '../../core/geometry.js';
import { bySide, type Displacement, forwardKinematics, SIDES, type Wheels } from '../../core/kinematics.js';
import { median } from '../../core/statistics.js';
import { TurnSettling } from '../../core/turn-settling.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Entry, RecordedRobot, Recording } from '../format.js';
import { type MotorFit, MotorLog, type Speeds } from './motor-log.js';

/** Of a wheel, in tracks: long enough that the pose's noise is small beside it. */
const SEGMENT_LENGTH = 1.2;
/** Commands and speeds are compared on a grid this fine. */
const GRID: Seconds = 0.01;
const MAX_LAG: Seconds = 0.6;
/** A command that no other follows is taken to hold this long. */
const COMMAND_LIFE: Seconds = 0.12;
const MOST_AGES = 1000;
/** A wheel loop hides most of its motor's lag. It leaves this share, up to this long. */
const LAG_LEFT = { share: 0.15, most: 0.02 };

/** A short part of a drive: what should have happened, and what did. */
export interface Segment {
  readonly expected: Displacement;
  readonly actual: Displacement;
}

/** What is known of how one body moved. */
export interface MotionData {
  /** What the track and the segments are measured in. */
  readonly unit: Metres;
  readonly track: number;
  /** The left wheel's, as asked and as made. */
  readonly speeds: Speeds;
  readonly segments: readonly Segment[];
  /** How long motion took to follow what was asked. */
  readonly lag?: Seconds;
  /** How much of that its link and its motors' calibration explain. */
  readonly usualLag?: Seconds;
  readonly motors?: Wheels<MotorFit>;
}

/** From one run alone: its wheels against its measured poses, and its commands against its wheels. */
export function motionOfRobots(recording: Recording): Map<RecordedRobot, MotionData> {
  const logs = new Map((recording.run.rig?.robots ?? []).map((robot) => [robot.id, new RobotLog(robot)]));
  for (const entry of recording.entries('wheels', 'pose', 'command')) logs.get(entry.of)?.take(entry);
  return new Map([...logs.values()].filter((log) => log.hasEncoders).map((log) => [log.robot, log.motion()]));
}

/** Where there are no encoders to ask, the other run says what should have happened. */
export function motionOfPaths(
  [wanted, made]: readonly (readonly Pose[])[],
  track: number,
  tick: Seconds,
  unit: Metres,
): MotionData {
  const [asked, done] = [wanted, made].map((path) =>
    path.slice(1).map((pose, turn) => arcBetween(path[turn], pose)),
  );
  const signals = (arcs: Displacement[]): number[][] => [
    arcs.map(({ forward }) => forward),
    arcs.map(({ turn }) => (turn * track) / 2),
  ];
  const shift = delayOf(signals(asked), signals(done), Math.round(MAX_LAG / tick));
  const segmenter = new Segmenter(track);
  for (const [turn, arc] of asked.entries())
    if (turn + shift < done.length) segmenter.add(arc, done[turn + shift]);
  const [expected, actual] = [asked, done].map((arcs) =>
    arcs.map(({ forward, turn }) => ((forward - (turn * track) / 2) * unit) / tick),
  );
  return {
    unit,
    track,
    speeds: { step: tick, expected, actual },
    segments: segmenter.segments,
    lag: shift * tick,
  };
}

class RobotLog {
  hasEncoders = false;
  private readonly segmenter: Segmenter;
  /** Each wheel's speed at each point of the grid. */
  private readonly speeds = { asked: bySide((): number[] => []), made: bySide((): number[] => []) };
  private readonly motors: Wheels<MotorLog>;
  /** A command takes about as long on its way out as these reports took on theirs in. */
  private readonly reportAges: Seconds[] = [];
  private wheels: Entry<'wheels'> | undefined;
  private rolled: Displacement | undefined;
  private pose: Pose | undefined;

  constructor(readonly robot: RecordedRobot) {
    this.segmenter = new Segmenter(robot.calibration.track, new TurnSettling());
    this.motors = bySide((side) => new MotorLog(robot.calibration.motors[side]));
  }

  take(entry: Entry<'wheels' | 'pose' | 'command'>): void {
    if (entry.kind === 'wheels') this.takeWheels(entry);
    else if (entry.kind === 'pose') {
      if (this.pose && this.rolled) this.segmenter.add(this.rolled, arcBetween(this.pose, entry.pose));
      [this.pose, this.rolled] = [entry.pose, undefined];
    } else if (entry.action === 'drive' && entry.wheels) {
      for (const side of SIDES)
        zeroOrderHold(this.speeds.asked[side], entry.time, entry.time + COMMAND_LIFE, entry.wheels[side]);
    }
  }

  motion(): MotionData {
    const { asked, made } = this.speeds;
    const { track, calibrated, motors } = this.robot.calibration;
    const driven = calibrated && SIDES.every((side) => this.motors[side].predictedTravel > 2 * track);
    return {
      unit: 1,
      track,
      speeds: { step: GRID, expected: asked.left, actual: made.left },
      segments: this.segmenter.segments,
      lag: GRID * delayOf([asked.left, asked.right], [made.left, made.right], MAX_LAG / GRID),
      usualLag:
        median(this.reportAges) +
        Math.min(LAG_LEFT.most, LAG_LEFT.share * Math.max(motors.left.lag, motors.right.lag)),
      motors: driven ? bySide((side) => this.motors[side].fit()) : undefined,
    };
  }

  private takeWheels(entry: Entry<'wheels'>): void {
    const before = this.wheels;
    const { travel } = entry;
    const travelBefore = before?.travel;
    this.wheels = entry;
    if (!travel || !travelBefore) return;
    this.hasEncoders = true;
    if (this.reportAges.length < MOST_AGES) this.reportAges.push(entry.time - entry.takenAt);
    const elapsed = entry.takenAt - before.takenAt;
    const step = bySide((side) => travel[side] - travelBefore[side]);
    this.rolled = forwardKinematics(step, this.robot.calibration.track);
    if (!(elapsed > 0 && elapsed < MAX_LAG)) return;
    for (const side of SIDES) {
      zeroOrderHold(this.speeds.made[side], before.takenAt, entry.takenAt, step[side] / elapsed);
      this.motors[side].add((before.expected[side] + entry.expected[side]) / 2, step[side], elapsed);
    }
  }
}

const NO_MOTION: Segment = { expected: { forward: 0, turn: 0 }, actual: { forward: 0, turn: 0 } };

/** Gathers small motions into segments. */
class Segmenter {
  readonly segments: Segment[] = [];
  private open = NO_MOTION;
  private length = 0;

  /** `settling` is for motions that an estimator measured. */
  constructor(
    private readonly track: number,
    private readonly settling?: TurnSettling,
  ) {}

  add(expected: Displacement, actual: Displacement): void {
    const plus = (a: Displacement, b: Displacement): Displacement => ({
      forward: a.forward + b.forward,
      turn: a.turn + b.turn,
    });
    this.open = { expected: plus(this.open.expected, expected), actual: plus(this.open.actual, actual) };
    this.length += Math.abs(expected.forward) + (Math.abs(expected.turn) * this.track) / 2;
    const share = this.length / (SEGMENT_LENGTH * this.track);
    if (!(this.settling?.mayCut(expected.turn, share) ?? share >= 1)) return;
    this.segments.push(this.open);
    this.open = NO_MOTION;
    this.length = 0;
  }
}

function arcBetween(from: Pose, to: Pose): Displacement {
  const { x, y, heading } = relative(from, to);
  return { forward: x * Math.cos(heading / 2) + y * Math.sin(heading / 2), turn: heading };
}

/** Zero-order hold. Only the first hour is kept, which is enough to find a lag. */
function zeroOrderHold(signal: number[], from: Seconds, to: Seconds, value: number): void {
  const end = Math.round(Math.min(to, 3600) / GRID);
  while (signal.length < end) signal.push(0);
  signal.fill(value, Math.max(0, Math.round(from / GRID)), end);
}

/** The delay of `late` behind `early`, in samples: the peak of their cross-correlation. */
function delayOf(early: readonly number[][], late: readonly number[][], most: number): number {
  const correlation = Array.from({ length: Math.round(most) + 1 }, (_, shift) => {
    let total = 0;
    for (const [channel, signal] of early.entries()) {
      const other = late[channel];
      for (let at = 0; at < signal.length && at + shift < other.length; at++)
        total += signal[at] * other[at + shift];
    }
    return total;
  });
  return correlation.indexOf(Math.max(...correlation));
}
