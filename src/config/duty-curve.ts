// A motor's steady wheel speed as a function of PWM duty.

import type { Duty, RadiansPerSecond } from '../core/units.js';

/**
 * A piecewise linear curve at the reference voltage. Duty and speed are magnitudes, and both rise. The first point
 * has speed 0 and marks the end of the dead band; the last has duty 1.
 */
export type DutyCurve = readonly { readonly duty: Duty; readonly speed: RadiansPerSecond }[];

/** With a 22% dead band this bend gives 64% of top speed at 40% duty, as small brushed gear motors do. */
export const TYPICAL_BEND = 0.2;

/** A concave (hyperbolic) curve with a point at each of these shares of top speed. A smaller `bend` is a sharper knee. */
export function bentCurve(
  deadBand: Duty,
  topSpeed: RadiansPerSecond,
  bend: number,
  shares: readonly number[],
): DutyCurve {
  return shares.map((share) => {
    const beyondDeadBand = (share * bend) / (1 - share + bend);
    return { duty: share === 1 ? 1 : deadBand + (1 - deadBand) * beyondDeadBand, speed: share * topSpeed };
  });
}

export function speedAtFullDuty(curve: DutyCurve): RadiansPerSecond {
  return curve[curve.length - 1].speed;
}

/** Where `duty` moves to when a curve is stretched so that its dead band changes and full duty stays in place. */
export function shiftDeadBand(duty: Duty, oldDeadBand: Duty, newDeadBand: Duty): Duty {
  return 1 - ((1 - duty) * (1 - newDeadBand)) / (1 - oldDeadBand);
}
