const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, and never holds more than `maxBytes` of one. */
export class LineSplitter {
  private pieces: Buffer[] = [];
  private length = 0;
  private overlong = false;

  /** An overlong line is reported once, as soon as it passes the limit, with its first `maxBytes`. */
  constructor(
    private readonly maxBytes: number,
    private readonly onLine: (line: string, overlong: boolean) => void,
  ) {}

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.collect(chunk.subarray(start, end));
      if (!this.overlong) this.emit();
      this.overlong = false;
      start = end + 1;
    }
    this.collect(chunk.subarray(start));
  }

  /** Reports a last line that has no newline. */
  end(): void {
    if (this.length > 0) this.emit();
  }

  private collect(piece: Buffer): void {
    if (this.overlong || piece.length === 0) return;
    this.pieces.push(piece);
    this.length += piece.length;
    this.overlong = this.length > this.maxBytes;
    if (this.overlong) this.emit();
  }

  private emit(): void {
    const line = Buffer.concat(this.pieces, Math.min(this.length, this.maxBytes)).toString();
    this.pieces = [];
    this.length = 0;
    this.onLine(line.replace(/\r$/, ''), this.overlong);
  }
}
