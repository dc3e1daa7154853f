/** The known word that `typed` most likely stands for, if any is close. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  const wanted = simplify(typed.slice(0, 64));
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const word of known) {
    const edits = editDistance(wanted, simplify(word));
    if (edits < fewestEdits) [best, fewestEdits] = [word, edits];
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

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}
