import type { Field } from '../../core/game.js';
import { clamp, type Point } from '../../core/geometry.js';
import { playerBounds, RADIUS, wrap, wrappedDifference, wrappedOffset } from '../../games/soccer/field.js';

/** The displacements that a player must make, which depend on whether the field's edges wrap. */
export interface Topology {
  between(player: Point, place: Point): Point;
  /** The displacement from the player to a point `lead` from the ball in x, after each has coasted by its glide. */
  toBall(player: Point, playerGlide: Point, ball: Point, ballGlide: Point, lead: number): Point;
}

/** On a torus, the shortest way may cross an edge. */
export function wrapping(field: Field): Topology {
  return {
    between: (player, place) => wrappedOffset(player, place, field),
    toBall: (player, playerGlide, ball, ballGlide, lead) => ({
      x: wrappedDifference(ball.x + lead - player.x + ballGlide.x - playerGlide.x, field.width),
      y: wrappedDifference(ball.y - player.y + ballGlide.y - playerGlide.y, field.height),
    }),
  };
}

/** Only the ball wraps at the edges, so players must run the length of the field to reach it again. */
export function walled(field: Field): Topology {
  const { width, height } = field;
  const { minX, minY, maxX, maxY } = playerBounds(field);
  const straight = (from: Point, to: Point): Point => ({
    x: clamp(to.x, minX, maxX) - clamp(from.x, minX, maxX),
    y: clamp(to.y, minY, maxY) - clamp(from.y, minY, maxY),
  });
  return {
    between: (player, { x, y }) => straight(player, { x: wrap(x, width), y: wrap(y, height) }),
    toBall(player, playerGlide, ball, ballGlide, lead) {
      const x = wrap(ball.x + ballGlide.x, width) + lead;
      // A ball that lies close to one edge can be struck from the opposite wall.
      const isAcross = x < -RADIUS || x > width + RADIUS;
      return straight(
        { x: player.x + playerGlide.x, y: player.y + playerGlide.y },
        { x: isAcross ? wrap(x, width) : x, y: wrap(ball.y + ballGlide.y, height) },
      );
    },
  };
}
