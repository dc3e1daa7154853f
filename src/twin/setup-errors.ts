import { type Face, nearestShare } from '../core/face.js';
import { faceBetween } from '../core/floor-plan.js';
import { DEGREE, distance, type Point, type Pose, TURN, wrapAngle } from '../core/geometry.js';
import type { Random } from '../core/random.js';
import type { Metres } from '../core/units.js';
import { Walls } from '../core/walls.js';

/** How far a wall's end may be misplaced, in x and in y. */
const WALL_ERROR: Metres = 0.013;
/** Corners that are this close belong to one joint, and move together. */
const JOINT_SIZE: Metres = 0.12;
const PLACEMENT_ERROR = { position: 0.02, heading: 5 * DEGREE };
/** Nobody puts a robot down against a wall. */
const MIN_PLACEMENT_GAP: Metres = 0.005;
const TRIES = 50;

interface Joint extends Point {
  readonly shift: Point;
}

/**
 * The walls as a person would build them from `map`: each joint is misplaced, and the walls run straight between
 * joints.
 */
export function withBuildErrors(map: Walls, random: Random): Walls {
  const joints = new Joints();
  const breaks = new Map<Face, number[]>(map.faces.map((face) => [face, []]));
  for (const corner of map.faces.flatMap((face) => [pointOn(face, 0), pointOn(face, 1)])) {
    if (joints.around(corner).some((joint) => distance(joint, corner) < JOINT_SIZE)) continue;
    const [x, y] = [0, 1].map(() => random.between(-WALL_ERROR, WALL_ERROR));
    joints.add({ ...corner, shift: { x, y } });
    // The far side of a wall bends where the near side does, so that the wall keeps its thickness.
    for (const face of map.near(corner.x, corner.y, JOINT_SIZE / 2)) {
      const share = nearestShare(corner.x, corner.y, face);
      if (Math.min(share, 1 - share) * distance(pointOn(face, 0), pointOn(face, 1)) > JOINT_SIZE)
        breaks.get(face)?.push(share);
    }
  }
  return new Walls(
    [...breaks].flatMap(([face, shares]) => {
      const points = [0, ...shares.sort((a, b) => a - b), 1].map((share) =>
        joints.moved(pointOn(face, share)),
      );
      return points.slice(1).map((point, before) => faceBetween(points[before], point));
    }),
  );
}

/** Where a robot ends up when a person puts it on `mark`. `gapAt` gives the clearance that it would have at a place. */
export function withPlacementError(mark: Pose, gapAt: (place: Point) => Metres, random: Random): Pose {
  const tries = Array.from({ length: TRIES }, () => {
    const [offset, direction] = [
      PLACEMENT_ERROR.position * Math.sqrt(random.next()),
      random.between(0, TURN),
    ];
    return {
      x: mark.x + offset * Math.cos(direction),
      y: mark.y + offset * Math.sin(direction),
      heading: wrapAngle(mark.heading + random.between(-1, 1) * PLACEMENT_ERROR.heading),
    };
  });
  return (
    tries.find((pose) => gapAt(pose) >= MIN_PLACEMENT_GAP) ??
    tries.reduce((a, b) => (gapAt(b) > gapAt(a) ? b : a))
  );
}

function pointOn({ ax, ay, bx, by }: Face, share: number): Point {
  return { x: (1 - share) * ax + share * bx, y: (1 - share) * ay + share * by };
}

/** A spatial hash of the joints, since a map of a room can have many thousands. */
class Joints {
  private static readonly REACH: Metres = 2 * JOINT_SIZE;
  private readonly cells = new Map<string, Joint[]>();

  add(joint: Joint): void {
    const key = this.keyOf(joint, 0, 0);
    this.cells.set(key, [...(this.cells.get(key) ?? []), joint]);
  }

  around(point: Point): Joint[] {
    return [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => this.cells.get(this.keyOf(point, dx, dy)) ?? []),
    );
  }

  /** Shepard's interpolation of the joints' shifts. It is continuous, so faces that met still meet. */
  moved(point: Point): Point {
    let [x, y, total] = [0, 0, 0];
    for (const joint of this.around(point)) {
      const weight = Math.max(0, Joints.REACH / (distance(joint, point) + 1e-6) - 1) ** 2;
      x += weight * joint.shift.x;
      y += weight * joint.shift.y;
      total += weight;
    }
    return { x: point.x + x / total, y: point.y + y / total };
  }

  private keyOf({ x, y }: Point, dx: number, dy: number): string {
    return `${Math.floor(x / Joints.REACH) + dx} ${Math.floor(y / Joints.REACH) + dy}`;
  }
}
