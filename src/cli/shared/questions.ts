import { createInterface } from 'node:readline';
import { InputError, Interrupted } from '../../core/errors.js';
import { clearProgress } from './progress.js';

/** Asks on stderr and reads stdin a line at a time, so that the answers may also be piped in. */
export class Questions {
  private lines: AsyncIterator<string> | undefined;
  private reader: { close(): void } | undefined;

  constructor(private readonly signal: AbortSignal) {}

  /** Repeats the question until `read` accepts the answer. */
  async ask<T>(question: string, read: (answer: string) => T | undefined): Promise<T> {
    for (;;) {
      clearProgress();
      process.stderr.write(`${question} `);
      const line = await this.open().next();
      if (this.signal.aborted) throw new Interrupted();
      if (line.done)
        throw new InputError('The input ended with a question unanswered. Run this in a terminal.');
      if (!process.stdin.isTTY) process.stderr.write('\n');
      const value = read(line.value.trim().toLowerCase());
      if (value !== undefined) return value;
      console.error('That is not one of the answers.');
    }
  }

  async request(task: string): Promise<void> {
    await this.ask(`${task} Then press Enter.`, () => true);
  }

  close(): void {
    this.reader?.close();
  }

  private open(): AsyncIterator<string> {
    if (this.lines) return this.lines;
    const reader = createInterface({ input: process.stdin, signal: this.signal });
    this.reader = reader;
    this.lines = reader[Symbol.asyncIterator]();
    return this.lines;
  }
}
