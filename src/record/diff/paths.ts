// Lengths and paths, as a comparison shows them.
import { millimetres } from '../../core/format.js';
import { distance, type Point } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import type { Plot, Series } from '../../files/html/plot.js';
import type { RecordedArena } from '../format.js';
import type { Pairing } from './compare.js';

/** Breaks a plotted line. */
const GAP: Point = { x: Number.NaN, y: Number.NaN };

/** Formats a length in game units, and also in millimetres if `scale` is given. */
export function inUnits(length: number, scale?: Metres): string {
  const units = `${length > 0 && length < 0.005 ? length.toExponential(1) : length.toFixed(2)} units`;
  return scale === undefined ? units : `${units} (${millimetres(scale * length, 0)})`;
}

/** `marks` are up to two kinds of place, each with its label. */
export function pathsPlot(
  { id, paths }: Pairing,
  arena: RecordedArena,
  marks: readonly [string, Point[]][],
): Plot {
  const walls = arena.faces.flatMap(({ ax, ay, bx, by }) => [{ x: ax, y: ay }, { x: bx, y: by }, GAP]);
  return {
    title: `Both paths of ${id}`,
    x: 'x (units)',
    y: 'y (units)',
    toScale: true,
    series: [
      { points: walls, style: 'backdrop', colour: 4 },
      { label: 'A', points: splitAtWraps(paths[0], arena), colour: 0 },
      { label: 'B', points: splitAtWraps(paths[1], arena), colour: 1, style: 'dashed' },
      ...marks.flatMap(([label, points], at): Series[] =>
        points.length > 0 ? [{ label, points, colour: 2 + at, style: 'dots' }] : [],
      ),
    ],
  };
}

function splitAtWraps(path: readonly Point[], { field }: RecordedArena): Point[] {
  const leap = field ? Math.min(field.width, field.height) / 2 : Infinity;
  return path.flatMap((point, at) => (at > 0 && distance(point, path[at - 1]) > leap ? [GAP, point] : point));
}
