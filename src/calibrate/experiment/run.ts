import type { RobotModel } from '../../config/model.js';
import { millimetres } from '../../core/format.js';
import { compose, distance, ORIGIN, type Pose } from '../../core/geometry.js';
import { isDriven } from '../../core/robot.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import { interpolate } from '../maths/curves.js';
import { coastIn } from '../motors/coast.js';
import { robotMotion, sensorMotion } from '../odometry/leg.js';
import type { Fitter } from './fits.js';
import { MAX_ATTEMPTS, type Manoeuvres } from './manoeuvres.js';
import { driveToX } from './moves.js';
import { driveToOpenFloor, freeFloor, gapForFirstMoves } from './open-floor.js';
import type { PlannedTrial } from './plan.js';
import type { Operator } from './tape-reference.js';
import { geometryOf, predictedPath, type ReferenceSensor, type Shape, type Trial } from './trial.js';

/** The margin kept to the edge of the floor for overshoot and cross-track error, in footprint radii. */
const MARGIN = 1;
/** The reach is how far the robot's centre may go from the middle of the free floor. */
const MIN_REACH: Metres = 0.15;
/** A robot that looks for open floor stops looking once it has this much reach. */
const AMPLE_REACH: Metres = 0.35;
/** The lidar's latency is measured within this time of the middle of a half turn, where the robot turns fastest. */
const LATENCY_WINDOW: Seconds = 0.06;
/** A longer gap between reports hides how the robot moved: they were lost, or its board restarted. */
const MAX_GAP: Seconds = 0.35;

export interface Experiment {
  readonly model: RobotModel;
  readonly plan: readonly PlannedTrial[];
  readonly reference: ReferenceSensor;
  readonly operator: Operator;
  readonly runFit: Fitter;
  /** The diameter of the clear circle of floor. */
  readonly floor: Metres;
  /** Whether the robot finds open floor by itself, in place of being stood in a clear circle. */
  readonly roams?: boolean;
  /** Called after each trial, with all the trials so far. */
  readonly onTrial: (trials: readonly Trial[]) => void;
}

/**
 * Has the operator put the robot in the middle of the floor, or drives it to open floor if it `roams`. Returns the
 * reach from there.
 */
export async function centre(robot: Manoeuvres, experiment: Experiment): Promise<Metres> {
  const { model, reference, operator, floor, roams } = experiment;
  const margin = (1 + MARGIN) * model.radius;
  if (!roams) await operator.place(floor);
  const clear = roams
    ? await driveToOpenFloor(robot, reference, margin + AMPLE_REACH)
    : freeFloor(await reference.begin(), model, reference);
  robot.pose = ORIGIN;
  const free = Math.min(floor / 2, clear);
  if (free - margin >= MIN_REACH) return free - margin;
  throw new SetupError(
    `It has ${millimetres(free, 0)} of free floor round it, and needs ${millimetres(margin + MIN_REACH, 0)}. Clear more${roams ? '' : ', and say how much with --floor'}.`,
  );
}

/** Like `centre`, for the first small moves. A robot cannot drive to open floor before those have identified it. */
export async function firstReach(robot: Manoeuvres, experiment: Experiment): Promise<Metres> {
  const { model, reference, roams } = experiment;
  if (!roams) return centre(robot, experiment);
  return Math.max(MIN_REACH, (await gapForFirstMoves(reference, model)) - MARGIN * model.radius);
}

/** Makes the trials of the plan that are not `done` yet, and returns them all. It starts from the robot's model. */
export async function runExperiment(
  robot: Manoeuvres,
  experiment: Experiment,
  startingReach: Metres,
  done: readonly Trial[],
): Promise<Trial[]> {
  const { model, plan, reference, runFit } = experiment;
  const coarse = robot.model;
  const trials = [...done];
  let reach = startingReach;
  for (const planned of plan.slice(done.length)) {
    if (trials.at(-1)?.use === 'fit' || trials.length === done.length) {
      const { name, noise } = reference;
      robot.model = await runFit(
        'interimModel',
        { trials, driverModel: model, reference: { name, noise } },
        coarse,
      );
    }
    const from = robot.pose.x / reach;
    for (let attempt = 1; ; attempt++) {
      // Pulses are not steered, so a robot with no encoders wanders. The first pulse of each pair leads outward, and
      // needs more room.
      const leadsOutward = !model.ticksPerTurn && (trials.length % 2 === 0 || attempt > 1);
      const furthest = leadsOutward ? reach / 2 : reach + MARGIN * model.radius;
      if (distance(robot.pose, ORIGIN) > furthest) reach = await centre(robot, experiment);
      const returnsToStart = attempt > 1 && model.ticksPerTurn && planned.shape === 'straight';
      const trial = await makeTrial(
        robot,
        returnsToStart ? { from, ...planned } : planned,
        reach,
        experiment,
      );
      if (mustRepeat(trial) && attempt < MAX_ATTEMPTS) continue;
      trials.push(trial);
      break;
    }
    experiment.onTrial(trials);
  }
  return trials;
}

/**
 * Whether a link fault makes a trial unusable. A pause does not affect encoder counts from rest to rest, as long as the
 * reports arrive in the end.
 */
function mustRepeat({ use, samples }: Trial): boolean {
  if (use === 'coast') return !coastIn(samples);
  // With no encoders, travel is estimated from duty, which is unreliable if the motors were cut and restarted.
  const starts = samples.filter((sample, at) => at > 0 && isDriven(sample) && !isDriven(samples[at - 1]));
  if (!samples.at(0)?.travel && starts.length > 1) return true;
  return use !== 'motors' && samples.some(({ time }, at) => time - samples[at - 1]?.time > MAX_GAP);
}

async function makeTrial(
  robot: Manoeuvres,
  planned: PlannedTrial,
  reach: Metres,
  experiment: Experiment,
): Promise<Trial> {
  const { name, use, shape, from } = planned;
  const { model, reference, operator } = experiment;
  // The taped run ends slowly and is followed by no turn, so it may use half of the margin.
  const room = use === 'scale' ? reach + (MARGIN * model.radius) / 2 : reach;
  const approach = from === undefined ? undefined : () => driveToX(robot, from * room);
  const run = (): Promise<void> => planned.run(robot, room);
  if (use === 'coast' || use === 'motors') {
    if (approach) await robot.record(approach);
    return { name, use, shape, samples: await robot.record(run), seen: {} };
  }

  if (approach) await observe(robot, approach, 'straight', experiment);
  if (use === 'scale') await operator.mark();
  const { samples, seen, path, moved } = await observe(robot, run, shape, experiment);
  if (use === 'scale')
    return { name, use, shape, samples, seen, taped: await operator.tape(distance(moved, ORIGIN)) };
  const isHalfTurn = model.ticksPerTurn && shape === 'spin' && Math.abs(moved.heading) < 4;
  const lidarLate = isHalfTurn
    ? await latencyIn(samples, path.slice(1), moved.heading, reference)
    : undefined;
  return { name, use, shape, samples, seen, lidarLate };
}

/**
 * Makes a move, measures it with the reference sensor, and corrects the robot's pose. `path` is the sensor's path by
 * odometry.
 */
async function observe(
  robot: Manoeuvres,
  move: () => Promise<void>,
  shape: Shape,
  { model, reference }: Experiment,
): Promise<Pick<Trial, 'samples' | 'seen'> & { path: Pose[]; moved: Pose }> {
  const start = robot.pose;
  const samples = await robot.record(move);
  const { mount } = geometryOf(robot.model, reference.name);
  const path = predictedPath(samples, robot.model, model).map((pose) => sensorMotion(pose, mount));
  const expected = path[path.length - 1];
  const seen = await reference.measure(expected, shape);
  const moved = robotMotion({ ...expected, ...seen }, mount);
  robot.pose = { ...compose(start, moved), heading: start.heading + moved.heading };
  return { samples, seen, path, moved };
}

/** The lidar's latency in a half turn. The odometry's headings are first scaled to end at the measured turn. */
async function latencyIn(
  samples: Trial['samples'],
  path: readonly Pose[],
  turned: Radians,
  reference: ReferenceSensor,
): Promise<Seconds | undefined> {
  const stretch = turned / path[path.length - 1].heading;
  const [xs, ys, headings] = (['x', 'y', 'heading'] as const).map((part) =>
    path.map((pose, at) => ({ x: samples[at].time, y: pose[part] })),
  );
  const poseAt = (time: Seconds): Pose => ({
    x: interpolate(xs, time),
    y: interpolate(ys, time),
    heading: stretch * interpolate(headings, time),
  });
  const middle = samples[path.findIndex(({ heading }) => (stretch * heading) / turned >= 0.5)]?.time;
  return middle === undefined
    ? undefined
    : reference.latency?.(poseAt, middle - LATENCY_WINDOW, middle + LATENCY_WINDOW);
}
