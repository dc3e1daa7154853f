// Coarse identification: small open-loop moves that trust none of the rig file's sizes.

import type { RobotModel } from '../../config/model.js';
import { compose, DEGREE, distance, norm, ORIGIN, type Pose } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import { linearFit } from '../../core/least-squares.js';
import { sum, sumOfSquares } from '../../core/statistics.js';
import type { Metres, Radians } from '../../core/units.js';
import { FitError } from '../errors.js';
import type { Layout } from '../odometry/fit.js';
import { type Leg, motionOf, robotMotion, sensorMotion, totalTurning } from '../odometry/leg.js';
import { type Breakaway, creep, findBreakaway } from './creep.js';
import type { Manoeuvres } from './manoeuvres.js';
import { layoutOf, meanCountLength, type ReferenceSensor, stepsOf, withLayout } from './trial.js';

/** Ten times this turn, and five times this distance, are still safe to make and plain to measure. */
const FIRST_MOVE = {
  sensor: { turn: 0.04, distance: 0.015 },
  tape: { turn: 0.2, distance: 0.03 },
};
/** A move this large tells its scale well enough to steer by. */
const ENOUGH = { turn: 0.4, distance: 0.04, counts: 10 };
const MAX_TURN: Radians = 2;
/** The share by which two wheels may be expected to differ. */
const USUAL_IMBALANCE = 0.1;
const MAX_GROWTH = 5;
const MAX_MOVES = 6;
/** In standard deviations of the reference sensor. */
const SIGNIFICANT = 5;
/** A tracker or a tape measures the robot itself, which travels within this of the way that it faces. */
const MAX_SLIP_ANGLE: Radians = 30 * DEGREE;

export interface CoarseEstimate {
  /** The rig's model, with sizes and a lidar's heading that are good to about a tenth. */
  readonly model: RobotModel;
  readonly breakaway: Breakaway;
}

type Move = Pick<Leg, 'steps' | 'seen'>;

/**
 * Spins give the ratio of wheel to track, and then straights give the scale and the sensor's heading. Each move
 * is sized by what was measured of the last. The robot is left steering by the result.
 */
export async function identifyCoarsely(
  robot: Manoeuvres,
  driven: RobotModel,
  reference: ReferenceSensor,
  reach: Metres,
): Promise<CoarseEstimate> {
  const first = FIRST_MOVE[reference.name === 'tape' ? 'tape' : 'sensor'];
  const count = meanCountLength(driven);
  const moves: Move[] = [];
  let breakaway: Breakaway | undefined;
  let layout = layoutOf(driven, reference.name);

  /** Each wheel rolls `travel`, as the rig file reckons it. With no `known` layout, no motion is expected. */
  async function move(shape: 'spin' | 'straight', travel: Metres, known?: Layout): Promise<Move> {
    const samples = await robot.record(async () => {
      breakaway ??= await findBreakaway(robot, count);
      await creep(robot, { left: shape === 'spin' ? -travel : travel, right: travel }, breakaway, count);
    });
    const steps = stepsOf(samples, driven);
    const motion = motionOf(steps, known ?? layout);
    const unknown = { ...ORIGIN, heading: shape === 'spin' ? 0 : motion.heading };
    const expected = known ? sensorMotion(motion, known.mount) : unknown;
    moves.push({ steps, seen: await reference.measure(expected, shape) });
    return moves[moves.length - 1];
  }

  let turnKnown = false;
  for (let made = 0, travel = Math.max((first.turn * driven.track) / 2, 2 * count); ; made++) {
    if (made === MAX_MOVES) throw notMoving(reference);
    const { seen } = await move('spin', travel, turnKnown ? layout : undefined);
    const turned = Math.abs(seen.heading ?? 0);
    turnKnown = turned > SIGNIFICANT * Math.max(reference.noise.heading, 0.005);
    if (turnKnown) layout = { ...layout, track: fitTrack(moves, driven, reference) };
    const resolved = Math.abs(travel) >= ENOUGH.counts * count;
    if (turnKnown && turned >= ENOUGH.turn && (resolved || turned > MAX_TURN / 2)) break;
    travel *= -Math.min(MAX_GROWTH, (resolved ? 1.5 * ENOUGH.turn : MAX_TURN) / turned);
  }

  const unscaled = layout;
  const enough = Math.min(Math.max(ENOUGH.distance, ENOUGH.counts * count), reach / 4);
  let scaleKnown = false;
  for (let made = 0, travel = Math.max(first.distance, 2 * count); ; made++) {
    if (made === MAX_MOVES) throw notMoving(reference);
    const { seen } = await move('straight', travel, scaleKnown ? layout : undefined);
    const gone = distance({ ...ORIGIN, ...seen }, ORIGIN);
    scaleKnown = gone > SIGNIFICANT * reference.noise.position;
    if (scaleKnown)
      layout = fitScaleAndMount(fitWheelRatio(unscaled, moves, count, reference), moves, reference);
    if (scaleKnown && gone >= enough) break;
    travel *= -Math.min(MAX_GROWTH, (2 * enough) / gone);
  }

  robot.model = withLayout(driven, layout, reference.name);
  robot.pose = facingAlongX(
    moves.reduce((pose, { steps, seen }) => {
      const expected = sensorMotion(motionOf(steps, layout), layout.mount);
      return compose(pose, robotMotion({ ...expected, ...seen }, layout.mount));
    }, ORIGIN),
  );
  return { model: robot.model, breakaway: breakaway as Breakaway };
}

/** The track that explains the turns with the rig file's wheels, by least squares. */
function fitTrack(moves: readonly Move[], driven: RobotModel, reference: ReferenceSensor): Metres {
  const reckoned = moves.map(({ steps }) => motionOf(steps, driven).heading);
  const ratio = sum(moves.map(({ seen }, at) => reckoned[at] * (seen.heading ?? 0))) / sumOfSquares(reckoned);
  if (ratio > 0) return driven.track / ratio;
  throw new FitError(
    reference.name === 'lidar'
      ? 'Its lidar sees it turn the opposite way to its wheels, as one does that is upside down. Give the lidar ' +
          'the other "direction" in the rig file, which is usually "anticlockwise". If it is upright, run "twinrig wiring".'
      : 'It turns the opposite way to its wheels. Angles grow anticlockwise; if they did, run "twinrig wiring".',
  );
}

/** Heading is linear in each wheel's diameter. A ridge term keeps the two alike where short moves cannot tell. */
function fitWheelRatio(
  layout: Layout,
  moves: readonly Move[],
  count: Metres,
  { noise }: ReferenceSensor,
): Layout {
  const { wheelDiameter, track } = layout;
  const ridge = Math.hypot(noise.heading, count / track) / USUAL_IMBALANCE;
  const rows = moves.map(({ steps }) => {
    const { left, right } = totalTurning(steps);
    return [(-left * wheelDiameter.left) / 2 / track, (right * wheelDiameter.right) / 2 / track];
  });
  const [left, right] = linearFit(
    [...rows, [ridge, -ridge]],
    [...moves.map(({ seen }) => seen.heading ?? 0), 0],
  );
  if (!(left > 0 && right > 0))
    throw new FitError('Its turns do not follow its wheels. Run "twinrig wiring".');
  return {
    ...layout,
    wheelDiameter: { left: left * wheelDiameter.left, right: right * wheelDiameter.right },
  };
}

/** In complex numbers, seen = (a + ib)·motion + (c + id)·(e^(i·turn) − 1), which is linear in scale and mount. */
function fitScaleAndMount(unscaled: Layout, moves: readonly Move[], reference: ReferenceSensor): Layout {
  const withMount = reference.name === 'lidar';
  const equations = moves.flatMap(({ steps, seen }) => {
    if (seen.x === undefined || seen.y === undefined) return [];
    const { x, y, heading } = motionOf(steps, unscaled);
    const [cos, sin] = [Math.cos(seen.heading ?? heading) - 1, Math.sin(seen.heading ?? heading)];
    return [
      { row: [x, -y, cos, -sin], target: seen.x },
      { row: [y, x, sin, cos], target: seen.y },
    ];
  });
  const [a, b, c, d] = linearFit(
    equations.map(({ row }) => row.slice(0, withMount ? 4 : 2)),
    equations.map(({ target }) => target),
  );
  const [scale, heading] = [norm(a, b), -Math.atan2(b, a)];
  if (!withMount && Math.abs(heading) > MAX_SLIP_ANGLE) {
    const measurement =
      reference.name === 'tracker' ? 'the way that its marker is turned' : 'the signs of your answers';
    throw new FitError(
      `It travels ${Math.round(Math.abs(heading) / DEGREE)}° from the way that it faces. Check ${measurement}, and run "twinrig wiring".`,
    );
  }
  return {
    wheelDiameter: bySide((side) => scale * unscaled.wheelDiameter[side]),
    track: scale * unscaled.track,
    mount: withMount ? { x: (a * c + b * d) / scale, y: (a * d - b * c) / scale, heading } : ORIGIN,
  };
}

/** The floor is a circle, so its axes may as well be turned to suit the robot. */
function facingAlongX(pose: Pose): Pose {
  return compose({ ...ORIGIN, heading: -pose.heading }, pose);
}

function notMoving({ name }: ReferenceSensor): FitError {
  return new FitError(
    `Its wheels turn, but by the ${name} it hardly moves. Stand it on the floor, where they grip.`,
  );
}
