import type { Wiring } from '../../config/board-schema.js';
import { bySide, type Side, type Wheels } from '../../core/kinematics.js';

const OTHER = { left: 'right', right: 'left' } as const;

/** What to give each of the board's outputs so that the wheels get `wanted`. */
export function toOutputs(wanted: Wheels, wiring: Wiring): Wheels {
  const reversed = { left: wiring.reverseLeftMotor, right: wiring.reverseRightMotor };
  return bySide((output) => {
    const wheel: Side = wiring.swapMotors ? OTHER[output] : output;
    return reversed[wheel] ? 0 - wanted[wheel] : wanted[wheel];
  });
}

/** Each wheel's count, from those of the board's inputs. */
export function fromInputs(counts: Wheels, wiring: Wiring): Wheels {
  const reversed = { left: wiring.reverseLeftEncoder, right: wiring.reverseRightEncoder };
  return bySide((wheel) => {
    const count = counts[wiring.swapEncoders ? OTHER[wheel] : wheel];
    return reversed[wheel] ? 0 - count : count;
  });
}
