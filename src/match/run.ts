import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import type { HostedBot } from '../bots/hosted.js';
import { messageOf } from '../core/errors.js';
import type { Floor, Game, Outcome } from '../core/game.js';
import {
  type BotFailure,
  forfeit,
  INTERRUPTED,
  type RunResult,
  type RunSummary,
  type TurnListener,
  withStderr,
} from './result.js';

/** Bots that answer at once never yield to the event loop, where signals are handled, so the runner does. */
const BREATHE_EVERY_MS = 10;

export interface RunOptions<State, View, Move, Result extends Outcome> {
  readonly game: Game<State, View, Move, Result>;
  /** One for each seat. They are closed when the game ends, however it ends. */
  readonly bots: readonly HostedBot<View, Move>[];
  readonly floor?: Floor;
  readonly onTurn?: TurnListener;
  readonly signal?: AbortSignal;
}

/** Plays one game in lockstep: every bot answers, every robot moves, and then the rules step. */
export async function runGame<State, View, Move, Result extends Outcome>(
  options: RunOptions<State, View, Move, Result>,
): Promise<RunResult<Result>> {
  const { game, bots, floor, signal } = options;
  const run = new Run(options);
  const interrupt = (): void => run.interrupt();
  signal?.addEventListener('abort', interrupt);
  let outcome: Outcome | undefined;
  try {
    outcome = signal?.aborted ? INTERRUPTED : await run.play();
  } finally {
    signal?.removeEventListener('abort', interrupt);
    try {
      floor?.stop();
    } finally {
      await run.closeBots(outcome);
    }
  }
  const botFailures = withStderr(run.failures, game.seats, bots);
  const summary: RunSummary = { ...outcome, turns: run.turns, botFailures, wallSeconds: run.wallSeconds };
  return summary as RunResult<Result>;
}

class Run<State, View, Move, Result extends Outcome> {
  readonly failures: BotFailure[] = [];
  turns = 0;
  wallSeconds = 0;
  private state: State | undefined;
  private interrupted = false;
  private stopWaiting: (() => void) | undefined;

  constructor(private readonly options: RunOptions<State, View, Move, Result>) {}

  async play(): Promise<Outcome> {
    await this.waitFor(Promise.all(this.options.bots.map((bot) => bot.ready())));
    const startedAt = performance.now();
    const outcome = await this.playTurns();
    this.wallSeconds = (performance.now() - startedAt) / 1000;
    return outcome;
  }

  interrupt(): void {
    this.interrupted = true;
    this.stopWaiting?.();
    this.options.floor?.stop();
  }

  async closeBots(outcome: Outcome | undefined): Promise<void> {
    const { state } = this;
    await Promise.all(
      this.options.bots.map((bot, seat) =>
        bot.close(outcome && state && { outcome, view: () => this.view(state, seat) }),
      ),
    );
  }

  private async playTurns(): Promise<Outcome> {
    const { game, floor, onTurn } = this.options;
    this.state = floor === undefined ? game.start() : game.step(game.start(), [], floor.poses());
    let breathedAt = performance.now();
    for (;;) {
      const result = game.result(this.state);
      if (result !== undefined) return result;
      if (this.interrupted) return INTERRUPTED;

      const moves: Move[] = [];
      const thinking = this.askBots(this.state, moves);
      if (thinking.length > 0) await this.waitFor(Promise.all(thinking));
      if (this.interrupted) return INTERRUPTED;
      if (this.failures.length > 0) return forfeit(game.seats, this.failures);

      if (floor !== undefined) await this.waitFor(this.drive(floor, this.state, moves));
      if (this.interrupted) return INTERRUPTED;
      this.state = game.step(this.state, moves, floor?.poses());
      this.turns++;

      const listening = onTurn?.(this.turns, game.bodies(this.state));
      if (listening instanceof Promise) await this.waitFor(listening);
      if (performance.now() - breathedAt > BREATHE_EVERY_MS) {
        await nextLoopTurn();
        breathedAt = performance.now();
      }
    }
  }

  /** Fills in `moves`, and returns a promise for each bot that has yet to answer. */
  private askBots(state: State, moves: Move[]): Promise<void>[] {
    const thinking: Promise<void>[] = [];
    this.options.bots.forEach((bot, seat) => {
      const view = this.view(state, seat);
      try {
        const answer = bot.act(view);
        if (answer instanceof Promise) thinking.push(this.awaitMove(answer, seat, moves));
        else moves[seat] = answer;
      } catch (error) {
        this.fail(seat, error);
      }
    });
    return thinking;
  }

  private async awaitMove(answer: Promise<Move>, seat: number, moves: Move[]): Promise<void> {
    try {
      moves[seat] = await answer;
    } catch (error) {
      // Closing a bot in mid-thought rejects its answer, which is no fault of the bot's.
      if (!this.interrupted) this.fail(seat, error);
    }
  }

  private fail(seat: number, error: unknown): void {
    this.options.floor?.stop();
    this.failures.push({
      seat: this.options.game.seats[seat],
      turn: this.turns + 1,
      reason: messageOf(error),
    });
  }

  /** Starts every robot in one go, so that they share a tick. */
  private drive(floor: Floor, state: State, moves: readonly Move[]): Promise<unknown> {
    const { game } = this.options;
    const poses = floor.poses();
    return Promise.all(
      moves.map((move, seat) => poses[seat] && floor.move(seat, game.motion(state, seat, move))),
    );
  }

  private view(state: State, seat: number): View {
    return this.options.game.view(state, seat, this.options.floor?.sense(seat));
  }

  /** Waits for `work`, or until interrupted. Racing one long-lived promise instead would leak on every turn. */
  private waitFor(work: Promise<unknown>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.stopWaiting = () => resolve(undefined);
      work.then(resolve, reject);
      if (this.interrupted) this.stopWaiting();
    });
  }
}
