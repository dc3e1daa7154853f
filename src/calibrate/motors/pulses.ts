import { bentCurve } from '../../config/duty-curve.js';
import type { RobotModel } from '../../config/model.js';
import type { Pose } from '../../core/geometry.js';
import { bySide, DIRECTIONS, SIDES } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { largest, sum } from '../../core/statistics.js';
import type { Metres, Seconds } from '../../core/units.js';
import { stepsOf, type Trial } from '../experiment/trial.js';
import { type Leg, motionOf, robotMotion, sensorMotion } from '../odometry/leg.js';

/** Shares of top speed at which a curve gets its points: closer where it bends most. */
const SHARES = [0, 0.25, 0.45, 0.61, 0.74, 0.85, 0.93, 1];
/** What pulses are taken to repeat to, as a share of their travel. */
const REPEATABILITY = 0.01;
/** How well a pulse's length is known, from reports and with a wheel that stops otherwise than it starts. */
const TIMING: Seconds = 0.02;
/** How far each parameter is expected to go, as the logarithm of a ratio to its start. A bend of -1 is straight. */
const EXPECTED_CHANGE = { track: 0.05, curve: { deadBand: 1, top: 0.5, bend: 1 } };
/** The first pulses are all at high duty and say little of the dead band, so a model to steer by is held nearer. */
const INTERIM_DEAD_BAND_CHANGE = 0.4;
const USUAL_BEND = 0.2;
/** The bend of a curve that is as good as straight, as a bridge that brakes between pulses gives. */
const STRAIGHT = 1000;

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
  driven: RobotModel,
  mount: Pose,
  noise: Leg['noise'],
  interim = false,
): PulseFit {
  const durations = trials.map(({ samples }) => durationOf(samples));
  const { deadBand, top, bend } = EXPECTED_CHANGE.curve;
  const ofCurve = [interim ? INTERIM_DEAD_BAND_CHANGE : deadBand, top, bend];
  const start = new Array<number>(13).fill(0);
  const { values, errors, outliers } = leastSquares({
    start,
    sizes: start.map(() => 1),
    minStdDev: 1,
    robust: true,
    maxIterations: interim ? 10 : undefined,
    residuals: (parameters) => {
      const model = modelOf(parameters, driven);
      const residuals = trials.map(({ samples, seen: bySensor }, at) => {
        const modelled = motionOf(stepsOf(samples, model), model);
        // In the robot's frame, where x is the way that it travels however the sensor is turned.
        const seen = robotMotion({ ...sensorMotion(modelled, mount), ...bySensor }, mount);
        const slip =
          Math.hypot(REPEATABILITY, TIMING / durations[at]) *
          (Math.abs(bySensor.x === undefined ? 0 : seen.x) + (Math.abs(seen.heading) * driven.track) / 2);
        const stdDev = {
          x: Math.hypot(noise.position, slip),
          heading: Math.hypot(noise.heading, (2 * slip) / driven.track),
        };
        return (['x', 'heading'] as const).map((part) => (seen[part] - modelled[part]) / stdDev[part]);
      });
      return [
        ...residuals,
        parameters.map(
          (value, at) => value / (at === 0 ? EXPECTED_CHANGE.track : ofCurve[(at - 1) % ofCurve.length]),
        ),
      ];
    },
  });
  const model = modelOf(values, driven);
  return { model, trackUncertainty: errors[0] * model.track, outliers: outliers.filter(Boolean).length };
}

/** The time at its highest duty that would drive a wheel as far. */
function durationOf(samples: Trial['samples']): Seconds {
  const duties = samples.map(({ duty }) => Math.abs(duty.left));
  const area = sum(samples.slice(1).map(({ time }, at) => duties[at] * (time - samples[at].time)));
  return Math.max(TIMING, area / largest(duties) || 0);
}

function modelOf([track, ...curves]: readonly number[], driven: RobotModel): RobotModel {
  const motors = bySide((side) => {
    const [forward, backward] = DIRECTIONS.map((direction, way) => {
      const first = 3 * (2 * SIDES.indexOf(side) + way);
      const [dead, top] = curves.slice(first, first + 2).map(Math.exp);
      const bend = Math.min(STRAIGHT, USUAL_BEND / Math.max(0, 1 + curves[first + 2]));
      const usual = driven.motors[side][direction];
      const deadBand = Math.min(0.9, dead * Math.max(0.05, usual[0].duty));
      return bentCurve(deadBand, top * usual[usual.length - 1].speed, bend, SHARES);
    });
    return { forward, backward, lag: driven.motors[side].lag };
  });
  return { ...driven, track: driven.track * Math.exp(track), motors };
}
