// Linear least-squares fits of a robot's geometry to the few moves of the coarse identification.

import type { RobotModel } from '../../config/model.js';
import { DEGREE, ORIGIN } from '../../core/geometry.js';
import { bySide } from '../../core/kinematics.js';
import { linearFit } from '../../core/least-squares.js';
import { sum, sumOfSquares } from '../../core/statistics.js';
import type { Metres, Radians } from '../../core/units.js';
import { FitError } from '../errors.js';
import type { GeometryWithMount } from '../odometry/leg.js';
import { type Leg, motionOf, scaleAndMountOf, totalTurning } from '../odometry/leg.js';
import type { ReferenceSensor } from './trial.js';

/** The relative difference to expect between the two wheels' diameters. */
const TYPICAL_IMBALANCE = 0.1;

/** A tracker or a tape measures the robot itself, whose direction of travel must be within this of its heading. */
const MAX_SLIP_ANGLE: Radians = 30 * DEGREE;

export type Move = Pick<Leg, 'steps' | 'seen'>;

/** The track that explains the turns with the rig file's wheels, by least squares. */
export function fitTrack(
  moves: readonly Move[],
  driverModel: RobotModel,
  reference: ReferenceSensor,
): Metres {
  const odometryTurns = moves.map(({ steps }) => motionOf(steps, driverModel).heading);
  const ratio =
    sum(moves.map(({ seen }, at) => odometryTurns[at] * (seen.heading ?? 0))) / sumOfSquares(odometryTurns);
  if (ratio > 0) return driverModel.track / ratio;
  throw new FitError(
    reference.name === 'lidar'
      ? 'Its lidar sees it turn the opposite way to its wheels, as one does that is upside down. Give the lidar ' +
          'the other "direction" in the rig file, which is usually "anticlockwise". If it is upright, run "twinrig wiring".'
      : 'It turns the opposite way to its wheels. Angles grow anticlockwise; if they did, run "twinrig wiring".',
  );
}

/** Heading is linear in each wheel's diameter. A ridge term keeps the two alike where short moves cannot tell. */
export function fitWheelRatio(
  geometry: GeometryWithMount,
  moves: readonly Move[],
  count: Metres,
  { noise }: ReferenceSensor,
): GeometryWithMount {
  const { wheelDiameter, track } = geometry;
  const ridge = Math.hypot(noise.heading, count / track) / TYPICAL_IMBALANCE;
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
    ...geometry,
    wheelDiameter: { left: left * wheelDiameter.left, right: right * wheelDiameter.right },
  };
}

/** Fits the similarity model of `scaleAndMountOf`. Only a lidar has a mount to find. */
export function fitScaleAndMount(
  unscaled: GeometryWithMount,
  moves: readonly Move[],
  reference: ReferenceSensor,
): GeometryWithMount {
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
  const coefficients = linearFit(
    equations.map(({ row }) => row.slice(0, withMount ? 4 : 2)),
    equations.map(({ target }) => target),
  );
  const { scale, mount } = scaleAndMountOf(coefficients);
  const { heading } = mount;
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
    mount: withMount ? mount : ORIGIN,
  };
}
