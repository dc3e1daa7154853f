import type { RobotModel } from '../../config/model.js';
import { millimetres } from '../../core/format.js';
import { compose, distance, ORIGIN, type Pose } from '../../core/geometry.js';
import type { Metres, Radians, Seconds } from '../../core/units.js';
import { SetupError } from '../errors.js';
import { interpolate } from '../maths/curves.js';
import { coastIn } from '../motors/coast.js';
import { robotMotion, sensorMotion } from '../odometry/leg.js';
import type { Fitter } from './fits.js';
import { MAX_ATTEMPTS, type Manoeuvres } from './manoeuvres.js';
import { driveToOpenFloor, freeFloor, gapForFirstMoves } from './open-floor.js';
import { cross, type Step } from './plan.js';
import type { Operator } from './tape-reference.js';
import { isDriven, layoutOf, predictedPath, type ReferenceSensor, type Shape, type Trial } from './trial.js';

/** In footprint radii: room to overshoot and to stray from the line. */
const MARGIN = 1;
const MIN_REACH: Metres = 0.15;
/** More than this is not worth driving elsewhere for. */
const ROOMY_REACH: Metres = 0.35;
/** The stretch of a half turn in which its speed is highest, in seconds either side of the middle. */
const MID_TURN: Seconds = 0.06;
/** A longer gap between reports hides how the robot moved: they were lost, or its board restarted. */
const MAX_GAP: Seconds = 0.35;

export interface Experiment {
  readonly model: RobotModel;
  readonly plan: readonly Step[];
  readonly reference: ReferenceSensor;
  readonly operator: Operator;
  readonly runFit: Fitter;
  /** Across the clear circle. */
  readonly floor: Metres;
  /** Whether the robot finds open floor by itself, in place of being stood in a clear circle. */
  readonly roams?: boolean;
  /** Is given all the trials so far, after each. */
  readonly onTrial: (trials: readonly Trial[]) => void;
}

/** Asks the operator to stand the robot in the middle of the floor. Returns how far from there its centre may go. */
export async function centre(robot: Manoeuvres, experiment: Experiment): Promise<Metres> {
  const { model, reference, operator, floor, roams } = experiment;
  const margin = (1 + MARGIN) * model.radius;
  if (!roams) await operator.place(floor);
  const clear = roams
    ? await driveToOpenFloor(robot, reference, margin + ROOMY_REACH)
    : freeFloor(await reference.begin(), model, reference);
  robot.pose = ORIGIN;
  const free = Math.min(floor / 2, clear);
  if (free - margin >= MIN_REACH) return free - margin;
  throw new SetupError(
    `It has ${millimetres(free, 0)} of free floor round it, and needs ${millimetres(margin + MIN_REACH, 0)}. Clear more${roams ? '' : ', and say how much with --floor'}.`,
  );
}

/** The same for the first small moves, before which a robot cannot be trusted to roam. */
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
  for (const step of plan.slice(done.length)) {
    if (trials.at(-1)?.use === 'fit' || trials.length === done.length) {
      const { name, noise } = reference;
      robot.model = await runFit(
        'interimModel',
        { trials, driven: model, reference: { name, noise } },
        coarse,
      );
    }
    const from = robot.pose.x / reach;
    for (let attempt = 1; ; attempt++) {
      // Pulses are not steered, so a robot with no encoders wanders. Only the first of a pair leads further out.
      const setsOut = !model.ticksPerTurn && (trials.length % 2 === 0 || attempt > 1);
      const furthest = setsOut ? reach / 2 : reach + MARGIN * model.radius;
      if (distance(robot.pose, ORIGIN) > furthest) reach = await centre(robot, experiment);
      const goesBack = attempt > 1 && model.ticksPerTurn && step.shape === 'straight';
      const trial = await makeTrial(robot, goesBack ? { from, ...step } : step, reach, experiment);
      if (isSpoilt(trial) && attempt < MAX_ATTEMPTS) continue;
      trials.push(trial);
      break;
    }
    experiment.onTrial(trials);
  }
  return trials;
}

/** A pause spoils no count from rest to rest, so long as every report arrives in the end. */
function isSpoilt({ use, samples }: Trial): boolean {
  if (use === 'coast') return !coastIn(samples);
  // With no encoders travel is reckoned from duty, which says little of a wheel that was cut and started again.
  const starts = samples.filter((sample, at) => at > 0 && isDriven(sample) && !isDriven(samples[at - 1]));
  if (!samples.at(0)?.travel && starts.length > 1) return true;
  return use !== 'motors' && samples.some(({ time }, at) => time - samples[at - 1]?.time > MAX_GAP);
}

async function makeTrial(
  robot: Manoeuvres,
  step: Step,
  reach: Metres,
  experiment: Experiment,
): Promise<Trial> {
  const { name, use, shape, from } = step;
  const { model, reference, operator } = experiment;
  // The taped run ends slowly and is followed by no turn, so it may use half of the margin.
  const room = use === 'scale' ? reach + (MARGIN * model.radius) / 2 : reach;
  const approach = from === undefined ? undefined : () => cross(robot, from * room);
  const run = (): Promise<void> => step.run(robot, room);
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

/** Makes a move, measures it, and puts the robot's pose right by that. `path` is the sensor's, by the wheels. */
async function observe(
  robot: Manoeuvres,
  move: () => Promise<void>,
  shape: Shape,
  { model, reference }: Experiment,
): Promise<Pick<Trial, 'samples' | 'seen'> & { path: Pose[]; moved: Pose }> {
  const start = robot.pose;
  const samples = await robot.record(move);
  const { mount } = layoutOf(robot.model, reference.name);
  const path = predictedPath(samples, robot.model, model).map((pose) => sensorMotion(pose, mount));
  const expected = path[path.length - 1];
  const seen = await reference.measure(expected, shape);
  const moved = robotMotion({ ...expected, ...seen }, mount);
  robot.pose = { ...compose(start, moved), heading: start.heading + moved.heading };
  return { samples, seen, path, moved };
}

/** The wheels' path is first stretched to end where the reference saw it end. */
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
  return middle === undefined ? undefined : reference.latency?.(poseAt, middle - MID_TURN, middle + MID_TURN);
}
