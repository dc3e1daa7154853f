import { DRAWING_LIMITS } from '../core/drawing.js';
import type { Outcome } from '../core/game.js';
import { parseJson } from '../files/json.js';
import type { HostOptions } from './hosted.js';
import type { Inbox } from './inbox.js';
import { LineSplitter } from './lines.js';
import { BotProcess, exitGracePeriod } from './process.js';
import { withoutShell } from './windows-command.js';

const MAX_LINE_BYTES = 64 * 1024;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
const DRAWING = /^\s*\{\s*"draw"\s*:/;

/** How many unrequested lines a program may write before it is terminated. */
export const MAX_STRAY_LINES = 100;

/** The usual reason why a program seems to make no move. */
export const FLUSH_HINT = '; does it end each move with a newline, and flush its stdout?';

/** A shell command, or a program and its arguments. */
export type CommandLine = string | readonly string[];

/** Exchanges lines with a bot's process. When the process ends or exceeds a limit, the inbox is given the reason. */
export class LinePipe {
  private readonly process: BotProcess;
  /** The number of drawing lines received since the last line that was sent. */
  private drawings = 0;

  constructor(
    given: CommandLine,
    private readonly inbox: Pick<Inbox<unknown>, 'fail' | 'failed'>,
    { log, draw }: HostOptions,
    onLine: (line: string) => void,
  ) {
    // Python buffers its output to a pipe, which would look like a bot that hangs.
    const env = { PYTHONUNBUFFERED: '1', ...process.env };
    const command =
      process.platform === 'win32' && typeof given === 'string' ? (withoutShell(given) ?? given) : given;
    const shell = typeof command === 'string';
    const [program, ...args] = shell ? [command] : command;
    this.process = new BotProcess(program, args, { shell, env }, log);
    const lines = new LineSplitter(MAX_LINE_BYTES, (line, overlong) => {
      if (overlong) this.terminate(`wrote a line of over ${MAX_LINE_BYTES / 1024} KiB`);
      else if (DRAWING.test(line)) this.takeDrawing(line, draw);
      else if (!inbox.failed) onLine(line);
    });
    this.process.child.stdout?.on('data', (chunk: Buffer) => lines.push(chunk));
    this.process.ended.then((how) => {
      lines.end();
      inbox.fail(how);
    });
  }

  send(line: string | Uint8Array): void {
    const stdin = this.process.child.stdin;
    if (!stdin?.writable || this.inbox.failed) return;
    this.drawings = 0;
    stdin.cork();
    stdin.write(line);
    stdin.write('\n');
    stdin.uncork();
    if (stdin.writableLength > MAX_UNREAD_BYTES) {
      this.terminate(`left over ${MAX_UNREAD_BYTES / 1024 ** 2} MiB unread on its stdin`);
    }
  }

  terminate(reason: string): void {
    this.inbox.fail(reason);
    this.process.kill();
  }

  stderr(): string {
    return this.process.output.tail();
  }

  close(outcome: Outcome | undefined): Promise<void> {
    this.process.child.stdin?.end();
    return this.process.end(this.inbox.failed ? 0 : exitGracePeriod(outcome));
  }

  /**
   * Handles a `{"draw": [SHAPE, ...]}` line, which is never a move. Past the limit they are ignored, so a bot that only
   * draws times out.
   */
  private takeDrawing(line: string, draw: HostOptions['draw']): void {
    if (!draw || this.drawings++ > DRAWING_LIMITS.placesATurn) return;
    const parsed = parseJson(line) as { readonly draw: unknown } | undefined;
    for (const shape of [parsed?.draw ?? line].flat()) draw(shape);
  }
}
