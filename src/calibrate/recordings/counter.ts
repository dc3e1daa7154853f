import { TURN } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import type { Radians } from '../../core/units.js';

/** Of the integers that boards and encoder chips count in. */
const WIDTHS = Array.from({ length: 25 }, (_, at) => 8 + at);
/** Of a counter's range. A step of about half could have gone either way. */
const LONGEST_STEP = 0.45;

/**
 * How far a wheel turned between its counter's readings. The counter may wrap, signed or not, at a power of two
 * `count`s or at one turn. It is taken to do so where that makes the wheel's speed smoothest.
 */
export function counterSteps(readings: readonly Radians[], count: Radians): Radians[] {
  const steps = readings.slice(1).map((reading, row) => reading - readings[row]);
  const span = readings.reduce((a, b) => Math.max(a, b)) - readings.reduce((a, b) => Math.min(a, b));
  // A counter that has wrapped has been through over half of its range.
  const periods = [TURN, ...WIDTHS.map((bits) => 2 ** bits * count)].filter(
    (period) => span > period / 2 && span < 1.001 * period,
  );
  return periods
    .flatMap((period) => {
      const unwrapped = steps.map((step) => step - period * Math.round(step / period));
      return unwrapped.every((step) => Math.abs(step) < LONGEST_STEP * period) ? [unwrapped] : [];
    })
    .reduce((best, other) => (roughness(other) < roughness(best) ? other : best), steps);
}

function roughness(steps: readonly number[]): number {
  return sum(steps.slice(1).map((step, row) => Math.abs(step - steps[row])));
}
