import { inability } from '../config/firmwares.js';
import type { RobotModel } from '../config/model.js';
import type { Lost, StateEstimator } from '../control/estimation/estimator.js';
import { DEGREE, distance, norm, type Pose, wrapAngle } from '../core/geometry.js';
import type { Radians, Seconds } from '../core/units.js';
import { restsOnCamera, UNSEEN, unseenProblem } from './unseen.js';

const STALE_WHEELS: Seconds = 0.15;
/** A sweep is used a little after it ends. With this on top of two sweeps, one may be missed. */
const SCAN_DELAY: Seconds = 0.1;
/** Encoders carry a robot past a hand or a shadow. A guess at the wheels' speeds does not. */
const STALE_PICTURE = { encoders: 0.5, none: 0.3 };
const STALE_RANGES: Seconds = 0.5;

const LOST: Record<Exclude<Lost, 'not on its start' | 'ambiguous'>, string> = {
  'not this arena':
    'Its scans fit the map nowhere, so this is not the arena that was named. Check the arena file, the ' +
    "rig's scale, and the lidar's heading and direction.",
  'not this room':
    "Its scans fit the room's map nowhere. Stand clear of its lidar, and check that the lidar is not upside down. If the " +
    'furniture has been moved, run "twinrig map" again.',
  'scans disagree':
    'It is lost: its scans do not match the map. It is looking for itself; set it down where the map has floor, ' +
    'and stand clear of its lidar.',
  'tracker disagrees':
    'It is lost: the tracker sees it far from where its wheels say. If nobody moved it, check its marker ' +
    "and the tracker's units and axes.",
  'ranges disagree':
    'It is lost: its range sensors do not match the map. Put it back where it was, clear what is in its ' +
    "way, or check that it began on its start and that each sensor's heading is right.",
  drifted:
    'It is lost: its pose has grown too uncertain to keep clear of walls. Fit a lidar, range sensors or a ' +
    'tracker, or play fewer turns.',
};

/** When a robot's reports count as late, unless another comes first. */
export function reportsDue({ odometry }: StateEstimator): Seconds {
  return odometry.latest.time + STALE_WHEELS;
}

/** The same for its lidar's scans. */
export function scansDue({ lidar }: StateEstimator): Seconds {
  return lidar ? lidar.heardAt + 2 * Math.max(0.125, lidar.period) + SCAN_DELAY : Infinity;
}

/** Which of the measurements that a robot's pose rests on has stopped coming, and what to do about it. */
export function staleSensor(model: RobotModel, estimator: StateEstimator, now: Seconds): string | undefined {
  const { lidar, tracker, ranges } = estimator;
  if (now > reportsDue(estimator))
    return 'Its reports are late. Check the link, and that this computer is not overloaded.';
  if (lidar) {
    return now > scansDue(estimator)
      ? "Its lidar gives no usable scans. Check that it stands in the arena, and the lidar's power, port and baud rate."
      : undefined;
  }
  if (tracker) {
    const isOld = now - tracker.heardAt > STALE_PICTURE[model.ticksPerTurn ? 'encoders' : 'none'];
    if (restsOnCamera(model))
      return isOld || now - tracker.usedAt > UNSEEN.stops ? unseenProblem(model) : undefined;
    return isOld
      ? `The tracker does not see its marker, "${model.marker?.id}". Check that it is in view, and that the tracker is sending.`
      : undefined;
  }
  return ranges && now - ranges.heardAt > STALE_RANGES
    ? "Its range sensors send no readings. Check their pins, and that the board's firmware reads them."
    : undefined;
}

/** Why a robot's pose cannot be trusted, and what to do about it. */
export function localisationLost(model: RobotModel, estimator: StateEstimator): string | undefined {
  const { lost, pose, start, lidar } = estimator;
  if (lost === 'ambiguous') return ambiguity(model);
  if (lost !== 'not on its start') return lost && LOST[lost];
  const [source, setting] = lidar
    ? ['Its scans put', 'the arena file']
    : ['The tracker puts', "the tracker's origin"];
  return (
    `It is not on its start. ${source} it at ${describe(pose)}, and it should be at ${describe(start)}. ` +
    `Move it there, or say where it stands with --start or "start" in the rig file. ${turnedLidar(model, estimator) ?? `If it is there, check ${setting}.`}`
  );
}

export function ambiguity({ id }: RobotModel): string {
  return (
    'Its place is ambiguous: the room looks the same from more than one. Say roughly where it stands with ' +
    `--start ${id}=X,Y,HEADING, or put a large box in one corner and map the room again.`
  );
}

/** A robot that seems to stand on its start, facing another way, may have its lidar turned by as much. */
function turnedLidar(
  { lidar, radius, board }: RobotModel,
  { pose, start }: StateEstimator,
): string | undefined {
  if (!lidar || distance(pose, start) > radius + 2 * norm(lidar.mount.x, lidar.mount.y)) return undefined;
  return `If it is there and faces the right way, ${lidarAt(lidar.mount.heading + pose.heading - start.heading, board)}`;
}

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
    return `By ${sensor} it turns the opposite way to its wheels, so ${cause}, and that left and right are not swapped.`;
  }
  if (error.kind === 'direction') {
    const cause = lidar
      ? lidarAt(lidar.mount.heading - error.angle, board)
      : "its marker is turned: check which way the marker faces, and the tracker's axes.";
    return `By ${sensor} it does not drive the way that it faces, so ${cause}`;
  }
  const [verb, keys] = error.kind === 'turn' ? ['turns', 'wheels.track, '] : ['travels', ''];
  return (
    `By ${sensor} it ${verb} much ${error.ratio > 1 ? 'more' : 'less'} than its wheels say. Check ${keys}wheels.diameter ` +
    `and encoders.ticksPerTurn in the rig file${orCalibrate(board)}.`
  );
}

function lidarAt(heading: Radians, board: RobotModel['board']): string {
  // The angle is known only roughly, and most lidars are mounted square.
  const isSquare = Math.abs(wrapAngle(4 * heading)) / 4 < 10 * DEGREE;
  return `its lidar is mounted at an angle: write "lidar.heading: ${degrees(heading, isSquare ? 90 : 5)} deg" in the rig file${orCalibrate(board)}.`;
}

function orCalibrate(board: RobotModel['board']): string {
  return inability(board, 'duty') ? '' : ', or run "twinrig calibrate", which measures that';
}

/** Coarsely, so that the noise of a standing robot does not keep changing the message. */
function describe({ x, y, heading }: Pose): string {
  const [across, up] = [x, y].map((length) => 10 * Math.round(length * 100));
  return `x ${across} mm, y ${up} mm, heading ${degrees(heading, 5)} deg`;
}

function degrees(angle: Radians, step: number): number {
  return (Math.round(wrapAngle(angle) / DEGREE / step) * step + 360) % 360;
}
