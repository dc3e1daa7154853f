import type { Subscription } from 'rxjs';
import { TrackerReference } from '../../calibrate/experiment/tracker-reference.js';
import type { Rig, RigRobot } from '../../config/rig.js';
import type { Face } from '../../core/face.js';
import { facesOf } from '../../core/floor-plan.js';
import { norm, type Point, TURN } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { middleOf } from '../../games/maze/floor-world.js';
import { cameraFloorOf } from '../../session/camera-floor.js';
import { emptyRoom } from '../../session/empty-room.js';
import type { Layout } from '../../session/layout.js';
import type { RigSession } from '../../session/session.js';

/** A webcam's delay is not measured until a game is played, and is seldom over this. */
const MAX_CAMERA_DELAY: Seconds = 0.2;
const POINT_SPACING: Metres = 0.02;
const OUTLINE_CORNERS = 12;

/**
 * The tracker as the reference sensor for a session's one robot. A tracker sees no obstacles, so it is told of the
 * other robots, the edge of a camera's floor, and `walls`.
 */
export function trackerReference(
  { rig, entries: [{ id }], robots: [robot], clock, tracker }: RigSession,
  until: Subscription,
  walls: readonly Face[] = [],
): TrackerReference {
  const edge = cameraFloorOf(rig)?.walls.faces ?? [];
  const others = new Map<RigRobot, Point>();
  for (const other of rig.robots) {
    const { marker } = other.model;
    if (marker && other.id !== id)
      until.add(tracker?.posesOf(marker).subscribe(({ pose }) => others.set(other, pose)));
  }
  const obstaclesAround = (place: Point): Point[] => {
    // Outside the camera's floor the robot has no free space at all.
    if (edge.some((face) => distanceLeftOf(face, place) < 0)) return [place];
    const robots = [...others].flatMap(([{ model }, pose]) => outlineAt(pose, model.radius));
    return [...edge, ...walls, ...robots].flatMap(pointsAlong);
  };
  return new TrackerReference(robot, clock, obstaclesAround, rig.tracker?.camera ? MAX_CAMERA_DELAY : 0);
}

/** Places a twin in the middle of a camera's floor, where the user is asked to place a real robot. */
export function underCamera(rig: Rig, entry: RigRobot): Layout | undefined {
  const floor = cameraFloorOf(rig);
  const start = floor && { ...middleOf(floor.plan), heading: 0 };
  return start && { ...emptyRoom([{ ...entry, start }]), placed: [{ entry, start }] };
}

function distanceLeftOf({ ax, ay, bx, by }: Face, { x, y }: Point): Metres {
  return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / norm(bx - ax, by - ay);
}

/** The footprint of a robot at this point, as a polygon. */
export function outlineAt({ x, y }: Point, radius: Metres): Face[] {
  const corners = Array.from({ length: OUTLINE_CORNERS }, (_, corner) => ({
    x: x + radius * Math.cos((corner * TURN) / OUTLINE_CORNERS),
    y: y + radius * Math.sin((corner * TURN) / OUTLINE_CORNERS),
  }));
  return facesOf(corners, 'outside');
}

function pointsAlong({ ax, ay, bx, by }: Face): Point[] {
  const length = Math.ceil(norm(bx - ax, by - ay) / POINT_SPACING);
  return Array.from({ length }, (_, at) => ({
    x: ax + ((bx - ax) * at) / length,
    y: ay + ((by - ay) * at) / length,
  }));
}
