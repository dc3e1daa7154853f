import { bentCurve, type DutyCurve } from '../../config/duty-curve.js';
import { type MotorModel, type RobotModel, steadySpin } from '../../config/model.js';
import { lagAt } from '../../control/estimation/modelled-wheel.js';
import { clamp, type Point, TURN } from '../../core/geometry.js';
import type { Side } from '../../core/kinematics.js';
import { linearFit } from '../../core/least-squares.js';
import { largest, mean, median, rms } from '../../core/statistics.js';
import type { Duty, RadiansPerSecond, Seconds, Volts } from '../../core/units.js';
import { FitError } from '../errors.js';
import { USUAL_DEAD_BAND } from '../experiment/plan.js';
import { isDriven, type Trial } from '../experiment/trial.js';
import { interpolate, isotonic, simplified } from '../maths/curves.js';
import { fitResponse, LAG_SHARES, type Response, type Series, speedErrors, WINDOW } from './response.js';

const CURVE_POINTS = 8;
const FINEST_STEP: Duty = 0.012;
/** In reports: either side of a moment, for its speed. */
const SMOOTHING = 2;
/** A duty that changes by more between two reports has jumped, and the wheel is given this many reports to settle. */
const JUMP = { duty: 0.04, settles: 15 };
/** Of top speed: where a wheel spends most of a game, and so where its one lag is taken. */
const CRUISE = 0.3;
/** In shares of top speed: the part of the curve from which the dead band is extrapolated. */
const LOW_SPEEDS = { from: 0.06, to: 0.45 };
const MAX_EXTRAPOLATION: Duty = 0.03;
/** Of top speed. A wheel that strays further from its fitted model, rounding aside, is not driven by its duty alone. */
const MAX_RESIDUAL = 0.06;
const PLAIN = { bend: 1, shares: [0, 0.12, 0.27, 0.45, 0.62, 0.77, 0.9, 1] };

export interface RampFit extends MotorModel {
  /** One standard deviation. */
  readonly lagUncertainty: Seconds;
  /** Steady speed against duty, both signed, as measured. */
  readonly points: readonly Point[];
  /** The RMS of measured less modelled speed. */
  readonly misfit: RadiansPerSecond;
}

/** One motor's curves and lag, from trials that each step it and then ramp it down from full duty. */
export function fitRamps(trials: readonly Trial[], side: Side, driven: RobotModel, voltage: Volts): RampFit {
  const all = trials.map(
    ({ samples }): Series => ({
      time: regularised(samples.map(({ time }) => time)),
      duty: samples.map(({ duty, battery = voltage }) => (duty[side] * battery) / voltage),
      angle: samples.map(({ travel }) => (2 * (travel?.[side] ?? 0)) / driven.wheelDiameter[side]),
      cut: cutsIn(samples),
    }),
  );
  const pointsWith = (lag: (duty: Duty) => Seconds): Point[] =>
    all.flatMap((series) => steadyPoints(series, lag));
  const curvesOf = (points: readonly Point[]): Pick<Response, 'forward' | 'backward'> => ({
    forward: curveOf(points, 1, side),
    backward: curveOf(points, -1, side),
  });
  const { lag: given } = driven.motors[side];
  const guess = curvesOf(pointsWith(() => given));
  const lags = [0, ...LAG_SHARES].map((duty) => ({ duty, lag: given }));
  const top = steadySpin({ ...guess, lag: given }, 1);
  const misfitOf = (response: Response): RadiansPerSecond =>
    rms(all.flatMap((series) => speedErrors(series, response)));
  const better = (one: Response, other: Response): Response =>
    misfitOf(other) < misfitOf(one) ? other : one;
  const fitted = (start: Response): Response => fitResponse(start, all).response;
  // A wrong lag distorts the measured points, so the fit also starts from a plain curve.
  const plain = bentCurve(
    crawlingDuty(
      pointsWith(() => 0),
      top,
    ),
    top,
    PLAIN.bend,
    PLAIN.shares,
  );
  const rough = [guess, { forward: plain, backward: plain }]
    .map((curves) => fitted({ ...curves, lags, friction: 0.1 * top }))
    .reduce(better);
  // With the lags known, the ramps show better where the curves bend.
  const points = pointsWith((duty) => lagAt(rough, duty));
  const coarse = better(fitted(rough), fitted({ ...rough, ...curvesOf(points) }));
  const finer = { ...coarse, forward: subdivided(coarse.forward), backward: subdivided(coarse.backward) };
  const { response: fine, lagUncertainty } = fitResponse(finer, all, 3);
  const cruising = interpolate(
    fine.forward.map(({ duty, speed }) => ({ x: speed, y: duty })),
    CRUISE * fine.forward[fine.forward.length - 1].speed,
  );
  const motor = { forward: coarse.forward, backward: coarse.backward, lag: lagAt(fine, cruising) };
  const misfit = misfitOf(coarse);
  const rounding =
    TURN / (driven.ticksPerTurn ?? Infinity) / Math.sqrt(6) / (all[0].time[WINDOW] - all[0].time[0]);
  if (!(misfit < MAX_RESIDUAL * top + rounding))
    throw new FitError(
      `The ${side} wheel's speed does not follow its duty. Look for a loose wire, gear or encoder.`,
    );
  return { ...motor, fine, lagUncertainty: lagUncertainty * motor.lag, misfit, points };
}

/** A trial asks for no duty once between its steps. Each later time that it has none, it was cut or is over. */
function cutsIn(samples: Trial['samples']): boolean[] {
  let rests = 0;
  return samples.map((sample, at) => {
    if (at > 0 && isDriven(samples[at - 1]) && !isDriven(sample)) rests++;
    return rests > 1 && !isDriven(sample);
  });
}

/** The usual duty at which the wheel all but stands. */
function crawlingDuty(points: readonly Point[], top: RadiansPerSecond): Duty {
  const crawling = points.filter(({ y }) => y !== 0 && Math.abs(y) < 2 * LOW_SPEEDS.from * top);
  return median(crawling.map(({ x }) => Math.abs(x))) || USUAL_DEAD_BAND;
}

function subdivided(curve: DutyCurve): DutyCurve {
  return curve.flatMap((to, at) => {
    const from = curve[Math.max(0, at - 1)];
    const parts = at === 0 ? 1 : clamp(Math.floor((to.duty - from.duty) / FINEST_STEP), 1, 3);
    return Array.from({ length: parts }, (_, part) => {
      const rest = 1 - (part + 1) / parts;
      return {
        duty: to.duty - rest * (to.duty - from.duty),
        speed: to.speed - rest * (to.speed - from.speed),
      };
    });
  });
}

/** Fits a line to the host's timestamps, which jitter, since reports leave a board at a steady rate. */
function regularised(times: readonly Seconds[]): readonly Seconds[] {
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const period = median(gaps);
  const counts = [0];
  for (const gap of gaps) counts.push(counts[counts.length - 1] + Math.max(1, Math.round(gap / period)));
  const rows = counts.map((count) => [1, count]);
  const [start, rate] = linearFit(rows, times);
  const even = counts.map((count) => start + rate * count);
  return rms(even.map((time, at) => time - times[at])) < period / 8 ? even : times;
}

/** Inverts the first-order lag: angle + lag × speed grows at the steady speed of the present duty. */
function steadyPoints({ time, duty, angle }: Series, lag: (duty: Duty) => Seconds): Point[] {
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

function curveOf(signed: readonly Point[], way: number, side: Side): DutyCurve {
  const points = signed.filter(({ x }) => way * x > 0).map(({ x, y }) => ({ x: way * x, y: way * y }));
  const top = largest(points.map(({ y }) => y));
  const foot = points.filter(({ y }) => y > LOW_SPEEDS.from * top && y < LOW_SPEEDS.to * top);
  if (!(top > 0) || foot.length < 3) {
    throw new FitError(
      `The ${side} wheel gives no range of speeds ${way > 0 ? 'forward' : 'backward'}. Charge the battery, and run "twinrig wiring".`,
    );
  }
  const [deadBand] = linearFit(
    foot.map(({ y }) => [1, y / top, (y / top) ** 2]),
    foot.map(({ x }) => x),
  );
  // However far the extrapolation goes, the wheel stopped near its last count.
  const lastCount = points.findLast(({ y }) => y > 0)?.x ?? 0;
  const least = Math.max(0, lastCount - MAX_EXTRAPOLATION);
  const start = { x: clamp(deadBand, least, Math.min(...foot.map(({ x }) => x)) - 0.002), y: 0 };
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
