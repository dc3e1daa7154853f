import type { Field } from '../../core/game.js';
import { norm } from '../../core/geometry.js';
import { type MovingPoint, RADIUS } from './field.js';

/** The ball is treated as a point, so a bot's collision radius is the sum of both radii. */
const CONTACT_DISTANCE = 2 * RADIUS;
/** A ball that still bounces after this many contacts in one step is pinched between two bots, and moves with them. */
const MAX_CONTACTS = 64;
/** A closing speed below this is rounding error from the last rebound. */
const MIN_CLOSING_SPEED = 1e-12;

interface Contact {
  /** The time until the contact, as a fraction of a step. */
  readonly delay: number;
  readonly bot: MovingPoint;
  /** From the bot's centre to the ball. */
  readonly dx: number;
  readonly dy: number;
}

/**
 * Continuous collision detection: moves the ball for one step among bots that have constant velocities. The position is
 * not wrapped, so that the caller can count the edges that it crossed.
 */
export function sweepBall(
  start: MovingPoint,
  bots: readonly MovingPoint[],
  maxSpeed: number,
  field: Field,
): MovingPoint {
  let ball = limited(start, maxSpeed);
  let time = 0;
  let lastHit: MovingPoint | undefined;
  for (let contacts = 0; ; contacts++) {
    const contact = firstContact(ball, bots, time, field);
    if (contact === undefined) break;
    ball = rolled(ball, contact.delay);
    time += contact.delay;
    const { bot } = contact;
    if (lastHit !== undefined && contacts === MAX_CONTACTS) {
      ball = limited({ ...ball, vx: (bot.vx + lastHit.vx) / 2, vy: (bot.vy + lastHit.vy) / 2 }, maxSpeed);
      break;
    }
    ball = limited(rebound(ball, contact), maxSpeed);
    lastHit = bot;
  }
  return rolled(ball, 1 - time);
}

/** The earliest contact in the rest of the step. The field is a torus, so each bot's periodic images are tried too. */
function firstContact(
  ball: MovingPoint,
  bots: readonly MovingPoint[],
  time: number,
  { width, height }: Field,
): Contact | undefined {
  let first: Contact | undefined;
  let soonest = 1 - time;
  for (const bot of bots) {
    const x = ball.x - bot.x - bot.vx * time;
    const y = ball.y - bot.y - bot.vy * time;
    const vx = ball.vx - bot.vx;
    const vy = ball.vy - bot.vy;
    const reachX = CONTACT_DISTANCE + Math.abs(vx);
    const reachY = CONTACT_DISTANCE + Math.abs(vy);
    for (let column = Math.ceil((x - reachX) / width); column * width <= x + reachX; column++) {
      for (let row = Math.ceil((y - reachY) / height); row * height <= y + reachY; row++) {
        const dx = x - column * width;
        const dy = y - row * height;
        const delay = timeToTouch(dx, dy, vx, vy);
        if (delay > soonest) continue;
        soonest = delay;
        first = { delay, bot, dx: dx + vx * delay, dy: dy + vy * delay };
      }
    }
  }
  return first;
}

/**
 * The time at which a point at (x, y) comes within `CONTACT_DISTANCE` of the origin. It is 0 if the point is already
 * there and closing.
 */
function timeToTouch(x: number, y: number, vx: number, vy: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= MIN_CLOSING_SPEED) return Infinity;
  const outside = x * x + y * y - CONTACT_DISTANCE * CONTACT_DISTANCE;
  if (outside <= 0) return 0;
  const discriminant = closing * closing - (vx * vx + vy * vy) * outside;
  // This form of the smaller root loses no digits when the ball is about to touch.
  return discriminant < 0 ? Infinity : outside / (closing + Math.sqrt(discriminant));
}

function rebound({ x, y, vx, vy }: MovingPoint, { bot, dx, dy }: Contact): MovingPoint {
  const push = (-2 * ((vx - bot.vx) * dx + (vy - bot.vy) * dy)) / (dx * dx + dy * dy);
  return { x, y, vx: vx + push * dx, vy: vy + push * dy };
}

function rolled({ x, y, vx, vy }: MovingPoint, time: number): MovingPoint {
  return { x: x + vx * time, y: y + vy * time, vx, vy };
}

function limited(ball: MovingPoint, maxSpeed: number): MovingPoint {
  const excess = norm(ball.vx, ball.vy) / maxSpeed;
  return excess > 1 ? { x: ball.x, y: ball.y, vx: ball.vx / excess, vy: ball.vy / excess } : ball;
}
