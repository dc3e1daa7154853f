import { nearestShare } from '../../core/face.js';
import { norm, type Point } from '../../core/geometry.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import { type Mover, nearestOnPath, type Surroundings } from './clearance.js';

// Safety barrier certificates (Wang, Ames and Egerstedt, 2017), decentralised. Each gap h must obey
// dh/dt ≥ −h/τ, which is a half-plane of velocities, and the command is the nearest point in them all.

/** These keep the barrier a little outside the clearance check, which then seldom has to brake. */
const STANDOFF: Metres = 0.002;
const HORIZON_MARGIN = 1.1;
/** A robot passes on the right unless its course is at least this far to the left, as a sine. */
const KEEP_RIGHT = 0.15;

/** Velocities v with v · (x, y) ≤ most. Standing still is always one of them. */
export interface HalfPlane extends Point {
  readonly most: MetresPerSecond;
}

/**
 * The velocity nearest to `wanted` that keeps every gap, turned aside where it would end in a stand-off.
 * The robot's place is about `closing` away at that velocity.
 */
export function avoid(wanted: Point, mover: Mover, surroundings: Surroundings, closing: Seconds): Point {
  const { walls, wallMargin, footprints, obstacles } = surroundings;
  const { pose, radius } = mover;
  const speed = norm(wanted.x, wanted.y);
  const horizon = HORIZON_MARGIN * mover.stoppingTime;
  const reach = radius + STANDOFF + speed * horizon;
  const barriers: HalfPlane[] = [];
  const keepFrom = (x: Metres, y: Metres, size: Metres): HalfPlane | undefined => {
    const range = norm(x - pose.x, y - pose.y);
    if (range - size >= reach || range === 0) return undefined;
    const most = Math.max(0, range - size - radius - STANDOFF) / horizon;
    barriers.push({ x: (x - pose.x) / range, y: (y - pose.y) / range, most });
    return barriers.at(-1);
  };

  for (const face of walls.near(pose.x, pose.y, reach + wallMargin)) {
    const share = nearestShare(pose.x, pose.y, face);
    keepFrom(face.ax + share * (face.bx - face.ax), face.ay + share * (face.by - face.ay), wallMargin);
  }
  for (const { x, y, berth = 0 } of obstacles) keepFrom(x, y, berth);
  let inTheWay: HalfPlane | undefined;
  for (const footprint of footprints) {
    const { x, y } = nearestOnPath(pose, footprint);
    const barrier = keepFrom(x, y, footprint.radius);
    // A robot whose place is on this side of the other has no reason to go round.
    if (!barrier || dot(wanted, barrier) * closing < barrier.most * horizon + radius) continue;
    // Nor has one whose course clears it. Between two, it would turn from each to the other for ever.
    const miss = Math.abs((x - pose.x) * wanted.y - (y - pose.y) * wanted.x) / speed;
    if (miss > radius + footprint.radius + STANDOFF) continue;
    if (!inTheWay || excess(wanted, barrier) > excess(wanted, inTheWay)) inTheWay = barrier;
  }

  const safe = nearestAllowed(wanted, barriers);
  if (!inTheWay || safe === wanted) return safe;
  // The same paper's way out of deadlock: the more of its speed a robot loses, the further aside it aims.
  const side = inTheWay.x * wanted.y - inTheWay.y * wanted.x > KEEP_RIGHT * speed ? 1 : -1;
  const angle = side * (1 - dot(safe, wanted) / speed ** 2);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return nearestAllowed({ x: wanted.x * cos - wanted.y * sin, y: wanted.x * sin + wanted.y * cos }, barriers);
}

/** The quadratic program, solved exactly: the best point moves only onto the edge of a barrier it breaks. */
function nearestAllowed(wanted: Point, barriers: readonly HalfPlane[]): Point {
  let best = wanted;
  barriers.forEach((barrier, index) => {
    if (excess(best, barrier) <= 0) return;
    const edge = { x: -barrier.y, y: barrier.x };
    let along = dot(wanted, edge);
    for (const earlier of barriers.slice(0, index)) {
      const slope = dot(edge, earlier);
      const room = earlier.most - barrier.most * dot(barrier, earlier);
      if (Math.abs(slope) > 1e-9 && along * slope > room) along = room / slope;
    }
    best = { x: barrier.most * barrier.x + along * edge.x, y: barrier.most * barrier.y + along * edge.y };
  });
  return best;
}

function excess(velocity: Point, barrier: HalfPlane): MetresPerSecond {
  return dot(velocity, barrier) - barrier.most;
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
