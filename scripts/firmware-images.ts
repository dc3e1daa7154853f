import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRMWARE, readText, sourcesIn, WARNINGS } from './firmware-build.js';

export const PREBUILT = join(FIRMWARE, 'prebuilt');

export interface Image {
  /** The first is the image itself. */
  readonly files: readonly string[];
  readonly board: string;
  readonly compiler: string;
  readonly flags: readonly string[];
  /** Makes `files` in `folder` from what the compiler wrote there as `linked`. */
  finish(folder: string, linked: string): void;
}

export const WASM_IMAGE: Image = {
  files: ['core.wasm'],
  board: 'boards/wasm',
  compiler: 'clang',
  flags: [
    ...['--target=wasm32', '-ffreestanding', '-nostdlib', '-mbulk-memory'],
    ...['-Wl,--no-entry', '-Wl,--strip-all', '-Wl,--stack-first', '-Wl,-z,stack-size=8192'],
    // Optimised file by file: given -O when it links, clang also runs any wasm-opt that it finds installed.
    ...['-Xclang', '-O2'],
  ],
  finish: (folder, linked) => writeFileSync(join(folder, 'core.wasm'), readFileSync(linked)),
};

const AVR_SYMBOLS = ['main', 'stored_id', 'clock_millis', 'encoder_counts'];

function avrImage(name: string, chip: string): Image {
  const files = [`${name}.hex`, `${name}.symbols.json`];
  return {
    files,
    board: 'boards/avr',
    compiler: 'avr-gcc',
    // This old compiler's -Wconversion objects to all arithmetic on bytes, and avr-libc's macros need GNU C.
    flags: [
      ...[`-mmcu=${chip}`, '-DF_CPU=16000000UL', '-std=gnu99', '-Wno-conversion', '-Wno-pedantic'],
      ...['-Os', '-flto', '-fshort-enums', '-Wl,--gc-sections'],
    ],
    finish: (folder, linked) => {
      const [hex, symbols] = files.map((file) => join(folder, file));
      execFileSync('avr-objcopy', ['-O', 'ihex', '-j', '.text', '-j', '.data', linked, hex]);
      writeFileSync(hex, readText(hex));
      const table = execFileSync('avr-nm', [linked], { encoding: 'utf8' });
      // Addresses in RAM are listed with 0x800000 added.
      const address = (symbol: string): number =>
        Number.parseInt(new RegExp(`^(\\w+) . ${symbol}$`, 'm').exec(table)?.[1] ?? '', 16) % 0x800000;
      const addresses = Object.fromEntries(AVR_SYMBOLS.map((symbol) => [symbol, address(symbol)]));
      writeFileSync(symbols, `${JSON.stringify(addresses, undefined, 2)}\n`);
    },
  };
}

export const AVR_IMAGES = [avrImage('uno', 'atmega328p'), avrImage('mega', 'atmega2560')];

/** `from` is a copy of the firmware's folder, or the folder itself. */
export function build(image: Image, folder: string, from = FIRMWARE): void {
  const linked = join(folder, 'linked');
  const sources = [...sourcesIn('core'), ...sourcesIn(image.board)];
  execFileSync(image.compiler, [...WARNINGS, ...image.flags, '-Icore', ...sources, '-o', linked], {
    cwd: from,
  });
  image.finish(folder, linked);
  rmSync(linked);
  for (const file of image.files) chmodSync(join(folder, file), 0o644);
}

export function stampPath(image: Image): string {
  return join(PREBUILT, `${image.files[0]}.stamp`);
}

export function compilerOf({ compiler }: Image): string {
  return `${compiler} ${execFileSync(compiler, ['-dumpversion'], { encoding: 'utf8' }).trim()}`;
}

export function contentOf(path: string): Buffer {
  return path.endsWith('.wasm') ? readFileSync(path) : Buffer.from(readText(path));
}

/** Ties an image to the sources and flags that made it, so that staleness shows with no compiler at hand. */
export function digestOf(image: Image): string {
  const hash = createHash('sha256').update(image.flags.join(' '));
  const sources = ['core', image.board].flatMap((folder) => sourcesIn(folder, /\.[ch]$/));
  for (const path of [...sources, ...image.files.map((file) => `prebuilt/${file}`)]) {
    hash.update(contentOf(join(FIRMWARE, path)));
  }
  return `sha256 ${hash.digest('hex')}`;
}
