import { DEGREE } from '../core/geometry.js';
import type { Turn } from '../protocol/lidar/turns.js';
import { DotCanvas, terminalSpace } from './dot-canvas.js';

/** A few far points, as through a door, must not shrink the rest of the picture. */
const SHARE_SHOWN = 0.97;
const LINES_OF_TEXT = 6;

/** One turn of a lidar from above, with its front at the top, and a caption. */
export function drawScan({ points }: Turn): string {
  const byRange = points.toSorted((a, b) => a[1] - b[1]);
  const farthestShown = byRange[Math.floor(SHARE_SHOWN * (points.length - 1))][1];
  // Rounded up to a few fixed sizes, so that a live picture holds still.
  const reach = 2 ** (Math.ceil(2 * Math.log2(farthestShown)) / 2);
  const area = { minX: -reach, minY: -reach, maxX: reach, maxY: reach };
  const canvas = new DotCanvas(area, terminalSpace(LINES_OF_TEXT));
  for (const [degrees, range] of points)
    canvas.dot({ x: -range * Math.sin(degrees * DEGREE), y: range * Math.cos(degrees * DEGREE) });
  canvas.label({ x: 0, y: 0 }, '▲');
  const [degrees, nearest] = byRange[0];
  return [
    String(canvas).replace(/^\n+|\n+$/g, ''),
    `From above, ▲ facing up, out to ${reach.toFixed(2)} m. ${points.length} points; ` +
      `the nearest is at ${degrees.toFixed(0)}°, ${nearest.toFixed(3)} m away.`,
  ].join('\n');
}
