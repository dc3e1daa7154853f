// Validation on the check run, whose trials are held out of every fit.

import type { RobotModel } from '../../config/model.js';
import { percent } from '../../core/format.js';
import { distance, ORIGIN, type Pose } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import { sensorMotion } from '../odometry/leg.js';
import type { Observations } from './estimation.js';
import { geometryOf, meanCountLength, predictedPath, type Shape, type Trial } from './trial.js';

const TOLERANCE = 0.01;
/** With no encoders, travel is estimated from duty, which is less repeatable. */
const OPEN_LOOP_TOLERANCE = 0.03;
const TOLERANCE_IN_COUNTS = 2;
/** In standard deviations: the allowance for a person's reading of a tape. */
const TAPE_ALLOWANCE = 2;

/** A model's relative errors on the check run. */
export interface CheckErrors {
  readonly distanceError: number;
  readonly turnError: number;
}

const MAGNITUDE_OF = {
  straight: (motion: Partial<Pose>) => distance({ ...ORIGIN, ...motion }, ORIGIN),
  spin: ({ heading = 0 }: Partial<Pose>) => Math.abs(heading),
};

export function checkErrors(run: Observations, model: RobotModel): CheckErrors {
  const errorIn = (shape: keyof typeof MAGNITUDE_OF): number =>
    accumulatedErrors(run, model, shape).at(-1) ?? Number.NaN;
  return { distanceError: errorIn('straight'), turnError: errorIn('spin') };
}

/** The cumulative error after each check move of this shape, as a fraction of those moves' total size. */
export function accumulatedErrors(
  { trials, driverModel, reference }: Observations,
  model: RobotModel,
  shape: keyof typeof MAGNITUDE_OF,
): number[] {
  const { mount } = geometryOf(model, reference.name);
  const [checks, magnitudeOf] = [checksOf(trials, shape), MAGNITUDE_OF[shape]];
  const total = sum(checks.map(({ seen }) => magnitudeOf(seen)));
  const misses = checks.map(
    ({ samples, seen }) =>
      magnitudeOf(sensorMotion(predictedPath(samples, model, driverModel).at(-1) ?? ORIGIN, mount)) -
      magnitudeOf(seen),
  );
  return misses.map((_, at) => Math.abs(sum(misses.slice(0, at + 1))) / total);
}

export function worstOf({ distanceError, turnError }: CheckErrors): number {
  return Math.max(distanceError, turnError);
}

/** The errors allowed: 1%, or two encoder counts per move if that is more, plus the reading error of a tape. */
export function checkTolerance({ trials, reference }: Observations, model: RobotModel): CheckErrors {
  const toleranceIn = (shape: keyof typeof MAGNITUDE_OF, count: number, noise: number): number => {
    const checks = checksOf(trials, shape);
    const total = sum(checks.map(({ seen }) => MAGNITUDE_OF[shape](seen)));
    const tapeError = reference.name === 'tape' ? TAPE_ALLOWANCE * noise * Math.sqrt(checks.length) : 0;
    const baseTolerance = model.ticksPerTurn ? TOLERANCE : OPEN_LOOP_TOLERANCE;
    return Math.max(baseTolerance, (TOLERANCE_IN_COUNTS * count * checks.length) / total) + tapeError / total;
  };
  const count = meanCountLength(model);
  return {
    distanceError: toleranceIn('straight', count, reference.noise.position),
    turnError: toleranceIn('spin', (2 * count) / model.track, reference.noise.heading),
  };
}

/** Why `model` fails the check run, if it does. */
export function checkFailure(run: Observations, model: RobotModel): string | undefined {
  const [errors, tolerance] = [checkErrors(run, model), checkTolerance(run, model)];
  const misses = (['distance', 'turn'] as const).flatMap((part) => {
    const [error, allowed] = [errors[`${part}Error`], tolerance[`${part}Error`]];
    return error <= allowed ? [] : `${percent(error, 2)} in ${part}, where ${percent(allowed, 2)} is allowed`;
  });
  if (misses.length === 0) return undefined;
  return `The fit misses its check run by ${misses.join(', and by ')}. Check that the wheels grip and the battery is charged.`;
}

function checksOf(trials: readonly Trial[], shape: Shape): Trial[] {
  return trials.filter((trial) => trial.use === 'check' && trial.shape === shape);
}
