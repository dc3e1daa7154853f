import { nearestShare, squaredDistanceToFace } from '../../core/face.js';
import { distance, norm, type Point, type Pose, wrapAngle } from '../../core/geometry.js';
import { advance, type Displacement, scaleMotion } from '../../core/kinematics.js';
import type { Walls } from '../../core/walls.js';
import type { MazeSettings } from './settings.js';

/** In body radii: the longest substep of a move near a wall or the opponent. */
const MAX_SUBSTEP = 0.05;
/**
 * An overlap this small is rounding error. Without this tolerance a body could not drive along a wall that it touches.
 */
const ROUNDING = 1e-10;
const BISECTIONS = 40;

export function gapBetween(a: Point, b: Point, settings: MazeSettings): number {
  return distance(a, b) - 2 * settings.bodyRadius;
}

export function isCatch(cat: Point, rat: Point, walls: Walls, settings: MazeSettings): boolean {
  if (gapBetween(cat, rat, settings) > settings.catchGap) return false;
  const apart = distance(cat, rat);
  if (settings.catchThroughWalls || apart === 0) return true;
  return walls.cast(cat.x, cat.y, (rat.x - cat.x) / apart, (rat.y - cat.y) / apart) >= apart;
}

/**
 * Swept collision: the final pose of a body that drives along `arc`. It slides along walls or stops at them, and stops
 * at the first point where `caught` is true.
 */
export function sweep(
  start: Pose,
  arc: Displacement,
  opponent: Point,
  caught: (at: Point) => boolean,
  walls: Walls,
  settings: MazeSettings,
): Pose {
  const radius = settings.bodyRadius;
  const length = Math.abs(arc.forward);
  const clearance = walls.clearance(start.x, start.y, radius + length);
  const farFromCatch = gapBetween(start, opponent, settings) > settings.catchGap + length;
  if (length === 0 || (clearance >= radius + length && farFromCatch)) return advance(start, arc);

  // A measured pose may start a little inside a wall. It can leave, but go no deeper.
  const allowed = Math.min(radius, clearance);
  const clearanceAt = (point: Point): number => walls.clearance(point.x, point.y, radius);
  const substeps = Math.ceil(length / (radius * MAX_SUBSTEP));
  let pose = start;
  for (let substep = 0; substep < substeps; substep++) {
    const from = pose;
    const at = (share: number): Pose => {
      const free = advance(from, scaleMotion(arc, share / substeps));
      return settings.walls === 'slide' ? pushedOut(free, walls, radius) : free;
    };

    pose = at(1);
    const blocked = clearanceAt(pose) < Math.min(allowed, radius - ROUNDING);
    const reached = blocked ? bisect((share) => clearanceAt(at(share)) < allowed, 1).before : 1;
    if (blocked) pose = reached === 0 ? from : at(reached);
    if (caught(pose)) return at(bisect((share) => caught(at(share)), reached).after);
    if (blocked) return { x: pose.x, y: pose.y, heading: wrapAngle(start.heading + arc.turn) };
  }
  return pose;
}

/** Pushes a body out of the walls that it overlaps, which leaves only the motion along them. */
function pushedOut(pose: Pose, walls: Walls, radius: number): Pose {
  let { x, y } = pose;
  // Deepest first: the corner at the end of a flat wall must not deflect a body that rests on the flat.
  const touched = walls.near(x, y, radius);
  touched.sort((a, b) => squaredDistanceToFace(x, y, a) - squaredDistanceToFace(x, y, b));
  for (const face of touched) {
    const share = nearestShare(x, y, face);
    const dx = x - face.ax - share * (face.bx - face.ax);
    const dy = y - face.ay - share * (face.by - face.ay);
    const away = norm(dx, dy);
    if (away >= radius || away === 0) continue;
    x += dx * (radius / away - 1);
    y += dy * (radius / away - 1);
  }
  return { x, y, heading: pose.heading };
}

/** Brackets the point where `holds` becomes true, given that it is false at 0 and true at `end`. */
function bisect(holds: (share: number) => boolean, end: number): { before: number; after: number } {
  let before = 0;
  let after = end;
  for (let bisection = 0; bisection < BISECTIONS; bisection++) {
    const middle = (before + after) / 2;
    if (holds(middle)) after = middle;
    else before = middle;
  }
  return { before, after };
}
