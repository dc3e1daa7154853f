import type { Box } from '../../core/face.js';
import type { Field } from '../../core/game.js';
import type { Point } from '../../core/geometry.js';

/** The original rules' field. x runs over [0, width) and y over [0, height). */
export const FULL_FIELD: Field = { width: 100, height: 50 };
export const SMALLEST_FIELD: Field = { width: 20, height: 10 };
export const FULL_TEAM = 5;
/** The radius of a bot, and of the ball. */
export const RADIUS = 1;

/** Where the centres of bots stay, when the edges are walls. */
export function playerBounds({ width, height }: Field): Box {
  return { minX: RADIUS, minY: RADIUS, maxX: width - RADIUS, maxY: height - RADIUS };
}

/** A position, and a velocity in units a step. */
export interface MovingPoint extends Point {
  readonly vx: number;
  readonly vy: number;
}

/**
 * How many whole periods lie below `value`. A value within rounding of a multiple counts as on it, to agree with
 * `wrap`.
 */
export function wrapCount(value: number, period: number): number {
  const whole = Math.floor(value / period);
  return value - whole * period < period ? whole : whole + 1;
}

/** Wraps a coordinate into [0, period). */
export function wrap(value: number, period: number): number {
  if (value > 0 && value < period) return value;
  const rest = value % period;
  return rest > 0 ? rest : (rest + period) % period;
}

/** The equivalent of `difference` that is nearest to zero, which may lead the other way round the field. */
export function wrappedDifference(difference: number, period: number): number {
  return difference - period * Math.round(difference / period);
}

export function wrappedOffset(from: Point, to: Point, field: Field): Point {
  return {
    x: wrappedDifference(to.x - from.x, field.width),
    y: wrappedDifference(to.y - from.y, field.height),
  };
}
