import { describe, expect, it } from 'vitest';
import { type BoardType, chipOf } from '../../src/config/board-pins.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { writeImage } from '../../src/drivers/bootloader/index.js';
import { askIdentity } from '../../src/drivers/twinrig/identity.js';
import { memoryLinkPair } from '../../src/links/memory.js';
import { avrImage } from '../../src/twin/avr/image.js';
import { twinrig } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';
import { Arduino, KINDS } from './arduino.js';

const TWO_PAGES = Uint8Array.from({ length: 256 }, (_, at) => at);

/** Time passes a step at a time, and what was waiting for that step goes on before the next. */
async function finish<T>(clock: VirtualClock, work: Promise<T>): Promise<T> {
  let settled = false;
  work.finally(() => (settled = true)).catch(() => undefined);
  while (!settled) {
    await new Promise(setImmediate);
    await clock.advance(0.002);
  }
  return work;
}

describe("flashing through Arduino's own bootloaders", () => {
  it.each([
    ['uno', 'optiboot'],
    ['nano', 'old'],
    ['mega', 'mega'],
  ] as [BoardType, string][])('a rig that says %s, on the %s one, boots with its id', async (type, kind) => {
    const clock = new VirtualClock();
    const board = new Arduino(KINDS[kind], clock);
    const shares: number[] = [];
    const image = avrImage(chipOf(type), 'felix').flash;
    await finish(
      clock,
      writeImage(board, clock, type, image, (done, total) => shares.push(done / total)),
    );
    expect(Buffer.from(board.chip.flash.subarray(0, image.length)).equals(image)).toBe(true);
    expect([shares[0] < 0.01, shares.at(-1)]).toEqual([true, 1]);
    await board.setBaud(115_200);
    expect(await finish(clock, askIdentity(board, clock, 3))).toBe('felix');
  });

  it('a new Nano is found when the rig file says that it is an old one', async () => {
    const clock = new VirtualClock();
    const board = new Arduino(KINDS.optiboot, clock, avrImage('atmega328p', 'cat').flash);
    await finish(clock, writeImage(board, clock, 'nano-old-bootloader', TWO_PAGES));
    expect(board.chip.flash.slice(0, 256)).toEqual(TWO_PAGES);
  });

  it("an Uno is not given the Mega's image", async () => {
    const clock = new VirtualClock();
    const { flash } = avrImage('atmega328p', 'cat');
    const board = new Arduino(KINDS.optiboot, clock, flash);
    await expect(finish(clock, writeImage(board, clock, 'mega', TWO_PAGES))).rejects.toThrow(
      'is an Uno or a Nano',
    );
    expect(board.chip.flash.slice(0, 256)).toEqual(flash.slice(0, 256));
  });

  it.each([
    ['does not hold what was written', (bytes) => bytes.map((byte, at) => (at === 50 ? ~byte : byte))],
    ['stopped answering', (bytes) => bytes.subarray(0, 50)],
  ])('a bad cable is found out: the board %s', async (words, cable) => {
    const clock = new VirtualClock();
    const board = Object.assign(new Arduino(KINDS.optiboot, clock), { cable });
    await expect(finish(clock, writeImage(board, clock, 'uno', TWO_PAGES))).rejects.toThrow(words);
  });

  it('a silent board is given up within 5 s', async () => {
    const clock = new VirtualClock();
    const flashing = writeImage(memoryLinkPair('COM3').host, clock, 'nano', TWO_PAGES);
    await expect(finish(clock, flashing)).rejects.toThrow(/No bootloader answers.*Uno R4/);
    expect(clock.now()).toBeLessThan(5);
  });

  it('twinrig flash names a port that is not there', async () => {
    const result = await twinrig('flash', '--rig', 'uno-l298n', '--port', scratchFile('nothing'));
    expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining('There is no serial port') });
  });
});

it('a Nano with the old bootloader comes back after its main loop hangs', async () => {
  const clock = new VirtualClock();
  const board = new Arduino(KINDS.old, clock, avrImage('atmega328p', 'cat').flash);
  expect(await finish(clock, askIdentity(board, clock, 3))).toBe('cat');
  board.hung = true;
  await clock.advance(0.3);
  expect(await finish(clock, askIdentity(board, clock, 3))).toBe('cat');
});
