import { type Operator, TAPE_ERROR } from '../../calibrate/experiment/tape-reference.js';
import { distance, relative } from '../../core/geometry.js';
import type { Random } from '../../core/random.js';
import type { Twin } from '../../twin/twin.js';

/** A simulated operator, who reads the twin's true pose with a tape's noise. */
export function twinOperator(twin: Twin, random: Random): Operator {
  const middle = twin.truth(0).pose;
  let mark = middle;
  return {
    place: async () => twin.setDown(0, middle),
    mark: async () => {
      mark = twin.truth(0).pose;
    },
    measure: async (part) =>
      relative(mark, twin.truth(0).pose)[part] +
      random.normal() * TAPE_ERROR[part === 'heading' ? 'heading' : 'position'],
    tape: async () => distance(mark, twin.truth(0).pose) + random.normal() * TAPE_ERROR.position,
  };
}
