import { Random } from '../core/random.js';
import type { RigRobot } from '../rig/rig.js';
import type { Board } from '../twin/board.js';
import { miswired } from '../twin/board-miswired.js';
import { WasmBoard } from '../twin/wasm-board.js';

/** The board that a twin runs, freshly booted. */
export async function twinBoard({ id, twin, nominal }: RigRobot, seed: number): Promise<Board> {
  const board = twin?.emulator
    ? new (await import('../twin/uno/board.js')).UnoBoard({ model: nominal })
    : new WasmBoard({
        id,
        bootId: 1 + new Random(seed, `${id}/boot`).below(0xfffe),
        rangeSensors: nominal.rangeSensors?.length,
      });
  return twin?.miswired ? miswired(board, twin.miswired) : board;
}
