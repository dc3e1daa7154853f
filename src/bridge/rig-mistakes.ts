import { inability } from '../config/firmwares.js';
import type { RobotModel } from '../config/model.js';
import type { StateEstimator } from '../control/estimation/estimator.js';
import { DEGREE, wrapAngle } from '../core/geometry.js';
import type { Radians } from '../core/units.js';

/** What is wrong in the rig file of a robot that does not move as its wheels say. */
export function rigFileMistake(
  { lidar, board }: RobotModel,
  { grossError: error }: Pick<StateEstimator, 'grossError'>,
): string | undefined {
  if (!error) return undefined;
  const sensor = lidar ? 'its scans' : 'the tracker';
  if (error.kind === 'mirrored') {
    const cause = lidar
      ? 'its lidar may hang upside down: check "lidar.direction" in the rig file'
      : "check the tracker's axes";
    return `According to ${sensor}, it turns the opposite way to its wheels, so ${cause}, and that left and right are not swapped.`;
  }
  if (error.kind === 'direction') {
    const cause = lidar
      ? lidarHeadingHint(lidar.mount.heading - error.angle, board)
      : "its marker is turned: check which way the marker faces, and the tracker's axes.";
    return `According to ${sensor}, it does not drive the way that it faces, so ${cause}`;
  }
  const [verb, keys] = error.kind === 'turn' ? ['turns', 'wheels.track, '] : ['travels', ''];
  return (
    `According to ${sensor}, it ${verb} much ${error.ratio > 1 ? 'more' : 'less'} than its wheels say. Check ${keys}wheels.diameter ` +
    `and encoders.ticksPerTurn in the rig file${orCalibrate(board)}.`
  );
}

export function lidarHeadingHint(heading: Radians, board: RobotModel['board']): string {
  // The angle is known only roughly, and most lidars are mounted square.
  const isSquare = Math.abs(wrapAngle(4 * heading)) / 4 < 10 * DEGREE;
  return `its lidar is mounted at an angle: write "lidar.heading: ${roundedDegrees(heading, isSquare ? 90 : 5)} deg" in the rig file${orCalibrate(board)}.`;
}

function orCalibrate(board: RobotModel['board']): string {
  return inability(board, 'duty') ? '' : ', or run "twinrig calibrate", which measures that';
}

export function roundedDegrees(angle: Radians, step: number): number {
  return (Math.round(wrapAngle(angle) / DEGREE / step) * step + 360) % 360;
}
