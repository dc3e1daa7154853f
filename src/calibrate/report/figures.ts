import { millimetres } from '../../core/format.js';
import { DEGREE } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import type { Geometry, GeometryWithMount } from '../odometry/leg.js';

/** A table of text, header first, for a terminal or a page. */
export type Rows = readonly (readonly string[])[];

/** Each figure's name and its value as text. */
export function sizesOf(
  { wheelDiameter, track, mount }: Geometry & Partial<GeometryWithMount>,
  sensor?: string,
): Rows {
  const sizes = [
    ...SIDES.map((side) => [`${side} diameter`, millimetres(wheelDiameter[side], 3)]),
    ['track', millimetres(track, 3)],
  ];
  if (!sensor || !mount) return sizes;
  return [
    ...sizes,
    [`${sensor} ahead`, millimetres(mount.x, 2)],
    [`${sensor} left`, millimetres(mount.y, 2)],
    [`${sensor} heading`, `${(mount.heading / DEGREE).toFixed(2)}°`],
  ];
}
