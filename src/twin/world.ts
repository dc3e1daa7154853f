import { distance, type Point } from '../core/geometry.js';
import { type Arc, advance } from '../core/kinematics.js';
import { rayToDisc } from '../core/scan.js';
import type { Metres, Seconds } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import type { Body } from './body.js';

/** A body must get this far away before touching again counts as a new contact. */
const PARTED: Metres = 0.002;

/** The true floor: walls, and the bodies on it. */
export class World {
  readonly bodies: Body[] = [];

  constructor(private readonly walls: Walls) {}

  /** A body that runs into something stays where it is with its wheels spinning, and can still turn. */
  move(body: Body, motion: Arc, duration: Seconds): void {
    const next = advance(body.pose, motion);
    const gap = this.gapAt(body, next);
    const blocked = gap < 0 && gap < this.gapAt(body, body.pose);
    if (blocked && !body.touching) body.contacts++;
    body.touching = blocked || (body.touching && gap < PARTED);
    body.pose = blocked ? { ...body.pose, heading: next.heading } : next;
    body.velocity = { forward: blocked ? 0 : motion.forward / duration, turn: motion.turn / duration };
  }

  /** The free space round `body` if it stood at `place`, up to `reach`. */
  gapAt(body: Body, place: Point, reach: Metres = 2 * PARTED): Metres {
    let nearest = this.walls.clearance(place.x, place.y, body.radius + reach);
    for (const other of this.bodies) {
      if (other !== body) nearest = Math.min(nearest, distance(place, other.pose) - other.radius);
    }
    return nearest - body.radius;
  }

  /** How far a beam from a sensor on `owner` goes. */
  cast(owner: Body, x: Metres, y: Metres, dx: number, dy: number): Metres {
    let range = this.walls.cast(x, y, dx, dy);
    for (const other of this.bodies) {
      if (other !== owner) range = Math.min(range, rayToDisc(x, y, dx, dy, other.pose, other.radius));
    }
    return range;
  }
}
