import type { RigRobot } from '../rig/rig.js';
import { drawFlaws, type Flaws } from '../twin/flaws.js';

/** How a twin truly differs from its rig entry. */
export function twinFlaws({ id, nominal, twin }: RigRobot, seed: number): Flaws {
  return typeof twin?.flaws === 'number'
    ? drawFlaws(nominal, twin.flaws)
    : drawFlaws(nominal, seed, `${id}/flaws`);
}
