import type { BoardType } from '../config/board-pins.js';
import type { RobotModel } from '../config/model.js';
import type { RigRobot } from '../config/rig.js';
import { Random } from '../core/random.js';
import { readText } from '../files/text.js';
import { fileError } from '../files/user-file.js';
import { FLASH_BYTES, readIntelHex } from '../twin/avr/image.js';
import type { Board } from '../twin/board.js';
import { miswired } from '../twin/miswired-board.js';
import { FirmataStandIn } from '../twin/stand-ins/firmata.js';
import { RosArduinoBridgeStandIn } from '../twin/stand-ins/ros-arduino-bridge.js';
import { WasmBoard } from '../twin/wasm-board.js';

/** The board that a twin runs, freshly booted. */
export async function twinBoard(
  { id, twin, nominal }: RigRobot,
  seed: number,
  oneChannel: boolean,
): Promise<Board> {
  const board = twin?.emulator
    ? await emulated(nominal)
    : (standInFor(nominal) ??
      new WasmBoard({
        id,
        bootId: 1 + new Random(seed, `${id}/boot`).below(0xfffe),
        rangeSensors: nominal.rangeSensors?.length,
        oneChannel,
        image: twin?.core,
      }));
  return twin?.miswired ? miswired(board, twin.miswired) : board;
}

async function emulated(model: RobotModel): Promise<Board> {
  const { AvrBoard } = await import('../twin/avr/board.js');
  const { board } = model;
  return new AvrBoard({
    model,
    flash: board?.image === undefined ? undefined : readImage(board.image, board.type),
  });
}

function readImage(path: string, type: BoardType): Uint8Array {
  const text = readText(path, { name: 'firmware image', maxKilobytes: 800 });
  try {
    return readIntelHex(text, type === 'mega' ? FLASH_BYTES.atmega2560 : FLASH_BYTES.atmega328p);
  } catch {
    throw fileError(path, `This is not Intel HEX for the ${type}. Give the .hex file that the build made.`);
  }
}

/** What a twin runs in place of other people's firmware. twinrig's own needs no stand-in. */
function standInFor({ board }: RobotModel): Board | undefined {
  if (board?.firmware === 'firmata') return new FirmataStandIn(board);
  if (board?.firmware === 'ros-arduino-bridge') return new RosArduinoBridgeStandIn(board.rawPwm === true);
  return undefined;
}
