import { stripVTControlCharacters } from 'node:util';

const EXCERPT_LENGTH = 200;

/** Removes the escape sequences and control characters that a terminal would obey. */
export function withoutControlCodes(text: string): string {
  // BEL is removed first, or Node takes all the text between a colour code and a BEL for one escape sequence.
  return stripVTControlCharacters(text.replaceAll('\x07', '')).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Text from a bot, short and plain enough to quote in a one-line message. */
export function excerpt(text: string): string {
  const line = withoutControlCodes(text.slice(0, EXCERPT_LENGTH)).replace(/\s+/g, ' ').trim();
  return text.length > EXCERPT_LENGTH ? `${line}...` : line;
}
