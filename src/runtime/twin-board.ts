import { Random } from '../core/random.js';
import type { RigRobot } from '../rig/rig.js';
import type { Board } from '../twin/board.js';
import { WasmBoard } from '../twin/wasm-board.js';

/** The board that a twin runs, freshly booted. */
export async function twinBoard({ id }: RigRobot, seed: number): Promise<Board> {
  return new WasmBoard({ id, bootId: 1 + new Random(seed, `${id}/boot`).below(0xfffe) });
}
