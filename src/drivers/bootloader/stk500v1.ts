// STK500 version 1 (Atmel's note AVR061), as Optiboot and the old Nano bootloader speak it.

import { type Bootloader, type Exchange, OutOfSync } from './exchange.js';

const [OK, IN_SYNC, END] = [0x10, 0x14, 0x20];
const COMMAND = { sync: 0x30, leave: 0x51, address: 0x55, write: 0x64, read: 0x74, signature: 0x75 };
const FLASH = 'F'.charCodeAt(0);

export function stk500v1(exchange: Exchange): Bootloader {
  async function call(request: readonly number[], length = 0): Promise<Buffer> {
    const answer = await exchange([...request, END], length + 2);
    if (answer[0] !== IN_SYNC || answer[length + 1] !== OK) throw new OutOfSync();
    return answer.subarray(1, -1);
  }

  async function onPage(
    command: number,
    address: number,
    size: number,
    bytes: Iterable<number>,
  ): Promise<Buffer> {
    const word = address / 2;
    await call([COMMAND.address, word & 0xff, word >> 8]);
    return call([command, size >> 8, size & 0xff, FLASH, ...bytes], command === COMMAND.read ? size : 0);
  }

  return {
    sync: () => call([COMMAND.sync]),
    signature: () => call([COMMAND.signature], 3),
    writePage: (address, bytes) => onPage(COMMAND.write, address, bytes.length, bytes),
    readPage: (address, length) => onPage(COMMAND.read, address, length, []),
    leave: () => call([COMMAND.leave]),
  };
}
