import type { Seconds } from '../core/units.js';
import { excerpt } from './excerpt.js';
import { type GameEnd, type HostedBot, type HostOptions, START_UP_TIME } from './hosted.js';
import { Inbox, noMoveWithin } from './inbox.js';
import { type CommandLine, FLUSH_HINT, LinePipe, MAX_STRAY_LINES } from './line-pipe.js';

export interface LineProtocol<View, Move> {
  write(view: View): string;
  /** Throws an error that says what is wrong with a line that is not a move. */
  read(line: string): Move;
  /**
   * The start-up time of a program that comes with twinrig, which is known to flush its lines. The default is
   * `START_UP_TIME`.
   */
  readonly startUp?: Seconds;
}

/** A program that is sent a line a turn, and whose nth line is its nth move. */
export class ProgramHost<View, Move> implements HostedBot<View, Move> {
  private readonly inbox: Inbox<string>;
  private readonly pipe: LinePipe;
  private starting: Promise<void> | undefined;
  private hasMoved = false;

  constructor(
    command: CommandLine,
    private readonly protocol: LineProtocol<View, Move>,
    private readonly options: HostOptions,
  ) {
    this.inbox = new Inbox(options.lateLimit);
    this.pipe = new LinePipe(command, this.inbox, options, (line) => this.receive(line));
  }

  /** The only sign that a program has started is its first answer. */
  ready(firstView: () => View): Promise<void> {
    if (this.starting === undefined) {
      const { startUp } = this.protocol;
      const limit = this.options.timeLimit + (startUp ?? START_UP_TIME);
      const hint = startUp === undefined ? FLUSH_HINT : '';
      this.pipe.send(this.protocol.write(firstView()));
      this.starting = this.inbox.arrival(limit, () => noMoveWithin(limit) + hint);
    }
    return this.starting;
  }

  async act(view: View): Promise<Move> {
    const { timeLimit } = this.options;
    if (this.hasMoved) this.pipe.send(this.protocol.write(view));
    else await this.ready(() => view);
    this.hasMoved = true;
    return this.protocol.read(await this.inbox.next(timeLimit));
  }

  stderr(): string {
    return this.pipe.stderr();
  }

  close(gameEnd?: GameEnd<View>): Promise<void> {
    return this.pipe.close(gameEnd?.outcome);
  }

  private receive(line: string): void {
    this.inbox.put(line);
    if (this.inbox.unread <= MAX_STRAY_LINES) return;
    this.pipe.terminate(
      `flooded its stdout with over ${MAX_STRAY_LINES} lines that were not asked for, such as: ${excerpt(line)}`,
    );
  }
}
