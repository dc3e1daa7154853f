// A first, non-parametric estimate of a motor's duty curve from the reports of a ramp.

import type { DutyCurve } from '../../config/duty-curve.js';
import { clamp, type Point } from '../../core/geometry.js';
import type { Side } from '../../core/kinematics.js';
import { linearFit } from '../../core/least-squares.js';
import { largest, mean, median } from '../../core/statistics.js';
import type { Duty, RadiansPerSecond, Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { TYPICAL_DEAD_BAND } from '../experiment/moves.js';
import { isotonic, simplified } from '../maths/curves.js';
import { type WheelLog, WINDOW } from './response.js';

const CURVE_POINTS = 8;
/** A speed is the central difference over this many reports on each side. */
const SMOOTHING = 2;
/** A duty that changes by more between two reports has jumped, and the wheel is given this many reports to settle. */
const JUMP = { duty: 0.04, settles: 15 };

/** In shares of top speed: the part of the curve from which the dead band is extrapolated. */
const LOW_SPEEDS = { from: 0.06, to: 0.45 };
const MAX_EXTRAPOLATION: Duty = 0.03;

/** The median duty at which the wheel barely turns. */
export function crawlingDuty(points: readonly Point[], top: RadiansPerSecond): Duty {
  const crawling = points.filter(({ y }) => y !== 0 && Math.abs(y) < 2 * LOW_SPEEDS.from * top);
  return median(crawling.map(({ x }) => Math.abs(x))) || TYPICAL_DEAD_BAND;
}

/**
 * Points of steady speed against duty, by inverting the first-order model: angle + lag × speed grows at the steady
 * speed of the present duty.
 */
export function steadyPoints({ time, duty, angle }: WheelLog, lag: (duty: Duty) => Seconds): Point[] {
  const speed = (at: number): number =>
    (angle[at + SMOOTHING] - angle[at - SMOOTHING]) / (time[at + SMOOTHING] - time[at - SMOOTHING]);
  const sizes = duty.map(Math.abs);
  const points: Point[] = [];
  const full = 0.97 * largest(sizes);
  const first = sizes.findIndex((size) => size >= full) + WINDOW;
  const jumps = sizes.map((size, at) => size === 0 || Math.abs(size - sizes[at - 1]) > JUMP.duty);
  for (let from = first; from + WINDOW + SMOOTHING < time.length; from += 2) {
    const to = from + WINDOW;
    if (jumps.slice(Math.max(0, from - JUMP.settles), to + SMOOTHING + 1).includes(true)) continue;
    const x = mean(duty.slice(from, to + 1));
    const gained = angle[to] - angle[from] + lag(x) * (speed(to) - speed(from));
    points.push({ x, y: gained / (time[to] - time[from]) });
  }
  return points.filter(({ y }) => Number.isFinite(y));
}

/**
 * The curve for one direction: isotonic regression of the points, extrapolated down to the dead band, and simplified.
 */
export function curveOf(signed: readonly Point[], sign: number, side: Side): DutyCurve {
  const points = signed.filter(({ x }) => sign * x > 0).map(({ x, y }) => ({ x: sign * x, y: sign * y }));
  const top = largest(points.map(({ y }) => y));
  const slowPoints = points.filter(({ y }) => y > LOW_SPEEDS.from * top && y < LOW_SPEEDS.to * top);
  if (!(top > 0) || slowPoints.length < 3) {
    throw new FitError(
      `The ${side} wheel gives no range of speeds ${sign > 0 ? 'forward' : 'backward'}. Charge the battery, and run "twinrig wiring".`,
    );
  }
  const [deadBand] = linearFit(
    slowPoints.map(({ y }) => [1, y / top, (y / top) ** 2]),
    slowPoints.map(({ x }) => x),
  );
  // However far the extrapolation goes, the wheel stopped near its last count.
  const lastCount = points.findLast(({ y }) => y > 0)?.x ?? 0;
  const minDeadBand = Math.max(0, lastCount - MAX_EXTRAPOLATION);
  const start = { x: clamp(deadBand, minDeadBand, Math.min(...slowPoints.map(({ x }) => x)) - 0.002), y: 0 };
  const moving = isotonic(points.filter(({ x, y }) => y > LOW_SPEEDS.from * top && x > start.x && x < 0.97));
  const atFullDuty = median(points.filter(({ x }) => x >= 0.97).map(({ y }) => y)) || 0;
  const end = { x: 1, y: Math.max(1.002 * moving[moving.length - 1].y, atFullDuty) };
  const curve = [start, ...moving.filter((_, at) => at % 3 === 0), end];
  // A coarse encoder gives level stretches, which a calibration file does not take.
  return simplified(curve, CURVE_POINTS)
    .filter(
      (point, at, all) =>
        at === 0 || all.slice(at + 1).every(({ x, y }) => x > point.x + 1e-3 && y > point.y + 0.01),
    )
    .map(({ x, y }) => ({ duty: x, speed: y }));
}
