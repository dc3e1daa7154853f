import type { Outcome } from '../core/game.js';
import type { Seconds } from '../core/units.js';
import { type Farewell, type HostedBot, type HostOptions, START_UP_TIME } from './hosted.js';
import { Inbox } from './inbox.js';
import { LineSplitter } from './lines.js';
import { excerpt } from './output.js';
import { BotProcess, timeToLeave } from './process.js';

const MAX_LINE_BYTES = 64 * 1024;
const MAX_STRAY_LINES = 100;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

/** What a player's message amounts to: a move, or else a reply that says why it is none. */
export type Reading<Move> = { readonly move: Move } | { readonly reply: string };

/** The lines that a game and a program exchange. */
export interface LineProtocol<View, Move> {
  /** Asks for the first move, in place of the first view. */
  readonly opening: string;
  /** Answers a move that was not asked for. The newest such move is held until one is. */
  readonly notYet: string;
  writeView(view: View): string | Uint8Array;
  read(line: string): Reading<Move>;
  closing(outcome: Outcome): string;
}

/** A shell command that plays on its stdin and stdout. */
export class ProgramHost<View, Move> implements HostedBot<View, Move> {
  private readonly inbox = new Inbox<Move>();
  private readonly process: BotProcess;
  private starting: Promise<void> | undefined;
  private hasMoved = false;
  private owesMove = true;
  private held: Move | undefined;
  private strayLines = 0;
  private lastStrayLine = '';

  constructor(
    command: string,
    private readonly protocol: LineProtocol<View, Move>,
    private readonly options: HostOptions,
  ) {
    // Python holds back what it prints to a pipe, which would look like a bot that hangs.
    const env = { PYTHONUNBUFFERED: '1', ...process.env };
    this.process = new BotProcess(command, [], { shell: true, env }, options.log);
    const lines = new LineSplitter(MAX_LINE_BYTES, (line, overlong) => {
      if (overlong) this.expel(`wrote a line of over ${MAX_LINE_BYTES / 1024} KiB`);
      else this.receive(line);
    });
    this.process.child.stdout?.on('data', (chunk: Buffer) => lines.push(chunk));
    this.process.ended.then((how) => {
      lines.end();
      this.inbox.fail(how);
    });
    this.send(protocol.opening);
  }

  ready(): Promise<void> {
    this.starting ??= this.awaitMove(this.options.timeLimit + START_UP_TIME);
    return this.starting;
  }

  async act(view: View): Promise<Move> {
    if (this.hasMoved) {
      this.send(this.protocol.writeView(view));
      this.owesMove = true;
      if (this.held !== undefined) this.accept(this.held);
      await this.awaitMove(this.options.timeLimit);
    } else {
      await this.ready();
    }
    this.hasMoved = true;
    return this.inbox.take();
  }

  stderr(): string {
    return this.process.output.tail();
  }

  close(farewell?: Farewell<View>): Promise<void> {
    if (farewell !== undefined) {
      if (this.hasMoved && !this.owesMove) this.send(this.protocol.writeView(farewell.view()));
      this.send(this.protocol.closing(farewell.outcome));
    }
    this.process.child.stdin?.end();
    return this.process.end(this.inbox.failed ? 0 : timeToLeave(farewell?.outcome));
  }

  private awaitMove(limit: Seconds): Promise<void> {
    return this.inbox.arrival(limit, () =>
      this.strayLines > 0
        ? `made no move within ${limit} s; its last line was: ${excerpt(this.lastStrayLine)}`
        : `made no move within ${limit} s; does it end each move with a newline, and flush its stdout?`,
    );
  }

  private receive(line: string): void {
    if (this.inbox.failed) return;
    const reading = line.trim() === '' ? undefined : this.protocol.read(line);
    if (reading === undefined) {
      this.countStray(line);
    } else if ('reply' in reading) {
      this.send(reading.reply);
      this.countStray(line);
    } else if (this.owesMove) {
      this.accept(reading.move);
    } else {
      this.held = reading.move;
      this.send(this.protocol.notYet);
      this.countStray(line);
    }
  }

  private accept(move: Move): void {
    this.owesMove = false;
    this.held = undefined;
    this.strayLines = 0;
    this.inbox.put(move);
  }

  private countStray(line: string): void {
    this.lastStrayLine = line;
    if (++this.strayLines <= MAX_STRAY_LINES) return;
    this.expel(
      `flooded its stdout with over ${MAX_STRAY_LINES} lines in one turn, such as: ${excerpt(line)}`,
    );
  }

  private send(line: string | Uint8Array): void {
    const stdin = this.process.child.stdin;
    if (!stdin?.writable || this.inbox.failed) return;
    stdin.cork();
    stdin.write(line);
    stdin.write('\n');
    stdin.uncork();
    if (stdin.writableLength > MAX_UNREAD_BYTES) {
      this.expel(`left over ${MAX_UNREAD_BYTES / 1024 ** 2} MiB unread on its stdin`);
    }
  }

  private expel(reason: string): void {
    this.inbox.fail(reason);
    this.process.kill();
  }
}
