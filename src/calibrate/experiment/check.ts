// Validation on the check run: trials that are held out of every fit.

import type { RobotModel } from '../../config/model.js';
import { percent } from '../../core/format.js';
import { distance, ORIGIN, type Pose } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import { sensorMotion } from '../odometry/leg.js';
import type { Observations } from './estimation.js';
import { layoutOf, meanCountLength, predictedPath, type Shape, type Trial } from './trial.js';

const TOLERANCE = 0.01;
/** With no encoders, travel is reckoned from duty, which motors do not repeat as well. */
const OPEN_LOOP_TOLERANCE = 0.03;
const TOLERANCE_IN_COUNTS = 2;
/** In standard deviations: the allowance for a person's reading of a tape. */
const TAPE_ALLOWANCE = 2;

/** A model's relative errors on the check run. */
export interface CheckErrors {
  readonly distanceError: number;
  readonly turnError: number;
}

const SIZES = {
  straight: (motion: Partial<Pose>) => distance({ ...ORIGIN, ...motion }, ORIGIN),
  spin: ({ heading = 0 }: Partial<Pose>) => Math.abs(heading),
};

export function checkErrors(run: Observations, model: RobotModel): CheckErrors {
  const errorIn = (shape: keyof typeof SIZES): number =>
    accumulatedErrors(run, model, shape).at(-1) ?? Number.NaN;
  return { distanceError: errorIn('straight'), turnError: errorIn('spin') };
}

/** The error after each of the check run's moves of this shape, as a share of all of them together. */
export function accumulatedErrors(
  { trials, driven, reference }: Observations,
  model: RobotModel,
  shape: keyof typeof SIZES,
): number[] {
  const { mount } = layoutOf(model, reference.name);
  const [checks, sizeOf] = [checksOf(trials, shape), SIZES[shape]];
  const total = sum(checks.map(({ seen }) => sizeOf(seen)));
  const misses = checks.map(
    ({ samples, seen }) =>
      sizeOf(sensorMotion(predictedPath(samples, model, driven).at(-1) ?? ORIGIN, mount)) - sizeOf(seen),
  );
  return misses.map((_, at) => Math.abs(sum(misses.slice(0, at + 1))) / total);
}

export function worstOf({ distanceError, turnError }: CheckErrors): number {
  return Math.max(distanceError, turnError);
}

/** 1%, or two counts in each move if that is more, and a tape's own error on top. */
export function checkTolerance({ trials, reference }: Observations, model: RobotModel): CheckErrors {
  const toleranceIn = (shape: keyof typeof SIZES, count: number, noise: number): number => {
    const checks = checksOf(trials, shape);
    const total = sum(checks.map(({ seen }) => SIZES[shape](seen)));
    const reading = reference.name === 'tape' ? TAPE_ALLOWANCE * noise * Math.sqrt(checks.length) : 0;
    const least = model.ticksPerTurn ? TOLERANCE : OPEN_LOOP_TOLERANCE;
    return Math.max(least, (TOLERANCE_IN_COUNTS * count * checks.length) / total) + reading / total;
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
