import { stripVTControlCharacters } from 'node:util';
import { LineSplitter } from './lines.js';

const KEPT_BYTES = 8 * 1024;
const LOGGED_BYTES = 1024 * 1024;
const LOGGED_LINE_BYTES = 2 * 1024;
const EXCERPT_LENGTH = 200;

/** Text from a bot, with nothing left in it that a terminal would obey. */
function printable(text: string): string {
  // Bells go first, or Node takes all the text between a colour code and a bell for one long code.
  return stripVTControlCharacters(text.replaceAll('\x07', '')).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Text from a bot, short and plain enough to quote in a one-line message. */
export function excerpt(text: string): string {
  const line = printable(text.slice(0, EXCERPT_LENGTH)).replace(/\s+/g, ' ').trim();
  return text.length > EXCERPT_LENGTH ? `${line}...` : line;
}

/** What a bot prints. The start goes to the log and the end is kept, so a flood fills neither. */
export class BotOutput {
  private kept = Buffer.alloc(0);
  private logged = 0;
  private readonly lines = new LineSplitter(LOGGED_LINE_BYTES, (line) => this.log?.(printable(line)));

  constructor(private readonly log: ((line: string) => void) | undefined) {}

  push(chunk: Buffer): void {
    this.kept = Buffer.concat([this.kept, chunk]).subarray(-KEPT_BYTES);
    if (this.log === undefined || this.logged > LOGGED_BYTES) return;
    this.lines.push(chunk);
    this.logged += chunk.length;
    if (this.logged > LOGGED_BYTES) this.log('(The bot has printed over 1 MiB. The rest is not shown.)');
  }

  end(): void {
    if (this.logged <= LOGGED_BYTES) this.lines.end();
  }

  tail(): string {
    return printable(this.kept.toString());
  }
}
