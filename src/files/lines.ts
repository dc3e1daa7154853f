import type { Place } from './user-file.js';

/** Yields each non-blank line with its number, from 1. Unlike `split`, it allocates nothing for blank lines. */
export function* filledLines(text: string): Generator<{ line: number; text: string }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    if (text[start] === '\n') {
      start++;
      continue;
    }
    const next = text.indexOf('\n', start);
    const content = text.slice(start, next < 0 ? undefined : next);
    if (content.trim() !== '') yield { line, text: content };
    start += content.length + 1;
  }
}

/** The line and column of a character offset. */
export function placeIn(text: string, offset: number): Place {
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}
