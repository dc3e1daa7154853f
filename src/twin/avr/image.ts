import { readFileSync } from 'node:fs';
import type { AvrChip } from '../../config/board-pins.js';

const NAMES: Readonly<Record<AvrChip, string>> = { atmega328p: 'uno', atmega2560: 'mega' };
/** Intel HEX's kinds of record. The last two set the upper bits of the addresses that follow. */
const [DATA, SEGMENT, LINEAR] = [0, 2, 4];

export const FLASH_BYTES: Readonly<Record<AvrChip, number>> = {
  atmega328p: 32 * 1024,
  atmega2560: 256 * 1024,
};

export interface AvrImage {
  readonly flash: Uint8Array;
  /** Byte addresses: the first two in flash, the others in RAM. */
  readonly symbols: Readonly<Record<'main' | 'stored_id' | 'clock_millis' | 'encoder_counts', number>>;
}

function prebuilt(name: string): string {
  return readFileSync(new URL(`../../../firmware-protocol/prebuilt/${name}`, import.meta.url), 'utf8');
}

/** twinrig's firmware image for a chip, with a robot's id written into it. */
export function avrImage(chip: AvrChip, id: string): AvrImage {
  const flash = readIntelHex(prebuilt(`${NAMES[chip]}.hex`));
  const symbols: AvrImage['symbols'] = JSON.parse(prebuilt(`${NAMES[chip]}.symbols.json`));
  flash.set(Buffer.from(id), symbols.stored_id);
  return { flash, symbols };
}

/** The bytes from address 0 to the last one that the file gives. */
export function readIntelHex(text: string, flashBytes = FLASH_BYTES.atmega2560): Uint8Array {
  const flash = new Uint8Array(flashBytes).fill(0xff);
  let [base, end] = [0, 0];
  for (const line of text.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    const sum = record.reduce((total, byte) => total + byte, 0);
    if (record.length !== record[0] + 5 || sum % 256 !== 0) throw new Error(`Damaged Intel HEX: ${line}`);
    const kind = record[3];
    if (kind === SEGMENT || kind === LINEAR)
      base = record.readUInt16BE(4) * (kind === SEGMENT ? 0x10 : 0x10000);
    if (kind !== DATA) continue;
    const address = base + record.readUInt16BE(1);
    flash.set(record.subarray(4, -1), address);
    end = Math.max(end, address + record[0]);
  }
  return flash.slice(0, end);
}
