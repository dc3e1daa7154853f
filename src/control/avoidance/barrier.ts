import { nearestShare } from '../../core/face.js';
import { norm, type Point } from '../../core/geometry.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import { type Mover, nearestOnPath, type Surroundings } from './clearance.js';

// Safety barrier certificates (Wang, Ames and Egerstedt, 2017), decentralised. Each gap h must obey
// dh/dt ≥ −h/τ, which is a half-plane of velocities, and the command is the nearest point in them all.

/** This and `HORIZON_MARGIN` keep the barrier a little outside the clearance check, which then seldom has to brake. */
const STANDOFF: Metres = 0.002;
const HORIZON_MARGIN = 1.1;
/** A robot passes on the right unless its course is already this far to the left, as the sine of the angle. */
const KEEP_RIGHT = 0.15;

/** The velocities v with v · (x, y) ≤ maxSpeed. Standing still always satisfies it. */
export interface HalfPlane extends Point {
  readonly maxSpeed: MetresPerSecond;
}

/**
 * The velocity nearest to `wanted` that keeps every gap, turned aside where it would end in a deadlock. The robot's
 * goal is about `timeToGoal` away at that velocity.
 */
export function avoid(wanted: Point, mover: Mover, surroundings: Surroundings, timeToGoal: Seconds): Point {
  const { walls, wallMargin, footprints, obstacles } = surroundings;
  const { pose, radius } = mover;
  const speed = norm(wanted.x, wanted.y);
  const horizon = HORIZON_MARGIN * mover.stoppingTime;
  const reach = radius + STANDOFF + speed * horizon;
  const barriers: HalfPlane[] = [];
  const addBarrier = (x: Metres, y: Metres, size: Metres): HalfPlane | undefined => {
    const range = norm(x - pose.x, y - pose.y);
    if (range - size >= reach || range === 0) return undefined;
    const maxSpeed = Math.max(0, range - size - radius - STANDOFF) / horizon;
    barriers.push({ x: (x - pose.x) / range, y: (y - pose.y) / range, maxSpeed });
    return barriers.at(-1);
  };

  for (const face of walls.near(pose.x, pose.y, reach + wallMargin)) {
    const share = nearestShare(pose.x, pose.y, face);
    addBarrier(face.ax + share * (face.bx - face.ax), face.ay + share * (face.by - face.ay), wallMargin);
  }
  for (const { x, y, margin = 0 } of obstacles) addBarrier(x, y, margin);
  let blocking: HalfPlane | undefined;
  for (const footprint of footprints) {
    const { x, y } = nearestOnPath(pose, footprint);
    const barrier = addBarrier(x, y, footprint.radius);
    // A robot whose goal is on this side of the other robot need not go round it.
    if (!barrier || dot(wanted, barrier) * timeToGoal < barrier.maxSpeed * horizon + radius) continue;
    // Nor need one whose course misses it. Otherwise a robot between two others would swerve from one to the other for
    // ever.
    const missDistance = Math.abs((x - pose.x) * wanted.y - (y - pose.y) * wanted.x) / speed;
    if (missDistance > radius + footprint.radius + STANDOFF) continue;
    if (!blocking || violation(wanted, barrier) > violation(wanted, blocking)) blocking = barrier;
  }

  const safe = nearestAllowed(wanted, barriers);
  if (!blocking || safe === wanted) return safe;
  // Deadlock resolution, from the same paper: the more speed a robot loses, the further to one side it aims.
  const side = blocking.x * wanted.y - blocking.y * wanted.x > KEEP_RIGHT * speed ? 1 : -1;
  const angle = side * (1 - dot(safe, wanted) / speed ** 2);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return nearestAllowed({ x: wanted.x * cos - wanted.y * sin, y: wanted.x * sin + wanted.y * cos }, barriers);
}

/**
 * Solves the quadratic program exactly, one constraint at a time. If the best point so far violates one, the new
 * best is on that one's edge.
 */
function nearestAllowed(wanted: Point, barriers: readonly HalfPlane[]): Point {
  let best = wanted;
  barriers.forEach((barrier, index) => {
    if (violation(best, barrier) <= 0) return;
    const edge = { x: -barrier.y, y: barrier.x };
    let along = dot(wanted, edge);
    for (const earlier of barriers.slice(0, index)) {
      const slope = dot(edge, earlier);
      const slack = earlier.maxSpeed - barrier.maxSpeed * dot(barrier, earlier);
      if (Math.abs(slope) > 1e-9 && along * slope > slack) along = slack / slope;
    }
    best = {
      x: barrier.maxSpeed * barrier.x + along * edge.x,
      y: barrier.maxSpeed * barrier.y + along * edge.y,
    };
  });
  return best;
}

function violation(velocity: Point, barrier: HalfPlane): MetresPerSecond {
  return dot(velocity, barrier) - barrier.maxSpeed;
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
