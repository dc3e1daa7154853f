import { DEGREE, distance, type Pose, TURN } from '../../core/geometry.js';
import type { Wheels } from '../../core/kinematics.js';
import { largest, sum } from '../../core/statistics.js';
import type { Metres, Radians } from '../../core/units.js';
import { type Geometry, type Leg, motionBetween, pathOf } from './leg.js';

/** The noise assumed of ground truth from motion capture or an overhead camera. */
const NOISE = { position: 0.002, heading: 0.5 * DEGREE, aim: 0.5 * DEGREE };

/** The length of a leg, as a wheel's rotation. In a much shorter one, timing errors swamp the motion. */
const LEG_LENGTH: Radians = 3 * TURN;
const MIN_LEGS = 12;

/** A drive whose true pose is known all along. */
export interface Run {
  readonly name: string;
  /** Ground truth, with unwrapped headings. */
  readonly poses: readonly Pose[];
  /** The wheels' rotation from each pose to the next. */
  readonly steps: readonly Wheels<Radians>[];
}

/** What every reader of odometry recordings gives. It has runs, or else legs. */
export interface OdometryRecording {
  readonly path: string;
  readonly runs: readonly Run[];
  /** Legs measured by a sensor on the robot, whose mount is unknown. */
  readonly sensorLegs: readonly Leg[];
  /** Legs of the robot itself, measured by a tape or a tracker. */
  readonly robotLegs?: readonly Leg[];
  readonly nominal?: Geometry;
  /** The side of the square, if the runs are UMBmark's. */
  readonly squareSide?: Metres;
}

/** Cuts runs into legs, so that a bad moment spoils one leg and not all that comes after it. */
export function legsOfRuns(runs: readonly Run[]): Leg[] {
  const total = sum(runs.flatMap(({ steps }) => steps.map(fasterWheel)));
  return runs.flatMap((run) => cut(run, Math.min(LEG_LENGTH, total / MIN_LEGS)));
}

function fasterWheel({ left, right }: Wheels<Radians>): Radians {
  return Math.max(Math.abs(left), Math.abs(right));
}

function cut({ poses, steps }: Run, length: Radians): Leg[] {
  const legs: Leg[] = [];
  let [from, turned] = [0, 0];
  steps.forEach((step, at) => {
    turned += fasterWheel(step);
    if (turned === 0 || (turned < length && at < steps.length - 1)) return;
    const seen = motionBetween(poses[from], poses[at + 1]);
    legs.push({ steps: steps.slice(from, at + 1), seen, noise: NOISE });
    [from, turned] = [at + 1, 0];
  });
  return legs;
}

/** How far dead reckoning from each run's start is from the ground truth. */
export interface PathError {
  /** The largest error at any moment of any run. */
  readonly worst: Metres;
  /** The largest error at the end of any run. */
  readonly final: Metres;
}

export function pathError(runs: readonly Run[], geometry: Geometry): PathError {
  const errors = runs.map(({ poses, steps }) =>
    pathOf(steps, geometry, poses[0]).map((pose, at) => distance(pose, poses[at])),
  );
  return { worst: largest(errors.flat()), final: largest(errors.map((run) => run[run.length - 1])) };
}

/** How many times further from their starts the runs get than dead reckoning does. NaN for no runs. */
export function scaleAgainstOdometry(runs: readonly Run[], geometry: Geometry): number {
  // The track is added so that spins on the spot give 1.
  const extent = (path: readonly Pose[]): Metres =>
    geometry.track + largest(path.map((pose) => distance(pose, path[0])));
  return (
    sum(runs.map(({ poses }) => extent(poses))) /
    sum(runs.map(({ steps }) => extent(pathOf(steps, geometry))))
  );
}
