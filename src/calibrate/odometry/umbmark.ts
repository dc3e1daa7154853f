import { TURN } from '../../core/geometry.js';
import { mean } from '../../core/statistics.js';
import type { Metres } from '../../core/units.js';
import { FitError } from '../errors.js';
import { type Geometry, meanDiameter, motionBetween, motionOf } from './leg.js';
import type { Run } from './runs.js';

/**
 * Borenstein and Feng's UMBmark. The end errors of clockwise and anticlockwise squares give the track and the ratio of
 * the diameters. Their mean is unobservable, and stays nominal.
 */
export function umbmark(runs: readonly Run[], side: Metres, nominal: Geometry): Geometry {
  const ends = runs.map(({ poses, steps }) => {
    const seen = motionBetween(poses[0], poses[poses.length - 1]);
    return { turns: Math.round(seen.heading / TURN), miss: seen.x - motionOf(steps, nominal).x };
  });
  const [clockwise, anticlockwise] = [-1, 1].map((turns) => {
    const misses = ends.filter((end) => end.turns === turns).map(({ miss }) => miss);
    if (misses.length > 0) return mean(misses);
    const missing = turns < 0 ? 'clockwise' : 'anticlockwise';
    throw new FitError(
      `UMBmark needs squares in both directions, and none is ${missing}. Record some that are.`,
    );
  });
  // These are α (type A error) and β (type B error) in the paper.
  const cornerError = (clockwise + anticlockwise) / (-4 * side);
  const sideBend = (clockwise - anticlockwise) / (-4 * side);
  const track = (nominal.track * (TURN / 4)) / (TURN / 4 - cornerError);
  // Half the track over the radius of a bent side: half the difference between the diameters.
  const imbalance = (track * Math.sin(sideBend / 2)) / side;
  const diameter = meanDiameter(nominal);
  return { wheelDiameter: { left: diameter * (1 - imbalance), right: diameter * (1 + imbalance) }, track };
}
