// Coarse identification: small open-loop moves that trust none of the rig file's sizes.

import type { RobotModel } from '../../config/model.js';
import { compose, distance, ORIGIN, type Pose } from '../../core/geometry.js';
import type { Metres, Radians } from '../../core/units.js';
import { FitError } from '../errors.js';
import type { GeometryWithMount } from '../odometry/leg.js';
import { motionOf, robotMotion, sensorMotion } from '../odometry/leg.js';
import { fitScaleAndMount, fitTrack, fitWheelRatio, type Move } from './coarse-fit.js';
import { type Breakaway, creep, findBreakaway } from './creep.js';
import type { Manoeuvres } from './manoeuvres.js';
import { geometryOf, meanCountLength, type ReferenceSensor, stepsOf, withGeometry } from './trial.js';

/**
 * The size of the first moves. They stay safe and measurable even if the turn is 10 times, or the distance 5 times,
 * larger.
 */
const FIRST_MOVE = {
  sensor: { turn: 0.04, distance: 0.015 },
  tape: { turn: 0.2, distance: 0.03 },
};
/** A move of this size measures the scale well enough to steer by. */
const SUFFICIENT_MOVE = { turn: 0.4, distance: 0.04, counts: 10 };
const MAX_TURN: Radians = 2;
/** Each move is at most this many times as large as the one before. */
const MAX_GROWTH = 5;
const MAX_MOVES = 6;
/** Motion is significant past this many standard deviations of the reference sensor. */
const SIGNIFICANCE = 5;

export interface CoarseEstimate {
  /** The rig's model, with its sizes and the lidar's heading corrected to about 10%. */
  readonly model: RobotModel;
  readonly breakaway: Breakaway;
}

/**
 * Spins give the ratio of wheel diameter to track, and then straight moves give the scale and the sensor's heading.
 * Each move is sized from the measurement of the one before. The robot's model and pose are updated with the result.
 */
export async function identifyCoarsely(
  robot: Manoeuvres,
  driverModel: RobotModel,
  reference: ReferenceSensor,
  reach: Metres,
): Promise<CoarseEstimate> {
  const first = FIRST_MOVE[reference.name === 'tape' ? 'tape' : 'sensor'];
  const count = meanCountLength(driverModel);
  const moves: Move[] = [];
  let breakaway: Breakaway | undefined;
  let geometry = geometryOf(driverModel, reference.name);

  /**
   * Rolls each wheel by `travel` in the rig file's sizes. `known` predicts the motion for the reference sensor, once
   * there is an estimate.
   */
  async function move(shape: 'spin' | 'straight', travel: Metres, known?: GeometryWithMount): Promise<Move> {
    const samples = await robot.record(async () => {
      breakaway ??= await findBreakaway(robot, count);
      await creep(robot, { left: shape === 'spin' ? -travel : travel, right: travel }, breakaway, count);
    });
    const steps = stepsOf(samples, driverModel);
    const motion = motionOf(steps, known ?? geometry);
    const unknown = { ...ORIGIN, heading: shape === 'spin' ? 0 : motion.heading };
    const expected = known ? sensorMotion(motion, known.mount) : unknown;
    moves.push({ steps, seen: await reference.measure(expected, shape) });
    return moves[moves.length - 1];
  }

  let turnKnown = false;
  for (let attempts = 0, travel = Math.max((first.turn * driverModel.track) / 2, 2 * count); ; attempts++) {
    if (attempts === MAX_MOVES) throw notMoving(reference);
    const { seen } = await move('spin', travel, turnKnown ? geometry : undefined);
    const turned = Math.abs(seen.heading ?? 0);
    turnKnown = turned > SIGNIFICANCE * Math.max(reference.noise.heading, 0.005);
    if (turnKnown) geometry = { ...geometry, track: fitTrack(moves, driverModel, reference) };
    const resolved = Math.abs(travel) >= SUFFICIENT_MOVE.counts * count;
    if (turnKnown && turned >= SUFFICIENT_MOVE.turn && (resolved || turned > MAX_TURN / 2)) break;
    travel *= -Math.min(MAX_GROWTH, (resolved ? 1.5 * SUFFICIENT_MOVE.turn : MAX_TURN) / turned);
  }

  const unscaled = geometry;
  const enough = Math.min(Math.max(SUFFICIENT_MOVE.distance, SUFFICIENT_MOVE.counts * count), reach / 4);
  let scaleKnown = false;
  for (let attempts = 0, travel = Math.max(first.distance, 2 * count); ; attempts++) {
    if (attempts === MAX_MOVES) throw notMoving(reference);
    const { seen } = await move('straight', travel, scaleKnown ? geometry : undefined);
    const travelled = distance({ ...ORIGIN, ...seen }, ORIGIN);
    scaleKnown = travelled > SIGNIFICANCE * reference.noise.position;
    if (scaleKnown)
      geometry = fitScaleAndMount(fitWheelRatio(unscaled, moves, count, reference), moves, reference);
    if (scaleKnown && travelled >= enough) break;
    travel *= -Math.min(MAX_GROWTH, (2 * enough) / travelled);
  }

  robot.model = withGeometry(driverModel, geometry, reference.name);
  robot.pose = facingAlongX(
    moves.reduce((pose, { steps, seen }) => {
      const expected = sensorMotion(motionOf(steps, geometry), geometry.mount);
      return compose(pose, robotMotion({ ...expected, ...seen }, geometry.mount));
    }, ORIGIN),
  );
  return { model: robot.model, breakaway: breakaway as Breakaway };
}

/** Rotates the floor's frame so that the robot faces along +x. The floor is a circle, so its axes are arbitrary. */
function facingAlongX(pose: Pose): Pose {
  return compose({ ...ORIGIN, heading: -pose.heading }, pose);
}

function notMoving({ name }: ReferenceSensor): FitError {
  return new FitError(
    `Its wheels turn, but by the ${name} it hardly moves. Stand it on the floor, where they grip.`,
  );
}
