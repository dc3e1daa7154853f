import { bentCurve, speedAtFullDuty, TYPICAL_BEND } from '../../config/duty-curve.js';
import type { RobotModel } from '../../config/model.js';
import type { Pose } from '../../core/geometry.js';
import { bySide, DIRECTIONS, SIDES } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { largest, sum } from '../../core/statistics.js';
import type { Metres, Seconds } from '../../core/units.js';
import { stepsOf, type Trial } from '../experiment/trial.js';
import { type Leg, motionOf, robotMotion, sensorMotion } from '../odometry/leg.js';

/** Shares of top speed at which a curve gets its points: closer where it bends most. */
const CURVE_SHARES = [0, 0.25, 0.45, 0.61, 0.74, 0.85, 0.93, 1];
/** The repeatability assumed of a pulse, as a fraction of its travel. */
const REPEATABILITY = 0.01;
/**
 * The uncertainty of a pulse's duration, from the report period and from a wheel that stops differently than it starts.
 */
const TIMING_STD_DEV: Seconds = 0.02;
/**
 * Prior standard deviations. Each parameter is the logarithm of a ratio to its starting value, except the bend, which
 * is straight at -1.
 */
const PRIOR_STD_DEV = { track: 0.05, curve: { deadBand: 1, top: 0.5, bend: 1 } };
/**
 * The first pulses are all at high duty and say little about the dead band, so an interim model has a tighter prior on
 * it.
 */
const INTERIM_DEAD_BAND_STD_DEV = 0.4;
/** The bend of a curve that is as good as straight, as a bridge that brakes between pulses gives. */
const STRAIGHT_BEND = 1000;

export interface PulseFit {
  readonly model: RobotModel;
  readonly trackUncertainty: Metres;
  readonly outliers: number;
}

/**
 * The track and the motors' curves of a robot with no encoders, from how far pulses of duty moved it. So few
 * measurements support only three parameters a curve: its dead band, its top speed and its bend.
 */
export function fitPulses(
  trials: readonly Trial[],
  prior: RobotModel,
  mount: Pose,
  noise: Leg['noise'],
  interim = false,
): PulseFit {
  const durations = trials.map(({ samples }) => durationOf(samples));
  const { deadBand, top, bend } = PRIOR_STD_DEV.curve;
  const curvePrior = [interim ? INTERIM_DEAD_BAND_STD_DEV : deadBand, top, bend];
  // The track, and then the parameters of each wheel's curve in each direction.
  const start = new Array<number>(1 + SIDES.length * DIRECTIONS.length * curvePrior.length).fill(0);
  const { values, errors, outliers } = leastSquares({
    start,
    sizes: start.map(() => 1),
    minStdDev: 1,
    robust: true,
    maxIterations: interim ? 10 : undefined,
    residuals: (parameters) => {
      const model = modelOf(parameters, prior);
      const residuals = trials.map(({ samples, seen: bySensor }, at) => {
        const modelled = motionOf(stepsOf(samples, model), model);
        // In the robot's frame, where x is the way that it travels however the sensor is turned.
        const seen = robotMotion({ ...sensorMotion(modelled, mount), ...bySensor }, mount);
        const slip =
          Math.hypot(REPEATABILITY, TIMING_STD_DEV / durations[at]) *
          (Math.abs(bySensor.x === undefined ? 0 : seen.x) + (Math.abs(seen.heading) * prior.track) / 2);
        const stdDev = {
          x: Math.hypot(noise.position, slip),
          heading: Math.hypot(noise.heading, (2 * slip) / prior.track),
        };
        return (['x', 'heading'] as const).map((part) => (seen[part] - modelled[part]) / stdDev[part]);
      });
      return [
        ...residuals,
        parameters.map(
          (value, at) => value / (at === 0 ? PRIOR_STD_DEV.track : curvePrior[(at - 1) % curvePrior.length]),
        ),
      ];
    },
  });
  const model = modelOf(values, prior);
  return { model, trackUncertainty: errors[0] * model.track, outliers: outliers.filter(Boolean).length };
}

/** The pulse's equivalent duration: the integral of its duty, divided by its peak duty. */
function durationOf(samples: Trial['samples']): Seconds {
  const duties = samples.map(({ duty }) => Math.abs(duty.left));
  const area = sum(samples.slice(1).map(({ time }, at) => duties[at] * (time - samples[at].time)));
  return Math.max(TIMING_STD_DEV, area / largest(duties) || 0);
}

function modelOf([track, ...curves]: readonly number[], prior: RobotModel): RobotModel {
  const motors = bySide((side) => {
    const [forward, backward] = DIRECTIONS.map((direction, directionIndex) => {
      const first = 3 * (2 * SIDES.indexOf(side) + directionIndex);
      const [dead, top] = curves.slice(first, first + 2).map(Math.exp);
      const bend = Math.min(STRAIGHT_BEND, TYPICAL_BEND / Math.max(0, 1 + curves[first + 2]));
      const priorCurve = prior.motors[side][direction];
      const deadBand = Math.min(0.9, dead * Math.max(0.05, priorCurve[0].duty));
      return bentCurve(deadBand, top * speedAtFullDuty(priorCurve), bend, CURVE_SHARES);
    });
    return { forward, backward, lag: prior.motors[side].lag };
  });
  return { ...prior, track: prior.track * Math.exp(track), motors };
}
