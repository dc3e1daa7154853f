import type { WebSocket } from 'ws';
import type { HostedMazeBot } from '../../bots/ituro/kit.js';
import { gameEnded, HARDWARE_FAULT, SERVER_FAULT } from '../../bots/ituro/messages.js';
import { WallClock } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import type { BySeat, GameRobots, Outcome } from '../../core/game.js';
import { onAbort } from '../../core/on-abort.js';
import { isSameSecret } from '../../core/secrets.js';
import type { Seconds } from '../../core/units.js';
import type { MazeGame, MazeResult } from '../../games/maze/game.js';
import { withStderr } from '../failures.js';
import type { RunResult, TurnListener } from '../result.js';
import { BotPlayer } from './bot-player.js';
import { Lockout } from './lockout.js';
import { choosePasswords, type Passwords } from './passwords.js';
import type { Player } from './player.js';
import { Referee } from './referee.js';
import { SocketPlayer } from './socket-player.js';

export interface ServedRoundOptions {
  readonly game: MazeGame;
  /** The number in the round's URL. */
  readonly match: number;
  /** A role that has none here gets a new one. */
  readonly passwords?: Partial<Passwords>;
  /** Bots that fill seats. They are closed when the round ends. */
  readonly bots?: BySeat<HostedMazeBot>;
  readonly adapter?: GameRobots;
  readonly onTurn?: TurnListener;
  readonly signal?: AbortSignal;
  /** Whoever has not connected by then loses. By default the round waits. */
  readonly joinTimeout?: Seconds;
  /** Is called before the players are told, so that a result which they have seen is always saved. */
  readonly onDecided?: (result: RunResult<MazeResult>) => void;
}

/** Why a client is turned away at the handshake, with its HTTP status. */
export interface Refusal {
  readonly status: number;
  readonly cause: string;
}

/**
 * One round on the server. It admits two players, starts the referee when both are present, and tells them the result.
 */
export class ServedRound {
  readonly passwords: Passwords;
  readonly result: Promise<RunResult<MazeResult>>;
  private readonly referee: Referee;
  private readonly players: readonly Player[];
  private readonly lockout = new Lockout();
  private readonly joinTimer: NodeJS.Timeout | undefined;
  private phase: 'seating' | 'playing' | 'over' = 'seating';

  constructor(private readonly options: ServedRoundOptions) {
    const { game, adapter, onTurn, bots } = options;
    this.passwords = choosePasswords(options.passwords);
    this.referee = new Referee({
      game,
      adapter,
      onTurn,
      clock: new WallClock(),
      respond: (seat) => this.players[seat].respond(),
    });
    this.players = game.seats.map((_, seat) => {
      const bot = bots?.[seat];
      if (bot === undefined) return new SocketPlayer(seat, this.referee);
      return new BotPlayer(seat, this.referee, bot, () => this.startIfSeated());
    });
    if (options.joinTimeout) this.joinTimer = setTimeout(() => this.failAbsent(), options.joinTimeout * 1000);
    this.result = this.awaitEnd();
  }

  /** A refusal, or the function that seats the client once its handshake is done. */
  admit(
    role: string,
    subprotocols: readonly string[],
    address: string,
  ): Refusal | ((socket: WebSocket) => void) {
    if (this.phase === 'over') return { status: 404, cause: 'This round is over.' };
    if (role !== 'cat' && role !== 'rat') return { status: 404, cause: 'End the URL with /cat or /rat.' };
    const [claimedRole, password = ''] = subprotocols;
    const clientKey = `${address} ${role}`;
    if (this.lockout.isLockedOut(clientKey))
      return { status: 429, cause: 'Too many wrong passwords. Wait 5 s.' };
    if (claimedRole !== role || !isSameSecret(password, this.passwords[role])) {
      this.lockout.noteFailure(clientKey);
      return { status: 403, cause: `Send two subprotocols: "${role}", then this round's ${role} password.` };
    }
    const player = this.players[this.options.game.seats.indexOf(role)];
    if (!(player instanceof SocketPlayer) || player.present) {
      if (player instanceof SocketPlayer) player.dropIfDead();
      const cause = `The ${role}'s seat is taken. If you were cut off, try again in a second.`;
      return { status: 409, cause };
    }
    return (socket) => {
      player.connect(socket);
      this.startIfSeated();
    };
  }

  interrupt(): void {
    this.referee.interrupt();
  }

  private failAbsent(): void {
    const absent = this.players.flatMap((player, seat) => (player.present ? [] : seat));
    if (this.phase === 'seating')
      this.referee.fail(absent, `did not connect within ${this.options.joinTimeout} s`);
  }

  private startIfSeated(): void {
    if (this.phase !== 'seating' || !this.players.every((player) => player.present)) return;
    this.phase = 'playing';
    for (const player of this.players) player.start();
    this.referee.start();
  }

  private async awaitEnd(): Promise<RunResult<MazeResult>> {
    const { game, bots = [], signal } = this.options;
    const stopListening = onAbort(signal, () => this.interrupt());
    try {
      const result = await this.referee.result;
      this.options.onDecided?.(result);
      await this.dismiss(gameEnded(result), result);
      return { ...result, botFailures: withStderr(result.botFailures, game.seats, bots) };
    } catch (error) {
      await this.dismiss(error instanceof HardwareError ? HARDWARE_FAULT : SERVER_FAULT, undefined);
      throw error;
    } finally {
      clearTimeout(this.joinTimer);
      stopListening();
    }
  }

  private async dismiss(message: string, outcome: Outcome | undefined): Promise<void> {
    this.phase = 'over';
    await Promise.all(this.players.map((player) => player.leave(message, outcome)));
  }
}
