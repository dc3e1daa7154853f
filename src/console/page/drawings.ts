import type { Place } from '../../core/drawing.js';
import { shape } from '../../core/page/dom.js';
import type { Drawing } from '../../record/format.js';
import { svgPoint, teamClass } from './marks.js';

const place = ([x, y]: Place): string => svgPoint({ x, y });

/** What one bot drew this turn, in its side's colour. */
export function drawingMark({ of, team, shapes }: Drawing, pixel: number): SVGElement {
  const marks = shapes.map((drawn) => {
    if ('point' in drawn) return shape('path', { d: `M${place(drawn.point)}h0`, class: 'dot' });
    if ('line' in drawn) return shape('path', { d: `M${drawn.line.map(place).join('L')}` });
    return shape('text', { transform: `translate(${place(drawn.at)}) scale(${pixel})` }, drawn.label);
  });
  return shape('g', { class: `drawing ${teamClass({ team })}`, 'data-drawing': of }, ...marks);
}
