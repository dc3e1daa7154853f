// A lidar's range scale error. It affects every length that the lidar measures, so only another instrument can reveal
// it.

import { millimetres } from '../../core/format.js';
import { distance, ORIGIN, type Pose } from '../../core/geometry.js';
import { FitError } from '../errors.js';
import { robotMotion } from '../odometry/leg.js';
import { TAPE_ERROR } from './tape-reference.js';
import type { ReferenceName, Trial } from './trial.js';

/** No lidar has a larger scale error, so a taped length or a room that implies one is wrong. */
export const MAX_SCALE_ERROR = 0.05;
/** The relative standard deviation of each reference sensor's own scale, unless it has been measured. */
export const SCALE_STD_DEV: Readonly<Record<ReferenceName, number>> = {
  lidar: 0.01,
  tracker: 0.005,
  tape: 0.001,
};

export interface RangeScale {
  /** A length that the lidar's driver reported, divided by the true length. */
  readonly ratio: number;
  readonly stdDev: number;
  readonly by: 'a taped run' | 'a known room';
}

/** Whether a taped length could be that of a run which the lidar measured as `expected`. */
export function isPlausible(taped: number, expected: number): boolean {
  return Math.abs(expected / taped - 1) <= MAX_SCALE_ERROR;
}

export function scaleByTape(
  trials: readonly Trial[],
  mount: Pose,
  lidarNoise: number,
): RangeScale | undefined {
  const { seen, taped } = trials.find(({ use }) => use === 'scale') ?? {};
  if (taped === undefined) return undefined;
  const length = distance(robotMotion({ ...ORIGIN, ...seen }, mount), ORIGIN);
  if (!isPlausible(taped, length))
    throw new FitError(
      `The taped run is ${millimetres(length, 0)} by its lidar, and ${millimetres(taped, 0)} by the tape. Measure it again.`,
    );
  return {
    ratio: length / taped,
    stdDev: Math.hypot(TAPE_ERROR.position, lidarNoise) / taped,
    by: 'a taped run',
  };
}

/** The trials, corrected for the lidar's range scale. */
export function rescaled(trials: readonly Trial[], { ratio }: RangeScale): Trial[] {
  return trials.map((trial) => {
    const { x, y } = trial.seen;
    return x === undefined || y === undefined
      ? trial
      : { ...trial, seen: { ...trial.seen, x: x / ratio, y: y / ratio } };
  });
}
