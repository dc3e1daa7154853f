import { DEGREE, TURN } from '../../core/geometry.js';
import { type Column, unitOf } from './columns.js';

export const X = { name: 'x (m)', heading: /(^| )x( |$)/ };
export const Y = { name: 'y (m)', heading: /(^| )y( |$)/ };
export const HEADING = {
  name: 'heading (rad)',
  heading: /\b(heading|theta|th|yaw|orientation)\b|θ|^angle( \w+)?$/,
};
/** The first match counts, so inches come last: the "in" of "x in feet" is not a unit. */
export const LENGTHS = {
  'mm|millimet(re|er)s?': 0.001,
  'cm|centimet(re|er)s?': 0.01,
  'm|met(re|er)s?': 1,
  'ft|feet': 0.3048,
  'in|inch|inches': 0.0254,
};
export const ANGLES = { deg: DEGREE, degrees: DEGREE, rad: 1, radians: 1, turns: TURN, rev: TURN };

/** The column's values in SI units. `defaultUnit` is the SI value of its unit if the heading names none. */
export function scaled(
  column: Column,
  units: Readonly<Record<string, number>>,
  defaultUnit: number,
): number[] {
  const unit = unitOf(column, units) ?? defaultUnit;
  return column.values.map((value) => value * unit);
}
