import type { RobotModel } from '../config/model.js';
import type { LostReason, StateEstimator } from '../control/estimation/estimator.js';
import { distance, norm, type Pose } from '../core/geometry.js';
import { lidarHeadingHint, roundedDegrees } from './rig-mistakes.js';

const LOST_MESSAGES: Record<Exclude<LostReason, 'not on its start' | 'ambiguous'>, string> = {
  'not this arena':
    'Its scans do not match the map anywhere, so this is not the arena that was named. Check the arena file, the ' +
    "rig's scale, and the lidar's heading and direction.",
  'not this room':
    "Its scans do not match the room's map anywhere. Stand clear of its lidar, and check that the lidar is not upside down. If the " +
    'furniture has been moved, run "twinrig map" again.',
  'scans disagree':
    'It is lost: its scans do not match the map. It is trying to relocalise. Put it down on mapped floor, ' +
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

/** Why a robot's pose cannot be trusted, and what to do about it. */
export function localisationLost(model: RobotModel, estimator: StateEstimator): string | undefined {
  const { lost, pose, start, lidar } = estimator;
  if (lost === 'ambiguous') return ambiguityMessage(model);
  if (lost !== 'not on its start') return lost && LOST_MESSAGES[lost];
  const [source, setting] = lidar
    ? ['Its scans put', 'the arena file']
    : ['The tracker puts', "the tracker's origin"];
  return (
    `It is not on its start. ${source} it at ${describePose(pose)}, and it should be at ${describePose(start)}. ` +
    `Move it there, or say where it stands with --start or "start" in the rig file. ${turnedLidarHint(model, estimator) ?? `If it is there, check ${setting}.`}`
  );
}

export function ambiguityMessage({ id }: RobotModel): string {
  return (
    'Its pose is ambiguous: the room looks the same from more than one place. Say roughly where it stands with ' +
    `--start ${id}=X,Y,HEADING, or put a large box in one corner and map the room again.`
  );
}

/** A robot that seems to stand on its start but face another way may have its lidar mounted at that angle. */
function turnedLidarHint(
  { lidar, radius, board }: RobotModel,
  { pose, start }: StateEstimator,
): string | undefined {
  if (!lidar || distance(pose, start) > radius + 2 * norm(lidar.mount.x, lidar.mount.y)) return undefined;
  return `If it is there and faces the right way, ${lidarHeadingHint(lidar.mount.heading + pose.heading - start.heading, board)}`;
}

/** Rounded coarsely, so that noise in a standing robot's pose does not keep changing the message. */
function describePose({ x, y, heading }: Pose): string {
  const [xMm, yMm] = [x, y].map((length) => 10 * Math.round(length * 100));
  return `x ${xMm} mm, y ${yMm} mm, heading ${roundedDegrees(heading, 5)} deg`;
}
