import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readDefinition } from './firmware-definition.js';
import { cHeader, cSource, specification, typeScript } from './firmware-emit.js';

export const FIRMWARE = fileURLToPath(new URL('../firmware-protocol/', import.meta.url));
export const WASM = join(FIRMWARE, 'prebuilt/core.wasm');
export const STAMP = join(FIRMWARE, 'prebuilt/core.wasm.stamp');

export const WARNINGS = ['-std=c99', '-Wall', '-Wextra', '-Wconversion', '-Wshadow', '-pedantic', '-Werror'];
const WASM_FLAGS = [
  ...['--target=wasm32', '-ffreestanding', '-nostdlib', '-mbulk-memory', '-Icore'],
  ...['-Wl,--no-entry', '-Wl,--strip-all', '-Wl,--stack-first', '-Wl,-z,stack-size=8192'],
];

/** What each generated file should hold, by path. */
export function generatedFiles(): Map<string, string> {
  const definition = readDefinition(join(FIRMWARE, 'protocol.yaml'));
  const page = join(FIRMWARE, 'README.md');
  return new Map([
    [join(FIRMWARE, '../src/protocol/messages.ts'), typeScript(definition)],
    [join(FIRMWARE, 'core/tr_messages.h'), cHeader(definition)],
    [join(FIRMWARE, 'core/tr_messages.c'), cSource(definition)],
    [page, specification(definition, readText(page))],
  ]);
}

/** With line ends as committed, whatever the checkout made of them. */
export function readText(path: string): string {
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
}

/** Relative to `FIRMWARE`. */
export function sourcesIn(directory: string, pattern = /\.c$/): string[] {
  return readdirSync(join(FIRMWARE, directory))
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => `${directory}/${name}`);
}

export function compilerVersion(): string {
  return execFileSync('clang', ['-dumpversion'], { encoding: 'utf8' }).trim();
}

export function buildWasm(output: string): void {
  const sources = [...sourcesIn('core'), ...sourcesIn('boards/wasm')];
  // Optimised file by file: given -O when it links, clang also runs any wasm-opt that it finds installed.
  const optimise = ['-Xclang', '-O2'];
  execFileSync('clang', [...WARNINGS, ...WASM_FLAGS, ...optimise, ...sources, '-o', output], {
    cwd: FIRMWARE,
  });
}

/** Ties an image to the sources and flags that made it, so that staleness shows with no compiler at hand. */
export function digestOf(image: Uint8Array): string {
  const hash = createHash('sha256').update(WASM_FLAGS.join(' ')).update(image);
  for (const path of [...sourcesIn('core', /\.[ch]$/), ...sourcesIn('boards/wasm')]) {
    hash.update(readText(join(FIRMWARE, path)));
  }
  return hash.digest('hex');
}
