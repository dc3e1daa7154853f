import { withoutControlCodes } from './excerpt.js';
import { LineSplitter } from './lines.js';

const KEPT_BYTES = 8 * 1024;
const LOGGED_BYTES = 1024 * 1024;
const LOGGED_LINE_BYTES = 2 * 1024;

/**
 * What a bot prints. The first MiB is logged and the last few KiB are kept, so that a flood fills neither the log nor
 * the memory.
 */
export class BotOutput {
  private kept = Buffer.alloc(0);
  private logged = 0;
  private readonly lines = new LineSplitter(LOGGED_LINE_BYTES, (line) =>
    this.log?.(withoutControlCodes(line)),
  );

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
    return withoutControlCodes(this.kept.toString());
  }
}
