import { distance, type Point, type Pose } from '../core/geometry.js';
import { AT_REST, advance, type Displacement } from '../core/kinematics.js';
import { rayToDisc } from '../core/scan.js';
import type { Metres, Seconds } from '../core/units.js';
import type { Fan, Walls } from '../core/walls.js';
import type { Body } from './body.js';

/** A body must get this far away before touching again counts as a new contact. */
const CONTACT_HYSTERESIS: Metres = 0.002;
const PROBE_STEP: Metres = 0.0001;

/** A round thing that stands on the floor and is not on the map. */
export interface Obstacle extends Point {
  readonly radius: Metres;
}

/** The true floor: walls, and the bodies and obstacles on it. */
export class World {
  /** The bodies that are on the floor. */
  bodies: readonly Body[] = [];
  private obstacles: Obstacle[] = [];

  constructor(public walls: Walls) {}

  isOnFloor(body: Body): boolean {
    return this.bodies.includes(body);
  }

  setDown(body: Body, pose: Pose): void {
    body.pose = pose;
    if (!this.isOnFloor(body)) this.bodies = [...this.bodies, body];
  }

  /** In the air a body's wheels spin freely, its sensors look over the walls, and nothing sees it. */
  pickUp(body: Body): void {
    this.bodies = this.bodies.filter((other) => other !== body);
    body.velocity = AT_REST;
    body.obstructed = 0;
  }

  /** The caller may move the obstacle afterwards. Returns a function that removes it. */
  addObstacle(obstacle: Obstacle): () => void {
    this.obstacles.push(obstacle);
    return () => {
      this.obstacles = this.obstacles.filter((other) => other !== obstacle);
    };
  }

  /** A body that runs into something stays where it is, and can still turn. */
  move(body: Body, motion: Displacement, duration: Seconds): void {
    if (!this.isOnFloor(body)) return;
    // A body that stands clear of everything cannot collide, and robots stand for much of a game.
    if (motion.forward === 0 && motion.turn === 0 && !body.touching && body.obstructed === 0) {
      body.velocity = AT_REST;
      return;
    }
    const next = advance(body.pose, motion);
    const gap = this.gapAt(body, next);
    const blocked = gap < 0 && gap < this.gapAt(body, body.pose);
    if (blocked && !body.touching) body.contacts++;
    body.touching = blocked || (body.touching && gap < CONTACT_HYSTERESIS);
    body.pose = blocked ? { ...body.pose, heading: next.heading } : next;
    body.velocity = { forward: blocked ? 0 : motion.forward / duration, turn: motion.turn / duration };
    const direction = blocked ? Math.sign(motion.forward) : body.obstructed;
    body.obstructed = direction !== 0 && (blocked || this.isBlocked(body, direction)) ? direction : 0;
  }

  private isBlocked(body: Body, direction: number): boolean {
    const gap = this.gapAt(body, advance(body.pose, { forward: direction * PROBE_STEP, turn: 0 }));
    return gap < 0 && gap < this.gapAt(body, body.pose);
  }

  /** The clearance that `body` would have at `place`, up to `reach`. */
  gapAt(body: Body, place: Point, reach: Metres = 2 * CONTACT_HYSTERESIS): Metres {
    let nearest = this.walls.clearance(place.x, place.y, body.radius + reach);
    for (const other of this.bodies) {
      if (other === body || Math.abs(other.pose.x - place.x) - other.radius > nearest) continue;
      nearest = Math.min(nearest, distance(place, other.pose) - other.radius);
    }
    for (const obstacle of this.obstacles)
      nearest = Math.min(nearest, distance(place, obstacle) - obstacle.radius);
    return nearest - body.radius;
  }

  /** Casts the rays of a sensor on `owner` against the walls, the other bodies and the obstacles. */
  cast(owner: Body, { x, y }: Point, fan: Fan): void {
    if (!this.isOnFloor(owner)) {
      fan.ranges.fill(Infinity);
      return;
    }
    this.walls.castFan(x, y, fan);
    for (const other of this.bodies) if (other !== owner) stopAtDisc(x, y, fan, other.pose, other.radius);
    for (const obstacle of this.obstacles) stopAtDisc(x, y, fan, obstacle, obstacle.radius);
  }
}

function stopAtDisc(x: Metres, y: Metres, { dx, dy, ranges }: Fan, centre: Point, radius: Metres): void {
  for (let ray = 0; ray < ranges.length; ray++)
    ranges[ray] = Math.min(ranges[ray], rayToDisc(x, y, dx[ray], dy[ray], centre, radius));
}
