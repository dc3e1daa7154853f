import { readFileSync } from 'node:fs';

export const FLASH_BYTES = 32 * 1024;

/** Byte addresses: the first two in flash, the others in RAM. */
export type UnoSymbols = Readonly<Record<'main' | 'stored_id' | 'clock_millis' | 'encoder_counts', number>>;

export interface UnoImage {
  readonly flash: Uint8Array;
  readonly symbols: UnoSymbols;
}

function prebuilt(name: string): string {
  return readFileSync(new URL(`../../../firmware-protocol/prebuilt/${name}`, import.meta.url), 'utf8');
}

/** Our image for the Uno and the Nano, with a robot's id written into it. */
export function unoImage(id: string): UnoImage {
  const flash = readIntelHex(prebuilt('uno.hex'));
  const symbols: UnoSymbols = JSON.parse(prebuilt('uno.symbols.json'));
  flash.set(Buffer.from(id), symbols.stored_id);
  return { flash, symbols };
}

/** The bytes from address 0 to the last one that the file gives. */
export function readIntelHex(text: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  let end = 0;
  for (const line of text.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), 'hex');
    const sum = record.reduce((total, byte) => total + byte, 0);
    if (record.length !== record[0] + 5 || sum % 256 !== 0) throw new Error(`Damaged Intel HEX: ${line}`);
    if (record[3] !== 0) continue;
    flash.set(record.subarray(4, -1), record.readUInt16BE(1));
    end = Math.max(end, record.readUInt16BE(1) + record[0]);
  }
  return flash.slice(0, end);
}
