import { bentCurve, type DutyCurve, speedAtFullDuty } from '../../config/duty-curve.js';
import { dutyForSpin, type MotorModel, type RobotModel, steadySpin } from '../../config/model.js';
import { lagAt } from '../../control/estimation/modelled-wheel.js';
import { clamp, type Point, TURN } from '../../core/geometry.js';
import type { Side } from '../../core/kinematics.js';
import { linearFit } from '../../core/least-squares.js';
import { isDriven } from '../../core/robot.js';
import { median, rms } from '../../core/statistics.js';
import type { Duty, RadiansPerSecond, Seconds, Volts } from '../../core/units.js';
import { FitError } from '../errors.js';
import type { Trial } from '../experiment/trial.js';
import {
  fitResponse,
  LAG_SHARES,
  type MotorResponse,
  speedErrors,
  type WheelLog,
  WINDOW,
} from './response.js';
import { crawlingDuty, curveOf, steadyPoints } from './steady-curve.js';

/** The least spacing of the points of a fine curve. */
const FINEST_STEP: Duty = 0.012;
/**
 * The fraction of top speed at which a wheel spends most of a game. The model's single time constant is taken there.
 */
const CRUISE_FRACTION = 0.3;
/**
 * The largest RMS residual, as a fraction of top speed and apart from quantisation. Past it, something other than duty
 * is affecting the wheel.
 */
const MAX_RESIDUAL = 0.06;
/** A generic curve, as a second starting point for the fit. */
const GENERIC_CURVE = { bend: 1, shares: [0, 0.12, 0.27, 0.45, 0.62, 0.77, 0.9, 1] };

export interface RampFit extends MotorModel {
  /** One standard deviation. */
  readonly lagUncertainty: Seconds;
  /** Steady speed against duty, both signed, as measured. */
  readonly points: readonly Point[];
  /** The RMS of measured less modelled speed. */
  readonly misfit: RadiansPerSecond;
}

/** One motor's curves and lag, from trials that each step it and then ramp it down from full duty. */
export function fitRamps(
  trials: readonly Trial[],
  side: Side,
  driverModel: RobotModel,
  voltage: Volts,
): RampFit {
  const logs = trials.map(
    ({ samples }): WheelLog => ({
      time: withoutJitter(samples.map(({ time }) => time)),
      duty: samples.map(({ duty, battery = voltage }) => (duty[side] * battery) / voltage),
      angle: samples.map(({ travel }) => (2 * (travel?.[side] ?? 0)) / driverModel.wheelDiameter[side]),
      cut: cutsIn(samples),
    }),
  );
  const pointsWith = (lag: (duty: Duty) => Seconds): Point[] => logs.flatMap((log) => steadyPoints(log, lag));
  const curvesOf = (points: readonly Point[]): Pick<MotorResponse, 'forward' | 'backward'> => ({
    forward: curveOf(points, 1, side),
    backward: curveOf(points, -1, side),
  });
  const { lag: given } = driverModel.motors[side];
  const guess = curvesOf(pointsWith(() => given));
  const lags = [0, ...LAG_SHARES].map((duty) => ({ duty, lag: given }));
  const top = steadySpin({ ...guess, lag: given }, 1);
  const misfitOf = (response: MotorResponse): RadiansPerSecond =>
    rms(logs.flatMap((log) => speedErrors(log, response)));
  const better = (one: MotorResponse, other: MotorResponse): MotorResponse =>
    misfitOf(other) < misfitOf(one) ? other : one;
  const fitted = (start: MotorResponse): MotorResponse => fitResponse(start, logs).response;
  // A wrong lag distorts the measured points, so the fit is also started from a generic curve.
  const generic = bentCurve(
    crawlingDuty(
      pointsWith(() => 0),
      top,
    ),
    top,
    GENERIC_CURVE.bend,
    GENERIC_CURVE.shares,
  );
  const rough = [guess, { forward: generic, backward: generic }]
    .map((curves) => fitted({ ...curves, lags, friction: 0.1 * top }))
    .reduce(better);
  // With the lags known, the ramps show better where the curves bend.
  const points = pointsWith((duty) => lagAt(rough, duty));
  const coarse = better(fitted(rough), fitted({ ...rough, ...curvesOf(points) }));
  const finer = { ...coarse, forward: subdivided(coarse.forward), backward: subdivided(coarse.backward) };
  const { response: fine, lagUncertainty } = fitResponse(finer, logs, 3);
  const cruising = dutyForSpin(fine.forward, CRUISE_FRACTION * speedAtFullDuty(fine.forward));
  const motor = { forward: coarse.forward, backward: coarse.backward, lag: lagAt(fine, cruising) };
  const misfit = misfitOf(coarse);
  const quantisation =
    TURN / (driverModel.ticksPerTurn ?? Infinity) / Math.sqrt(6) / (logs[0].time[WINDOW] - logs[0].time[0]);
  if (!(misfit < MAX_RESIDUAL * top + quantisation))
    throw new FitError(
      `The ${side} wheel's speed does not follow its duty. Look for a loose wire, gear or encoder.`,
    );
  return { ...motor, fine, lagUncertainty: lagUncertainty * motor.lag, misfit, points };
}

/**
 * For each report, whether the motors were off unintentionally. A trial plans one step at zero duty, so any later one
 * is a link fault or its end.
 */
function cutsIn(samples: Trial['samples']): boolean[] {
  let rests = 0;
  return samples.map((sample, at) => {
    if (at > 0 && isDriven(samples[at - 1]) && !isDriven(sample)) rests++;
    return rests > 1 && !isDriven(sample);
  });
}

/** Splits each segment of a curve into up to three. */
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
function withoutJitter(times: readonly Seconds[]): readonly Seconds[] {
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const period = median(gaps);
  const counts = [0];
  for (const gap of gaps) counts.push(counts[counts.length - 1] + Math.max(1, Math.round(gap / period)));
  const rows = counts.map((count) => [1, count]);
  const [start, rate] = linearFit(rows, times);
  const even = counts.map((count) => start + rate * count);
  return rms(even.map((time, at) => time - times[at])) < period / 8 ? even : times;
}
