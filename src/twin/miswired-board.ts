import type { Wiring } from '../config/board-schema.js';
import type { Wheels } from '../core/kinematics.js';
import type { Board } from './board.js';

function swapped<T>({ left, right }: Wheels<T>, swap: boolean): Wheels<T> {
  return swap ? { left: right, right: left } : { left, right };
}

function reversed({ left, right }: Wheels, reverseLeft: boolean, reverseRight: boolean): Wheels {
  return { left: reverseLeft ? 0 - left : left, right: reverseRight ? 0 - right : right };
}

/** Puts `board` behind swapped or reversed wires. A rig file whose `wiring` equals `mistakes` corrects them. */
export function miswired(board: Board, mistakes: Wiring): Board {
  const { swapMotors, reverseLeftMotor, reverseRightMotor } = mistakes;
  const { swapEncoders, reverseLeftEncoder, reverseRightEncoder } = mistakes;
  return {
    faults: board.faults,
    receive: (bytes) => board.receive(bytes),
    run: (duration, inputs) => {
      const ticks = swapped(reversed(inputs.ticks, reverseLeftEncoder, reverseRightEncoder), swapEncoders);
      return board.run(duration, { ...inputs, ticks });
    },
    get switching() {
      const { switching } = board;
      return switching && swapped(switching, swapMotors);
    },
    get duty() {
      return reversed(swapped(board.duty, swapMotors), reverseLeftMotor, reverseRightMotor);
    },
  };
}
