import { existsSync } from 'node:fs';
import { PROGRAM_PREFIX } from '../../bots/host.js';

/** Splits `NAME=BOT`. A command or a file may have an equals sign of its own, and so may a name. */
export function namedBot(text: string): { readonly name?: string; readonly source: string } {
  const named =
    text.startsWith(PROGRAM_PREFIX) || existsSync(text) ? null : /^(.+?)=(exec:.*|[^=]+)$/s.exec(text);
  return named ? { name: named[1].trim(), source: named[2] } : { source: text };
}
