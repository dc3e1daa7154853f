import { floorSpan } from '../config/camera.js';
import type { Rig } from '../config/rig.js';
import { cornersOf, facesOf } from '../core/floor-plan.js';
import { compose, type Pose } from '../core/geometry.js';
import { boundsOf, Walls } from '../core/walls.js';
import { type Room, roomOf } from '../maps/room.js';

/**
 * The rectangle that a camera's floor markers span, as a room on the map. Its edge confines the robots, but no sensor
 * can see it. Up to two twins start in its two halves, where each has room to be calibrated.
 */
export function cameraFloorOf({ tracker, path, robots }: Rig): Room | undefined {
  if (!tracker?.camera) return undefined;
  const { minX, minY, maxX, maxY } = floorSpan(tracker.camera);
  const at = (across: number, up: number): Pose =>
    compose(tracker.origin, { x: minX + across * (maxX - minX), y: minY + up * (maxY - minY), heading: 0 });
  const floor = facesOf([at(0, 0), at(1, 0), at(1, 1), at(0, 1)], 'inside');
  const halves = [0.3, 0.7].map((share) => (maxX - minX >= maxY - minY ? at(share, 0.5) : at(0.5, share)));
  const starts = robots.length > halves.length ? [] : halves;
  return { ...roomOf(path, { floor, solids: [], lengths: floor, starts }), landmarks: new Walls([]) };
}

/** The part of a room in which robots that need a camera are seen, for `largestClearFloor`. */
export function inCameraView(walls: Walls, rig: Rig): Walls {
  const marked = needsCamera(rig) ? cameraFloorOf(rig)?.walls : undefined;
  if (!marked) return walls;
  // Intersects the two floors: each adds one to the winding number, and a box round both subtracts one.
  const faces = [...walls.faces, ...marked.faces];
  return new Walls([...faces, ...facesOf(cornersOf(boundsOf(faces)), 'outside')]);
}

/**
 * Whether the robots depend on the camera for their pose. With a lidar they localise on real walls, and may leave its
 * view.
 */
export function needsCamera({ tracker, robots }: Rig): boolean {
  return tracker?.camera !== undefined && !robots.some(({ lidar }) => lidar);
}
