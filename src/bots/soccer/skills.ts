import { DEGREE, norm, type Point } from '../../core/geometry.js';
import { type MovingPoint, RADIUS } from '../../games/soccer/field.js';
import { soccerSettings } from '../../games/soccer/settings.js';
import type { SoccerMove, SoccerView } from '../../games/soccer/view.js';
import type { Topology } from './topology.js';

// The skills that the bundled soccer bots share. They assume the default acceleration and drags, and replan every step.

const { acceleration, botDrag, ballDrag } = soccerSettings();
const HORIZON = 60;
/** A little under two radii, so that a run ends in contact with the ball. */
const STRIKING_DISTANCE = 1.7 * RADIUS;
const DETOUR = 3 * RADIUS;
const SETTLING_STEPS = 5;

/** Indexed by a number of steps: how far a body with unit speed coasts in that time. */
const BOT_GLIDE = glide(botDrag);
const BALL_GLIDE = glide(ballDrag);
/** Indexed by a number of steps: how far a bot gets from rest under thrust. */
const THRUST_REACH = BOT_GLIDE.map((glided, steps) => ((steps - glided) * acceleration) / botDrag);

interface Interception extends Point {
  readonly steps: number;
}

/** The earliest step at which a player can be just behind the ball, and the direction in which to thrust. */
function intercept(
  player: MovingPoint,
  ball: MovingPoint,
  direction: number,
  topology: Topology,
): Interception {
  const lead = -direction * STRIKING_DISTANCE;
  for (let steps = 1; ; steps++) {
    const [playerGlide, ballGlide] = [glided(player, BOT_GLIDE[steps]), glided(ball, BALL_GLIDE[steps])];
    const { x, y } = topology.toBall(player, playerGlide, ball, ballGlide, lead);
    const shortfall = norm(x, y) - THRUST_REACH[steps];
    if (shortfall <= RADIUS / 2 || steps === HORIZON) return { x, y, steps: steps + Math.max(0, shortfall) };
  }
}

/** Runs through the ball from behind, going round it if need be. */
export function strike({ self, ball, direction }: SoccerView, topology: Topology): SoccerMove {
  const way = intercept(self, ball, direction, topology);
  const toBall = topology.between(self, ball);
  const isInFront = toBall.x * direction < 0 && way.x * direction < 0;
  if (!isInFront) return angleOf(way);
  return angleOf({ x: way.x, y: way.y - Math.sign(toBall.y || 1) * DETOUR });
}

/** Heads for a place, and brakes so as to stay there. */
export function holdAt({ self }: SoccerView, place: Point, topology: Topology): SoccerMove {
  const way = topology.between(self, place);
  return angleOf({ x: way.x - self.vx * SETTLING_STEPS, y: way.y - self.vy * SETTLING_STEPS });
}

/** Where the ball will be, if nobody touches it. */
export function ballAfter(ball: MovingPoint, steps: number): Point {
  return { x: ball.x + ball.vx * BALL_GLIDE[steps], y: ball.y + ball.vy * BALL_GLIDE[steps] };
}

/** How many team mates can reach the ball sooner. Each computes the same order, so they need not communicate. */
export function rankInTeam({ self, mates, ball, direction }: SoccerView, topology: Topology): number {
  const { steps } = intercept(self, ball, direction, topology);
  return mates.filter((mate) => intercept(mate, ball, direction, topology).steps < steps).length;
}

function glided({ vx, vy }: MovingPoint, glide: number): Point {
  return { x: vx * glide, y: vy * glide };
}

function angleOf({ x, y }: Point): SoccerMove {
  return Math.atan2(y, x) / DEGREE;
}

function glide(drag: number): number[] {
  return Array.from({ length: HORIZON + 1 }, (_, steps) => ((1 - drag) * (1 - (1 - drag) ** steps)) / drag);
}
