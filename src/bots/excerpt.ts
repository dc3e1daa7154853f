import { stripVTControlCharacters } from 'node:util';

const EXCERPT_LENGTH = 200;

/** Text from a bot, with nothing left in it that a terminal would obey. */
export function withoutControlCodes(text: string): string {
  // Bells go first, or Node takes all the text between a colour code and a bell for one long code.
  return stripVTControlCharacters(text.replaceAll('\x07', '')).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Text from a bot, short and plain enough to quote in a one-line message. */
export function excerpt(text: string): string {
  const line = withoutControlCodes(text.slice(0, EXCERPT_LENGTH)).replace(/\s+/g, ' ').trim();
  return text.length > EXCERPT_LENGTH ? `${line}...` : line;
}
