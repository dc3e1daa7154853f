import { firstValueFrom, from, type ObservableInput, ReplaySubject, Subject, takeUntil } from 'rxjs';
import { WebSocket } from 'ws';
import { type MoveResponse, moveMessage, readServerMessage } from '../../bots/ituro/server-messages.js';
import { type Cancel, WallClock } from '../../core/clock.js';
import { HardwareError, InputError } from '../../core/errors.js';
import type { Outcome } from '../../core/game.js';
import type { Seconds } from '../../core/units.js';
import { warnOnce } from '../../core/warn-once.js';
import { printable } from '../../files/user-file.js';
import type { MazeMove, MazeRole } from '../../games/maze/view.js';

export const STAY: MazeMove = { left_motor: 0, right_motor: 0 };

/** A whole `move_response` is about 30 kB. */
const MAX_MESSAGE_BYTES = 256 * 1024;
/** The most messages that the server may send in one second with no move from the player in between. */
const MAX_MESSAGES = 100;
const MAX_UNREADABLE_IN_A_ROW = 10;
const LONGEST_TEXT = 200;
const HANDSHAKE_TIMEOUT: Seconds = 10;
const CLOSING_TIMEOUT: Seconds = 1;

export interface Seat {
  readonly url: URL;
  readonly role: MazeRole;
  readonly password: string;
}

interface ClientOptions {
  /** The longest time between two moves for which the player may wait for its robot. */
  readonly maxMoveInterval: Seconds;
  /** How long an answer is waited for. */
  readonly answerTimeout: Seconds;
  readonly warn: (message: string) => void;
}

/** `message` is the text of the server's last message, or says how the connection failed. */
export type Ending = Outcome & { readonly message?: string };

/** A player's connection to an ITURO server. Every message from the server is validated, and their rate is limited. */
export class IturoClient {
  /** Set once the game is over for this player. */
  ending: Ending | undefined;
  private readonly clock = new WallClock();
  private readonly socket: WebSocket;
  private readonly started$ = new ReplaySubject<void>(1);
  private readonly answer$ = new Subject<MoveResponse>();
  private readonly ended$ = new ReplaySubject<void>(1);
  private readonly warnOnce = warnOnce((message) => this.options.warn(message));
  private sentAt: Seconds = 0;
  private unanswered: MazeMove | undefined;
  private unreadable = 0;
  private burst = { since: 0, messages: 0 };
  private cancelRepeat: Cancel | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly options: ClientOptions,
  ) {
    const { url, role, password } = seat;
    this.socket = new WebSocket(url, [role, password], {
      maxPayload: MAX_MESSAGE_BYTES,
      handshakeTimeout: 1000 * HANDSHAKE_TIMEOUT,
    });
    // The rules do not ask a server to choose a subprotocol, and ws would hang up on one that does not.
    this.socket.on('upgrade', ({ headers }) => (headers['sec-websocket-protocol'] = role));
    this.socket.on('message', (data) => this.receive(String(data)));
    this.socket.on('error', ({ message }) => this.drop(`The connection failed (${this.sanitise(message)}).`));
    this.socket.on('close', () => this.drop('The server closed the connection before the game had ended.'));
  }

  /** Rejects if the server cannot be reached, or will not have this player. */
  connect(): Promise<void> {
    const { url, role } = this.seat;
    return new Promise((resolve, reject) => {
      this.socket.once('open', resolve);
      this.socket.once('unexpected-response', (_request, { statusCode = 0 }) => {
        const refusal = `${url.host} refused the ${role} with HTTP status ${statusCode}.`;
        reject(
          statusCode >= 500
            ? new HardwareError(`${refusal} Try again when the server is ready.`)
            : new InputError(
                `${refusal} Check the address and this round's password, and that the seat is free.`,
              ),
        );
      });
      this.ended$.subscribe(() => {
        if (this.ending?.ending !== 'disconnected') return resolve();
        const cause = `Cannot reach ${url.host}. ${this.ending.message}`;
        reject(new HardwareError(`${cause} Check the address, and that the server is running.`));
      });
    });
  }

  /** The time left until the next move must be sent. */
  get timeToNextMove(): Seconds {
    return Math.max(0, this.sentAt + this.options.maxMoveInterval - this.clock.now());
  }

  /** Resolves when both players have connected, however long that takes, or when the game is over. */
  started(): Promise<void> {
    return this.unlessOver(this.started$);
  }

  /** Sends a move, and resolves to its answer, or to nothing if the game is over first. */
  async ask(move: MazeMove): Promise<MoveResponse | undefined> {
    const { clock, options } = this;
    const cancel = clock.at(clock.now() + options.answerTimeout, () =>
      this.drop(`The server did not answer a move within ${options.answerTimeout} s.`),
    );
    this.send(move);
    return this.unlessOver(this.answer$).finally(cancel);
  }

  /** The first value of `work`, or nothing if the game is over first. */
  unlessOver<T>(work: ObservableInput<T>): Promise<T | undefined> {
    // A promise that is given up on may still reject.
    if (work instanceof Promise) work.catch(() => undefined);
    return firstValueFrom(from(work).pipe(takeUntil(this.ended$)), { defaultValue: undefined });
  }

  /** Leaves the game. Only the first call's ending is kept, and that is returned. */
  end(ending: Ending): Ending {
    if (this.ending) return this.ending;
    this.ending = ending;
    this.cancelRepeat?.();
    this.ended$.next();
    this.socket.close();
    setTimeout(() => this.socket.terminate(), 1000 * CLOSING_TIMEOUT).unref();
    return ending;
  }

  private drop(message: string): void {
    this.end({ winner: null, ending: 'disconnected', message });
  }

  private send(move: MazeMove): void {
    if (this.ending) return;
    [this.unanswered, this.sentAt, this.burst.messages] = [move, this.clock.now(), 0];
    this.cancelRepeat?.();
    this.socket.send(moveMessage(move));
  }

  private receive(text: string): void {
    if (this.ending) return;
    const now = this.clock.now();
    if (now > this.burst.since + 1) this.burst = { since: now, messages: 0 };
    if (++this.burst.messages > MAX_MESSAGES) {
      this.drop(`The server sent over ${MAX_MESSAGES} messages in a second that no move had asked for.`);
      this.socket.terminate();
      return;
    }
    const message = readServerMessage(text);
    if (message.kind === 'started') this.started$.next();
    else if (message.kind === 'answer') this.answered(message.answer);
    else if (message.kind === 'wait') this.scheduleRepeat();
    else if (message.kind === 'ended')
      this.end({ ...outcomeOf(message.content), message: this.sanitise(message.content) });
    else if (message.kind === 'refused')
      this.drop(`The server refused a move: ${this.sanitise(message.content)}`);
    else if (message.kind === 'unreadable answer') this.retryUnreadable();
    else
      this.warnOnce(
        "The server sent a message that the contest's rules do not define. Such messages are ignored.",
      );
  }

  private answered(answer: MoveResponse): void {
    [this.unanswered, this.unreadable] = [undefined, 0];
    this.cancelRepeat?.();
    this.answer$.next(answer);
  }

  /**
   * Sends the unanswered move again before the silence limit, so that a slow opponent cannot make this player time out.
   * That is safe: the server holds a move that came out of turn, and a repeat only replaces it.
   */
  private scheduleRepeat(): void {
    const move = this.unanswered;
    this.cancelRepeat?.();
    if (move)
      this.cancelRepeat = this.clock.at(this.clock.now() + this.timeToNextMove, () => this.send(move));
  }

  private retryUnreadable(): void {
    if (!this.unanswered) return;
    this.warnOnce('An answer had no usable x and z. The player stands still for a turn to get another.');
    if (++this.unreadable < MAX_UNREADABLE_IN_A_ROW) this.send(STAY);
    else this.drop(`${MAX_UNREADABLE_IN_A_ROW} answers in a row had no usable x and z.`);
  }

  /** The server's text with the password and control characters removed, so that it can be printed and recorded. */
  private sanitise(text: string): string {
    return printable(text.replaceAll(this.seat.password, '[secret]').slice(0, LONGEST_TEXT));
  }
}

/** The rules give the winner only in words, as in "Time is up. Rat won!". */
function outcomeOf(message: string): Outcome {
  const winner = /\b(cat|rat) (?:has )?w[io]ns?\b/i.exec(message)?.[1].toLowerCase() ?? null;
  const ending = /time is up/i.test(message) ? 'time' : /\bcaught\b/i.test(message) ? 'catch' : 'ended';
  return { winner, ending };
}
