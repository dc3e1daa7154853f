import { type Pose, relative } from '../../core/geometry.js';
import { bySide, type Displacement, forwardKinematics, SIDES, type Wheels } from '../../core/kinematics.js';
import { median } from '../../core/statistics.js';
import { TurnSettling } from '../../core/turn-settling.js';
import type { Metres, Seconds } from '../../core/units.js';
import type { Entry, RecordedRobot, Recording } from '../format.js';
import { type MotorFit, MotorLog, type Speeds } from './motor-log.js';

/** The wheel travel in one segment, in wheel tracks. It is long enough to make the pose's noise small in comparison. */
const SEGMENT_LENGTH = 1.2;
/** Commands and speeds are compared on a grid this fine. */
const GRID: Seconds = 0.01;
const MAX_LAG: Seconds = 0.6;
/** A command that no other follows is taken to hold this long. */
const COMMAND_TIMEOUT: Seconds = 0.12;
const MAX_LATENCY_SAMPLES = 1000;
/** The wheel speed loop compensates for most of a motor's lag. This share remains, up to `most` seconds. */
const RESIDUAL_LAG = { share: 0.15, most: 0.02 };

/** A short part of a drive: what should have happened, and what did. */
export interface Segment {
  readonly expected: Displacement;
  readonly actual: Displacement;
}

/** What is known of how one body moved. */
export interface MotionData {
  /** The length in metres of the unit in which `track` and `segments` are given. */
  readonly unit: Metres;
  readonly track: number;
  /** The left wheel's commanded and measured speeds. */
  readonly speeds: Speeds;
  readonly segments: readonly Segment[];
  /** The delay from a command to the motion. */
  readonly lag?: Seconds;
  /** The part of `lag` that the link and the motors' calibration explain. */
  readonly expectedLag?: Seconds;
  readonly motors?: Wheels<MotorFit>;
}

/** Each robot's motion from its own log: odometry against measured poses, and commands against wheel speeds. */
export function motionOfRobots(recording: Recording): Map<RecordedRobot, MotionData> {
  const logs = new Map((recording.run.rig?.robots ?? []).map((robot) => [robot.id, new RobotLog(robot)]));
  for (const entry of recording.entries('wheels', 'pose', 'command')) logs.get(entry.of)?.take(entry);
  return new Map([...logs.values()].filter((log) => log.hasEncoders).map((log) => [log.robot, log.motion()]));
}

/** A body's motion where no encoders were recorded. The first path is taken as the expected motion of the second. */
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
  /** The latencies of the wheel reports, which stand in for the latency of commands in the other direction. */
  private readonly reportLatencies: Seconds[] = [];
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
        zeroOrderHold(this.speeds.asked[side], entry.time, entry.time + COMMAND_TIMEOUT, entry.wheels[side]);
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
      expectedLag:
        median(this.reportLatencies) +
        Math.min(RESIDUAL_LAG.most, RESIDUAL_LAG.share * Math.max(motors.left.lag, motors.right.lag)),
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
    if (this.reportLatencies.length < MAX_LATENCY_SAMPLES)
      this.reportLatencies.push(entry.time - entry.takenAt);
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

/** Accumulates small displacements into segments of `SEGMENT_LENGTH`. */
class Segmenter {
  readonly segments: Segment[] = [];
  private open = NO_MOTION;
  private length = 0;

  /** `settling` delays a cut until a pose estimator has caught up with a turn. */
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
