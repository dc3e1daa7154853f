import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readDefinition } from './firmware-definition.js';
import { cHeader, cSource, specification, typeScript } from './firmware-emit.js';

export const FIRMWARE = fileURLToPath(new URL('../firmware-protocol/', import.meta.url));

export const WARNINGS = ['-std=c99', '-Wall', '-Wextra', '-Wconversion', '-Wshadow', '-pedantic', '-Werror'];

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
