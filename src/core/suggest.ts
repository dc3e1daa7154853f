import { createRequire } from 'node:module';
import { InputError } from './errors.js';

/** The known word that `typed` most likely stands for, if any is close. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  // Loaded on first use, so that `twinrig --help` stays quick.
  const { distance }: typeof import('fastest-levenshtein') = createRequire(import.meta.url)(
    'fastest-levenshtein',
  );
  const wanted = simplify(typed.slice(0, 64));
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const word of known) {
    const edits = distance(wanted, simplify(word));
    if (edits >= fewestEdits) continue;
    best = word;
    fewestEdits = edits;
  }
  return best;
}

/** A sentence that ends an "unknown name" message: the nearest name, or else all of them. */
export function suggest(typed: string, known: readonly string[]): string {
  const nearest = nearestWord(typed, known);
  return nearest === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean "${nearest}"?`;
}

function simplify(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}

/** Refuses unknown options. Plain JavaScript and vitest check no types, so a misspelt one would be silently ignored. */
export function checkKeys(functionName: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw new InputError(`${functionName} takes its options as an object, with any of: ${known.join(', ')}.`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new InputError(
      `${functionName} has no option ${JSON.stringify(unknown)}. ${suggest(unknown, known)}`,
    );
}
