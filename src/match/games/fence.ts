import { cornersOf, facesOf } from '../../core/floor-plan.js';
import type { Field } from '../../core/game.js';
import { Walls } from '../../core/walls.js';

/** In game units: the floor beyond each edge of the field, where robots overrun, turn and give way. */
export const APRON = 5;

/** The field whose fence is `share` of the size of this one's. */
export function shrunk({ width, height }: Field, share: number): Field {
  const side = (length: number): number => Math.floor(share * (length + 2 * APRON) - 2 * APRON);
  return { width: side(width), height: side(height) };
}

/** The end of the floor under an open field. Robots keep clear of it as they do of any wall. */
export function fenceAround({ width, height }: Field, apron = APRON): Walls {
  const box = { minX: 0 - apron, minY: 0 - apron, maxX: width + apron, maxY: height + apron };
  return new Walls(facesOf(cornersOf(box), 'inside'));
}
