// How far a robot coasts once its motors are cut.

import type { RobotModel } from '../../config/model.js';
import { clamp } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import { isDriven } from '../../core/robot.js';
import { mean } from '../../core/statistics.js';
import type { Metres, MetresPerSecond, Seconds } from '../../core/units.js';

/** The speed before the cut is averaged over this time, which a coarse encoder needs. */
const SPEED_WINDOW: Seconds = 0.3;

/** The speed at the cut and the distance after it, in the driver's sizes. */
export interface Coast {
  readonly speed: MetresPerSecond;
  readonly distance: Metres;
}

/** The coast at the end of these reports. Undefined unless the robot was driven without a break until the cut. */
export function coastIn(samples: readonly WheelSample[]): Coast | undefined {
  const cut = samples.findLastIndex(isDriven);
  const first = samples.findLastIndex(({ time }) => time <= samples[cut]?.time - SPEED_WINDOW);
  if (first < 0 || !samples.slice(first, cut).every(isDriven)) return undefined;
  const between = (from: number, to: number): Metres =>
    Math.abs(
      mean(SIDES.map((side) => (samples[to].travel?.[side] ?? 0) - (samples[from].travel?.[side] ?? 0))),
    );
  const speed = between(first, cut) / (samples[cut].time - samples[first].time);
  return speed > 0 ? { speed, distance: between(cut, samples.length - 1) } : undefined;
}

/**
 * Distance divided by speed, for the worst of `coasts`. Under Coulomb friction that ratio grows with speed, so a coast
 * from below the speed limit is scaled up to it. `scale` converts the driver's travel to true lengths.
 */
export function coastTimeOf(
  coasts: readonly Coast[],
  { limits }: RobotModel,
  scale: number,
): Seconds | undefined {
  if (coasts.length === 0) return undefined;
  return Math.max(
    ...coasts.map(({ speed, distance }) => (distance / speed) * clamp(limits.speed / (scale * speed), 1, 4)),
  );
}
