import type { Subscription } from 'rxjs';
import type { Rig, RigRobot } from '../../config/rig.js';
import type { Face } from '../../core/face.js';
import { distance, norm, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { middleOf } from '../../games/maze/floor-world.js';
import { cameraFloorOf } from '../../session/camera-floor.js';
import { emptyRoom } from '../../session/room.js';
import type { Layout, RigSession } from '../../session/session.js';

/** How much floor is free round a place, as far as a tracker tells: up to the other robots, and a camera's floor markers. */
export function watchFreeFloor(
  { rig, entries: [{ id }], tracker }: RigSession,
  until: Subscription,
): (place: Point) => Metres {
  const edge = cameraFloorOf(rig)?.walls.faces ?? [];
  const others = new Map<RigRobot, Point>();
  for (const other of rig.robots) {
    const { marker } = other.model;
    if (marker && other.id !== id)
      until.add(tracker?.posesOf(marker).subscribe(({ pose }) => others.set(other, pose)));
  }
  return (place) =>
    Math.min(
      ...edge.map((face) => Math.max(0, distanceLeftOf(face, place))),
      ...[...others].map(([{ model }, pose]) => distance(pose, place) - model.radius),
    );
}

/** A twin is set down in the middle of a camera's floor, as a person is asked to. */
export function underCamera(rig: Rig, entry: RigRobot): Layout | undefined {
  const floor = cameraFloorOf(rig);
  const start = floor && { ...middleOf(floor.plan), heading: 0 };
  return start && { ...emptyRoom([{ ...entry, start }]), placed: [{ entry, start }] };
}

function distanceLeftOf({ ax, ay, bx, by }: Face, { x, y }: Point): Metres {
  return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / norm(bx - ax, by - ay);
}
