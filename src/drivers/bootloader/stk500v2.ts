// STK500 version 2 (Atmel's note AVR068), as the Mega's bootloader speaks it.

import { type Bootloader, type Exchange, OutOfSync } from './exchange.js';

const [OK, TOKEN, START] = [0x00, 0x0e, 0x1b];
const COMMAND = { parameter: 0x03, address: 0x06, leave: 0x11, write: 0x13, read: 0x14, signature: 0x1b };
const HARDWARE_VERSION = 0x90;
const HEADER_BYTES = 5;
/** These fields are for a programmer that drives a chip's pins, and a bootloader skips them. */
const unused = (count: number): number[] => new Array(count).fill(0);

const checksum = (bytes: Iterable<number>): number => [...bytes].reduce((sum, byte) => sum ^ byte, 0);

export function stk500v2(exchange: Exchange): Bootloader {
  let sequence = 0;

  /** Gives the `length` bytes that follow the answer's command and status. */
  async function call(body: readonly number[], length = 0): Promise<Buffer> {
    sequence = (sequence + 1) & 0xff;
    const message = [START, sequence, body.length >> 8, body.length & 0xff, TOKEN, ...body];
    const size = HEADER_BYTES + 2 + length + 1;
    const answer = await exchange([...message, checksum(message)], size);
    const [command, status] = answer.subarray(HEADER_BYTES);
    const isWhole = answer.length === size && answer[1] === sequence && checksum(answer) === 0;
    if (!isWhole || command !== body[0] || status !== OK) throw new OutOfSync();
    return answer.subarray(HEADER_BYTES + 2, -1);
  }

  function loadAddress(address: number): Promise<Buffer> {
    const word = address / 2;
    return call([COMMAND.address, 0, word >> 16, (word >> 8) & 0xff, word & 0xff]);
  }

  return {
    sync: () => call([COMMAND.parameter, HARDWARE_VERSION], 1),
    async signature() {
      const bytes: number[] = [];
      for (const index of [0, 1, 2])
        bytes.push((await call([COMMAND.signature, ...unused(3), index, 0], 2))[0]);
      return Buffer.from(bytes);
    },
    async writePage(address, bytes) {
      await loadAddress(address);
      await call([COMMAND.write, bytes.length >> 8, bytes.length & 0xff, ...unused(7), ...bytes]);
    },
    async readPage(address, length) {
      await loadAddress(address);
      return (await call([COMMAND.read, length >> 8, length & 0xff, 0], length + 1)).subarray(0, length);
    },
    leave: () => call([COMMAND.leave, ...unused(2)]),
  };
}
