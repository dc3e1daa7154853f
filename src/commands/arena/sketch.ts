import { DotCanvas, terminalSpace } from '../../console/dot-canvas.js';
import { cornersOf, facesOf } from '../../core/floor-plan.js';
import { boundsOf } from '../../core/walls.js';
import type { BuiltArena } from './describe.js';

/** Draws the arena in the terminal. A start is marked with its team's number, or with its seat's initial. */
export function drawArena({ plan, starts, field }: BuiltArena, linesOfText: number): string {
  const canvas = new DotCanvas(boundsOf(plan.floor), terminalSpace(linesOfText));
  const outlines = [...plan.solids, ...(field ? [cornersOf(field)] : [])];
  for (const face of [...plan.floor, ...outlines.flatMap((outline) => facesOf(outline, 'inside'))])
    canvas.line(face);
  for (const start of starts) canvas.label(start, /\d/.exec(start.id)?.[0] ?? start.id[0].toUpperCase());
  return String(canvas);
}
