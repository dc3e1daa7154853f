import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRMWARE } from '../../scripts/firmware-build.js';
import type { Message } from '../../src/protocol/messages.js';

export const VECTORS: { message: Message; frame: string }[] = JSON.parse(
  readFileSync(join(FIRMWARE, 'vectors.json'), 'utf8'),
).vectors;

const HEADER = ['bootId', 'session', 'sequence', 'expiresAt'];
const snake = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** C statements that read each vector's frame, compare its fields, and write it again. */
export function vectorChecks(): string {
  const checks = VECTORS.map(({ message: { kind, ...fields }, frame }) => {
    const all = Object.entries(fields);
    const isCommand = 'expiresAt' in fields;
    const parts = [
      ['header', all.filter(([name]) => isCommand && HEADER.includes(name))] as const,
      [snake(kind), all.filter(([name]) => !isCommand || !HEADER.includes(name))] as const,
    ].filter(([, values]) => values.length > 0);
    const bodies = parts.map(([type, values]) => {
      const equalities = values.flatMap(([name, value]) =>
        Array.isArray(value)
          ? [`m.${name}_count == ${value.length}`, ...value.map((item, at) => `m.${name}[${at}] == ${item}`)]
          : [`m.${snake(name)} == ${value}LL`],
      );
      return `{ tr_${type} m; assert(tr_read_${type}(&in, &m) && ${equalities.join(' && ')}); tr_write_${type}(&out.out, &m); }`;
    });
    return `VECTOR(TR_TYPE_${snake(kind).toUpperCase()}, "${frame.replace(/../g, '\\x$&')}", ${bodies.join(' ')});`;
  });
  return checks.join('\n');
}
