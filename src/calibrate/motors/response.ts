// Fits the curves, lags and friction of a modelled wheel to what its encoder counted.

import type { DutyCurve } from '../../config/duty-curve.js';
import type { MotorModel } from '../../config/model.js';
import { ModelledWheel } from '../../control/estimation/modelled-wheel.js';
import { clamp } from '../../core/geometry.js';
import { leastSquares } from '../../core/least-squares.js';
import { mean, rms } from '../../core/statistics.js';
import type { Duty, Radians, Seconds } from '../../core/units.js';

/** In reports: the stretch over which a speed is taken. */
export const WINDOW = 6;
/** Of the duty above the dead band: where a lag is fitted. There is one more for no duty at all. */
export const LAG_SHARES = [0, 0.2, 0.5, 1];
const LAG = { least: 0.005, most: 2 };
/** In a window's misfit, for each factor of e: how firmly a figure is held where the data say little. */
const HOLD = 0.5;
/** How much more firmly the lags are held to a smooth curve. */
const SMOOTHNESS = 6;
const MAX_ITERATIONS = 10;

export type Response = Required<NonNullable<MotorModel['fine']>>;

/** One wheel's reports. The duty is what it would be at the reference voltage. */
export interface Series {
  readonly time: readonly Seconds[];
  readonly duty: readonly Duty[];
  readonly angle: readonly Radians[];
  /** Where a stall of the link had cut the motor, which may then roll on although it brakes at zero duty. */
  readonly cut: readonly boolean[];
}

/**
 * Output-error fit: adjusts the dead bands, the curves, the lags and the friction until a simulated wheel matches.
 * It works on the logarithms of the curves' rises, which so stay positive. `lagUncertainty` is a share.
 */
export function fitResponse(
  rough: Response,
  all: readonly Series[],
  maxIterations = MAX_ITERATIONS,
): { response: Response; lagUncertainty: number } {
  const [lagCount, forwardCount] = [rough.lags.length, rough.forward.length];
  const responseOf = ([friction, ...rest]: readonly number[]): Response => {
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
  const errorsOf = (response: Response): number[][] => all.map((series) => speedErrors(series, response));
  const hold = HOLD * rms(errorsOf(rough).flat());
  const start = new Array<number>(1 + lagCount + forwardCount + rough.backward.length).fill(0);
  const { values, errors } = leastSquares({
    start,
    sizes: start.map(() => 1),
    maxIterations,
    residuals: (changes) => {
      const response = responseOf(changes);
      return [...errorsOf(response), [...changes, ...bends(response)].map((size) => hold * size)];
    },
  });
  return { response: responseOf(values), lagUncertainty: errors[3] };
}

/** Second differences of the driven lags' logarithms. Little is seen of a wheel just above its dead band. */
function bends({ lags }: Response): number[] {
  const logs = lags.slice(1).map(({ lag }) => Math.log(lag));
  return logs.slice(2).map((log, at) => SMOOTHNESS * (log - 2 * logs[at + 1] + logs[at]));
}

/** The first change moves the dead band, and the other points with it. Each of the rest scales one rise in speed. */
function reshaped(curve: DutyCurve, changes: readonly number[]): DutyCurve {
  const deadBand = clamp(curve[0].duty + 0.1 * changes[0], 0.01, 0.9);
  let speed = 0;
  return curve.map((point, at) => {
    if (at > 0) speed += Math.max(0.01, (point.speed - curve[at - 1].speed) * Math.exp(changes[at]));
    return { duty: 1 - ((1 - point.duty) * (1 - deadBand)) / (1 - curve[0].duty), speed };
  });
}

/** Measured less simulated speed, window by window. */
export function speedErrors({ time, duty, angle, cut }: Series, response: Response): number[] {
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
