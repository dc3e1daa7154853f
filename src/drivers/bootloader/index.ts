import { type AvrChip, type BoardType, chipOf } from '../../config/board-pins.js';
import { noImageFor } from '../../config/other-boards.js';
import { type Clock, sleep } from '../../core/clock.js';
import { HardwareError, InputError } from '../../core/errors.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { type Bootloader, type Exchange, exchangeOver, OutOfSync } from './exchange.js';
import { stk500v1 } from './stk500v1.js';
import { stk500v2 } from './stk500v2.js';

interface Variant {
  /** The boards that are sold with this bootloader. */
  readonly boards: readonly BoardType[];
  readonly baud: number;
  readonly protocol: (exchange: Exchange) => Bootloader;
  readonly pageBytes: number;
}

const VARIANTS: readonly Variant[] = [
  { boards: ['uno', 'nano'], baud: 115_200, protocol: stk500v1, pageBytes: 128 },
  { boards: ['nano-old-bootloader'], baud: 57_600, protocol: stk500v1, pageBytes: 128 },
  { boards: ['mega'], baud: 115_200, protocol: stk500v2, pageBytes: 256 },
];

/** Clones have an ATmega328 or an ATmega328PB, which run the same image. */
const CHIPS: Readonly<Record<string, AvrChip>> = {
  '1e950f': 'atmega328p',
  '1e9514': 'atmega328p',
  '1e9516': 'atmega328p',
  '1e9801': 'atmega2560',
};

const RESET_PULSE: Seconds = 0.1;
/** Optiboot reads nothing while it blinks, for 0.4 s, and the Mega's bootloader gives up after about 0.8 s. */
const STARTUP_DELAY: Seconds = 0.45;
const SYNC_TIMEOUT: Seconds = 0.25;
const SYNC_ATTEMPTS = 2;
const PAGE_TIMEOUT: Seconds = 1;

/** Counts each page twice: as it is written, and as it is read back. */
export type Progress = (done: number, total: number) => void;

/** Resets a board into its bootloader, writes an image, reads it back, and starts it. */
export async function writeImage(
  link: Link,
  clock: Clock,
  type: BoardType,
  image: Uint8Array,
  onProgress?: Progress,
): Promise<void> {
  const { protocol, pageBytes } = await findBootloader(link, clock, type);
  const bootloader = protocol(exchangeOver(link, clock, PAGE_TIMEOUT));
  const pages = Array.from({ length: Math.ceil(image.length / pageBytes) }, (_, index) => {
    const [address, bytes] = [index * pageBytes, Buffer.alloc(pageBytes, 0xff)];
    bytes.set(image.subarray(address, address + pageBytes));
    return { address, bytes };
  });
  const failure = (cause: string): HardwareError =>
    new HardwareError(
      `The board on ${link.name} ${cause}, so its firmware is now incomplete. Switch the motors' power off, try another cable or USB port, and flash it again.`,
    );
  try {
    for (const [index, { address, bytes }] of pages.entries()) {
      await bootloader.writePage(address, bytes);
      onProgress?.(index + 1, 2 * pages.length);
    }
    for (const [index, { address, bytes }] of pages.entries()) {
      if (!bytes.equals(await bootloader.readPage(address, pageBytes)))
        throw failure(`does not hold what was written at byte ${address}`);
      onProgress?.(pages.length + index + 1, 2 * pages.length);
    }
  } catch (error) {
    throw error instanceof OutOfSync ? failure('stopped answering') : error;
  }
  // A failure here does not matter, since the bootloader times out and starts the program anyway.
  await bootloader.leave().catch(() => undefined);
}

/** Sellers rarely say which bootloader a board has, so each is tried, and the likeliest twice. */
async function findBootloader(link: Link, clock: Clock, type: BoardType): Promise<Variant> {
  const likeliest = VARIANTS.filter(({ boards }) => boards.includes(type));
  const others = VARIANTS.filter((variant) => !likeliest.includes(variant));
  for (const variant of [...likeliest, ...others, ...likeliest]) {
    const signature = await readSignature(link, clock, variant);
    if (signature === undefined) continue;
    const chip = CHIPS[signature];
    if (chip === chipOf(type)) return variant;
    if (chip === undefined)
      throw new HardwareError(noImageFor(`the board on ${link.name} (signature ${signature})`));
    const [name, fix] = chip === 'atmega2560' ? ['a Mega', 'mega'] : ['an Uno or a Nano', 'uno'];
    throw new InputError(
      `The board on ${link.name} is ${name}, and the rig file says "type: ${type}". Nothing was written. Check the port, or write "type: ${fix}".`,
    );
  }
  throw new HardwareError(
    `No bootloader answers on ${link.name}, at 115200 or 57600 baud. Check that this is the board's port, and unplug anything on pins 0 and 1. ` +
      'An Uno R4 or a Nano Every cannot be flashed so, and needs the Arduino library: see docs/boards.md.',
  );
}

/** Resets the board, and returns its chip's signature if its bootloader is of this variant. */
async function readSignature(
  link: Link,
  clock: Clock,
  { baud, protocol }: Variant,
): Promise<string | undefined> {
  await link.setBaud?.(baud);
  link.setDtr?.(false);
  await sleep(clock, RESET_PULSE);
  link.setDtr?.(true);
  await sleep(clock, STARTUP_DELAY);
  const bootloader = protocol(exchangeOver(link, clock, SYNC_TIMEOUT));
  for (let attempt = 0; attempt < SYNC_ATTEMPTS; attempt++) {
    try {
      await bootloader.sync();
      return (await bootloader.signature()).toString('hex');
    } catch (error) {
      if (!(error instanceof OutOfSync)) throw error;
    }
  }
  return undefined;
}
