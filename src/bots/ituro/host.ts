import type { Seconds } from '../../core/units.js';
import type { MazeMove, MazeRole, MazeView } from '../../games/maze/view.js';
import { excerpt } from '../excerpt.js';
import { type GameEnd, type HostedBot, type HostOptions, START_UP_TIME } from '../hosted.js';
import { Inbox, noMoveWithin } from '../inbox.js';
import { FLUSH_HINT, LinePipe, MAX_STRAY_LINES } from '../line-pipe.js';
import { GAME_STARTED, gameEnded, readMessage, WAIT_FOR_MOVE } from './messages.js';
import { moveResponse } from './move-response.js';

/** A shell command that exchanges the contest's messages on its stdin and stdout, one a line. */
export class IturoHost implements HostedBot<MazeView, MazeMove> {
  private readonly inbox = new Inbox<MazeMove>();
  private readonly pipe: LinePipe;
  private starting: Promise<void> | undefined;
  private hasMoved = false;
  private owesMove = true;
  /** The latest move that came out of turn. It is played when the next one is due. */
  private held: MazeMove | undefined;
  private strayLines = 0;
  private lastStrayLine = '';

  constructor(
    command: string,
    private readonly opponent: MazeRole,
    private readonly options: HostOptions,
  ) {
    this.pipe = new LinePipe(command, this.inbox, options, (line) => this.receive(line));
    // The contest asks for the first move with no view.
    this.pipe.send(GAME_STARTED);
  }

  ready(): Promise<void> {
    this.starting ??= this.awaitMove(this.options.timeLimit + START_UP_TIME);
    return this.starting;
  }

  async act(view: MazeView): Promise<MazeMove> {
    if (this.hasMoved) {
      this.pipe.send(moveResponse(view, this.opponent));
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
    return this.pipe.stderr();
  }

  close(gameEnd?: GameEnd<MazeView>): Promise<void> {
    if (gameEnd !== undefined) {
      if (this.hasMoved && !this.owesMove) this.pipe.send(moveResponse(gameEnd.view(), this.opponent));
      this.pipe.send(gameEnded(gameEnd.outcome));
    }
    return this.pipe.close(gameEnd?.outcome);
  }

  private awaitMove(limit: Seconds): Promise<void> {
    return this.inbox.arrival(limit, () =>
      this.strayLines > 0
        ? `${noMoveWithin(limit)}; its last line was: ${excerpt(this.lastStrayLine)}`
        : noMoveWithin(limit) + FLUSH_HINT,
    );
  }

  private receive(line: string): void {
    const reading = line.trim() === '' ? undefined : readMessage(line);
    if (reading === undefined) {
      this.countStray(line);
    } else if ('reply' in reading) {
      this.pipe.send(reading.reply);
      this.countStray(line);
    } else if (this.owesMove) {
      this.accept(reading.move);
    } else {
      this.held = reading.move;
      this.pipe.send(WAIT_FOR_MOVE);
      this.countStray(line);
    }
  }

  private accept(move: MazeMove): void {
    this.owesMove = false;
    this.held = undefined;
    this.strayLines = 0;
    this.inbox.put(move);
  }

  private countStray(line: string): void {
    this.lastStrayLine = line;
    if (++this.strayLines <= MAX_STRAY_LINES) return;
    this.pipe.terminate(
      `flooded its stdout with over ${MAX_STRAY_LINES} lines in one turn, such as: ${excerpt(line)}`,
    );
  }
}
