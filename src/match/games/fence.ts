import { cornersOf, facesOf } from '../../core/floor-plan.js';
import type { Field } from '../../core/game.js';
import { Walls } from '../../core/walls.js';

/** In game units: the margin of floor beyond each edge of the field, where robots overrun, turn and give way. */
export const APRON = 5;

/** The smaller field that, with its apron, is `share` of the size of this one with its apron. */
export function shrunk({ width, height }: Field, share: number): Field {
  const side = (length: number): number => Math.floor(share * (length + 2 * APRON) - 2 * APRON);
  return { width: side(width), height: side(height) };
}

/** Walls around a field and its apron, which keep robots on the floor. */
export function fenceAround({ width, height }: Field, apron = APRON): Walls {
  const box = { minX: 0 - apron, minY: 0 - apron, maxX: width + apron, maxY: height + apron };
  return new Walls(facesOf(cornersOf(box), 'inside'));
}
