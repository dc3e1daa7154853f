import { InputError } from '../../core/errors.js';
import { suggest } from '../../core/suggest.js';
import { printable, quote } from '../../files/user-file.js';
import type { SavedBot } from './event-results.js';
import { digestOf, type Fingerprint, fingerprintOf } from './fingerprint.js';
import { namedBot } from './named-bot.js';

export interface EntrantBot extends Fingerprint {
  readonly source: string;
  readonly digest: string;
}

export function entrantBot(source: string): EntrantBot {
  const fingerprint = fingerprintOf(source);
  return { ...fingerprint, source, digest: digestOf(`${source} ${fingerprint.digest}`) };
}

export function asSaved(bot: EntrantBot | undefined): SavedBot | undefined {
  return bot && { digest: bot.digest, conclusive: bot.conclusive && !bot.hasChanged() };
}

export function botsByEntrant(texts: readonly string[], entrants: readonly string[]): Map<string, string> {
  return new Map(
    texts.map((text) => {
      const { name = '', source } = namedBot(text);
      const entrant = entrants.find((one) => one.toLowerCase() === name.toLowerCase());
      if (entrant !== undefined) return [entrant, source];
      throw new InputError(
        `--bot ${quote(text)}: in an event, write ENTRANT=BOT. ${suggest(name, entrants.map(printable))}`,
      );
    }),
  );
}
