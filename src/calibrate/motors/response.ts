// Fits the curves, lags and friction of a modelled wheel to what its encoder counted.

import type { DutyCurve } from '../../config/duty-curve.js';
import { shiftDeadBand } from '../../config/duty-curve.js';
import type { MotorModel } from '../../config/model.js';
import { ModelledWheel } from '../../control/estimation/modelled-wheel.js';
import { clamp } from '../../core/geometry.js';
import { leastSquares } from '../../core/least-squares.js';
import { mean, rms } from '../../core/statistics.js';
import type { Duty, Radians, Seconds } from '../../core/units.js';

/** The number of reports over which a speed is averaged. */
export const WINDOW = 6;
/**
 * The knots at which the lag is fitted, as fractions of the duty range above the dead band. There is one more at zero
 * duty.
 */
export const LAG_SHARES = [0, 0.2, 0.5, 1];
const LAG = { least: 0.005, most: 2 };
/**
 * The ridge weight, which holds a parameter where the data say little: changing it by a factor of e costs as much as
 * this many RMS residuals.
 */
const RIDGE_WEIGHT = 0.5;
/** The weight of the lags' smoothness penalty, relative to the ridge weight. */
const SMOOTHNESS = 6;
const MAX_ITERATIONS = 10;

export type MotorResponse = Required<NonNullable<MotorModel['fine']>>;

/** One wheel's reports. The duty is what it would be at the reference voltage. */
export interface WheelLog {
  readonly time: readonly Seconds[];
  readonly duty: readonly Duty[];
  readonly angle: readonly Radians[];
  /**
   * Where a stall of the link had cut the motor. It may coast then, even if it brakes at zero duty, so those windows
   * are left out.
   */
  readonly cut: readonly boolean[];
}

/**
 * Output-error fit: adjusts the dead bands, the curves, the lags and the friction until a simulated wheel matches the
 * logs. The parameters are logarithms of the curves' increments, which keeps the curves rising. `lagUncertainty` is
 * relative.
 */
export function fitResponse(
  rough: MotorResponse,
  logs: readonly WheelLog[],
  maxIterations = MAX_ITERATIONS,
): { response: MotorResponse; lagUncertainty: number } {
  const [lagCount, forwardCount] = [rough.lags.length, rough.forward.length];
  const responseOf = ([friction, ...rest]: readonly number[]): MotorResponse => {
    const forward = reshaped(rough.forward, rest.slice(lagCount, lagCount + forwardCount));
    const backward = reshaped(rough.backward, rest.slice(lagCount + forwardCount));
    const deadBand = mean([forward[0].duty, backward[0].duty]);
    const duties = [0, ...LAG_SHARES.map((share) => 1 - (1 - share) * (1 - deadBand))];
    const lags = duties.map((duty, at) => ({
      duty,
      lag: clamp(rough.lags[at].lag * Math.exp(rest[at]), LAG.least, LAG.most),
    }));
    const top = forward[forwardCount - 1].speed;
    return { forward, backward, lags, friction: Math.min(4 * top, rough.friction * Math.exp(friction)) };
  };
  const errorsOf = (response: MotorResponse): number[][] => logs.map((log) => speedErrors(log, response));
  const ridge = RIDGE_WEIGHT * rms(errorsOf(rough).flat());
  const start = new Array<number>(1 + lagCount + forwardCount + rough.backward.length).fill(0);
  const { values, errors } = leastSquares({
    start,
    sizes: start.map(() => 1),
    maxIterations,
    residuals: (changes) => {
      const response = responseOf(changes);
      return [...errorsOf(response), [...changes, ...lagRoughness(response)].map((size) => ridge * size)];
    },
  });
  return { response: responseOf(values), lagUncertainty: errors[3] };
}

/**
 * The smoothness penalty: second differences of the driven lags' logarithms. It is needed because there are few data
 * just above the dead band.
 */
function lagRoughness({ lags }: MotorResponse): number[] {
  const logLags = lags.slice(1).map(({ lag }) => Math.log(lag));
  return logLags.slice(2).map((logLag, at) => SMOOTHNESS * (logLag - 2 * logLags[at + 1] + logLags[at]));
}

/** The first change moves the dead band, and the other points with it. Each of the rest scales one rise in speed. */
function reshaped(curve: DutyCurve, changes: readonly number[]): DutyCurve {
  const deadBand = clamp(curve[0].duty + 0.1 * changes[0], 0.01, 0.9);
  let speed = 0;
  return curve.map((point, at) => {
    if (at > 0) speed += Math.max(0.01, (point.speed - curve[at - 1].speed) * Math.exp(changes[at]));
    return { duty: shiftDeadBand(point.duty, curve[0].duty, deadBand), speed };
  });
}

/** Measured less simulated speed, window by window. */
export function speedErrors({ time, duty, angle, cut }: WheelLog, response: MotorResponse): number[] {
  const wheel = new ModelledWheel({ ...response, fine: response, lag: 0 });
  const errors: number[] = [];
  let turned = 0;
  for (let at = 1; at < time.length; at++) {
    // The duty changed at some time between two reports, so each holds for half of it.
    const duration = (time[at] - time[at - 1]) / 2;
    turned += wheel.turn(duty[at - 1], duration);
    turned += wheel.turn(duty[at], duration);
    if (cut[at] && at > 1) wheel.spin = (angle[at] - angle[at - 2]) / (time[at] - time[at - 2] || 1);
    if (at % WINDOW !== 0) continue;
    if (!cut.slice(at - WINDOW, at + 1).includes(true))
      errors.push((angle[at] - angle[at - WINDOW] - turned) / (time[at] - time[at - WINDOW] || 1));
    turned = 0;
  }
  return errors;
}
