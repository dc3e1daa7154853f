import { TURN } from '../../core/geometry.js';
import { largest, smallest, sum } from '../../core/statistics.js';
import type { Radians } from '../../core/units.js';

/** The bit widths of the counters that boards and encoder chips may use. */
const COUNTER_BITS = Array.from({ length: 25 }, (_, at) => 8 + at);
/**
 * The largest plausible step, as a fraction of the counter's range. A step of about half could have gone either way.
 */
const MAX_STEP = 0.45;

/**
 * How far a wheel turned between its counter's readings. The counter may wrap, signed or not, at a power of two counts
 * or at one turn. Of those hypotheses, the one that gives the smoothest speed is taken. `count` is the angle of one
 * count.
 */
export function counterSteps(readings: readonly Radians[], count: Radians): Radians[] {
  const steps = readings.slice(1).map((reading, row) => reading - readings[row]);
  const span = largest(readings) - smallest(readings);
  // A counter that has wrapped has been through over half of its range.
  const periods = [TURN, ...COUNTER_BITS.map((bits) => 2 ** bits * count)].filter(
    (period) => span > period / 2 && span < 1.001 * period,
  );
  return periods
    .flatMap((period) => {
      const unwrapped = steps.map((step) => step - period * Math.round(step / period));
      return unwrapped.every((step) => Math.abs(step) < MAX_STEP * period) ? [unwrapped] : [];
    })
    .reduce((best, other) => (roughness(other) < roughness(best) ? other : best), steps);
}

function roughness(steps: readonly number[]): number {
  return sum(steps.slice(1).map((step, row) => Math.abs(step - steps[row])));
}
