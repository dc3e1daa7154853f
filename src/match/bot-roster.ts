import { type GameEnd, type HostedBot, MissedMove } from '../bots/hosted.js';
import { messageOf } from '../core/errors.js';
import { addMiss, type BotFailure } from './failures.js';

/** The bots of one lockstep game, and the record of how they failed. */
export class BotRoster<View, Move> {
  readonly failures: BotFailure[] = [];
  /** Seats whose bots have failed for good. They are not asked again. */
  readonly dropped = new Set<number>();
  private listening = true;

  constructor(
    private readonly seats: readonly string[],
    private readonly bots: readonly HostedBot<View, Move>[],
    private readonly onDrop: (seat: number) => void,
  ) {}

  ready(viewOf: (seat: number) => View): Promise<unknown> {
    return Promise.all(this.bots.map((bot, seat) => bot.ready(() => viewOf(seat))));
  }

  /** Puts a seat's move in `moves`, unless its bot fails. Returns a promise if it has yet to answer. */
  ask(seat: number, turn: number, view: View, moves: (Move | undefined)[]): Promise<void> | undefined {
    try {
      const answer = this.bots[seat].act(view);
      if (answer instanceof Promise) return this.awaitMove(answer, seat, turn, moves);
      moves[seat] = answer;
    } catch (error) {
      this.fail(seat, turn, error);
    }
    return undefined;
  }

  async close(gameEnd: (seat: number) => GameEnd<View> | undefined): Promise<void> {
    // Closing a bot while it computes rejects its pending answer, which must not count as a failure.
    this.listening = false;
    await Promise.all(this.bots.map((bot, seat) => bot.close(gameEnd(seat))));
  }

  private async awaitMove(
    answer: Promise<Move>,
    seat: number,
    turn: number,
    moves: unknown[],
  ): Promise<void> {
    try {
      moves[seat] = await answer;
    } catch (error) {
      if (this.listening) this.fail(seat, turn, error);
    }
  }

  private fail(seat: number, turn: number, error: unknown): void {
    const failure = { seat: this.seats[seat], turn, reason: messageOf(error) };
    if (error instanceof MissedMove) {
      addMiss(this.failures, failure);
      return;
    }
    this.failures.push(failure);
    this.dropped.add(seat);
    this.onDrop(seat);
  }
}
