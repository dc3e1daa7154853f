import { DotCanvas, terminalSpace } from '../../console/dot-canvas.js';
import type { Point } from '../../core/geometry.js';
import { html } from '../../files/html/markup.js';
import type { Localised } from './scans.js';

const SIDE = 900;
const MARGIN = 30;

/** The localised path, and the path by odometry alone, drawn on the map as SVG. */
export function pathSvg({ walls, poses, deadReckoning }: Localised, title: string): string {
  const { minX, minY, maxX, maxY } = walls.bounds;
  const zoom = SIDE / Math.max(maxX - minX, maxY - minY);
  const at = (x: number, y: number): string =>
    `${(MARGIN + (x - minX) * zoom).toFixed(1)} ${(2 * MARGIN + (maxY - y) * zoom).toFixed(1)}`;
  const line = (path: readonly Point[]): string => `M${path.map(({ x, y }) => at(x, y)).join('L')}`;
  const metres = 10 ** Math.floor(Math.log10((maxX - minX) / 2));
  const width = Math.max(640, (maxX - minX) * zoom + 2 * MARGIN);
  const height = (maxY - minY) * zoom + 3 * MARGIN;
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${Math.ceil(width)} ${Math.ceil(height)}" font-family="sans-serif" font-size="14" fill="none">
<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>
<path stroke="#d9661f" stroke-opacity=".5" stroke-dasharray="4 4" d="${line(deadReckoning)}"/>
<path stroke="#222" d="${walls.faces.map(({ ax, ay, bx, by }) => `M${at(ax, ay)}L${at(bx, by)}`).join('')}"/>
<path stroke="#2a74c9" stroke-width="1.5" d="${line(poses)}"/>
<path stroke="#2c9a62" stroke-width="12" stroke-linecap="round" d="${line([poses[0], poses[0]])}"/>
<rect width="100%" height="${1.6 * MARGIN}" fill="#fff"/>
<text x="${MARGIN}" y="20" fill="#111">${title}: localised (solid), odometry alone (dashed), start (dot)</text>
<path stroke="#111" stroke-width="3" d="M${MARGIN} 38h${metres * zoom}"/><text x="${MARGIN + metres * zoom + 8}" y="43" fill="#111">${metres} m</text>
</svg>
`.source;
}

export function drawPath({ walls, poses }: Localised): string {
  const canvas = new DotCanvas(walls.bounds, terminalSpace(3));
  for (const face of walls.faces) canvas.line(face);
  for (const pose of poses) canvas.label(pose, '•');
  canvas.label(poses[0], 'S');
  return String(canvas);
}
