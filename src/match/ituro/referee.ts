import type { Cancel, Clock } from '../../core/clock.js';
import type { BySeat, GameRobots, Outcome } from '../../core/game.js';
import type { Seconds } from '../../core/units.js';
import type { MazeGame, MazeResult, MazeState } from '../../games/maze/game.js';
import { gapBetween } from '../../games/maze/sweep.js';
import type { BareView, MazeMove, MazeView } from '../../games/maze/view.js';
import { type BotFailure, forfeit } from '../failures.js';
import { allOf, INTERRUPTED, type RunResult, type Step, type TurnListener } from '../result.js';
import { TurnOrder } from './turn-order.js';

interface RefereeOptions {
  readonly game: MazeGame;
  readonly clock: Clock;
  readonly adapter?: GameRobots;
  readonly onTurn?: TurnListener;
  /**
   * Is called when a player's move has been made. It may ask the referee for a view, but must call nothing else on it.
   */
  readonly respond: (seat: number) => void;
}

/** Runs one round of the maze for players whose moves arrive asynchronously. It knows nothing of sockets. */
export class Referee {
  /** Rejects if the robots or `onTurn` fail. The robots have been stopped in either case. */
  readonly result: Promise<RunResult<MazeResult>>;
  private resolve!: (result: Promise<RunResult<MazeResult>>) => void;
  private readonly order: TurnOrder<MazeMove>;
  private state: MazeState;
  private steps: Step<MazeMove>[] = [];
  private turns = 0;
  private startedAt: Seconds | undefined;
  /** How long `onTurn` has kept the round waiting. That time does not count against the players. */
  private heldFor: Seconds = 0;
  private over = false;
  private stopRoundClock: Cancel | undefined;
  /** Settles when `onTurn` and the robots have dealt with every turn so far. */
  private listening: Promise<void> = Promise.resolve();

  constructor(private readonly options: RefereeOptions) {
    const { game, clock } = options;
    this.state = game.start();
    this.order = new TurnOrder(game.settings, clock, (seats) =>
      this.fail(seats, `sent no move for ${game.settings.moveTimeout} s`),
    );
    this.result = new Promise((resolve) => {
      this.resolve = resolve;
    });
    // Players may take long to connect, and an emergency stop must not wait for their first move.
    options.adapter?.onFault?.((error) => this.abandon(error));
  }

  start(): void {
    const { game, clock, adapter } = this.options;
    this.advance(() => {
      this.startedAt = clock.now();
      if (adapter !== undefined) this.step([]);
      else this.runRoundClock();
      this.order.setRunning(true);
      this.announce();
      const result = game.result(this.state);
      if (result !== undefined) this.end(result);
    });
  }

  /** A move that cannot be made at once is `held`, until it can or a later one replaces it. */
  submit(seat: number, move: MazeMove): 'accepted' | 'held' {
    if (!this.order.offer(seat, move)) return 'held';
    this.advance();
    return 'accepted';
  }

  /**
   * Notes a message that was not a move. It does not extend the time limit, but a player that sent one is not blamed
   * with an opponent who times out.
   */
  hear(seat: number): void {
    this.order.hear(seat);
  }

  view(seat: number): MazeView {
    return this.options.game.view(this.state, seat, this.options.adapter?.sense(seat));
  }

  /** A view that is valid only until the next call. */
  transientView(seat: number): BareView {
    return this.options.game.transientView(this.state, seat, this.options.adapter?.sense(seat));
  }

  fail(seats: readonly number[], reason: string): void {
    const names = this.options.game.seats;
    const failures = seats.map((seat) => ({
      seat: names[seat],
      turn: this.order.movesFinished(seat) + 1,
      reason,
    }));
    this.end(forfeit(names, failures), failures);
  }

  interrupt(): void {
    this.listening = Promise.resolve();
    this.end(INTERRUPTED);
    // Mirroring robots may still be catching up with a round that is over.
    this.options.adapter?.stop();
  }

  /** Ends the round with no result. */
  abandon(error: unknown): void {
    if (this.over) return;
    this.settle(Promise.reject(error));
    this.options.adapter?.stop();
  }

  /** Deals with an event, and then makes every move that is due. */
  private advance(event?: () => void): void {
    if (this.over) return;
    try {
      event?.();
      for (let due = this.order.take(); due !== undefined; due = this.order.take()) {
        this.begin(due.seat, due.move);
      }
    } catch (error) {
      this.abandon(error);
    }
  }

  private begin(seat: number, move: MazeMove): void {
    const { game, adapter } = this.options;
    if (adapter?.poses()[seat] === undefined) {
      this.finish(seat, move);
      return;
    }
    adapter.move(seat, game.motion(this.state, seat, move)).then(
      () => this.advance(() => this.finish(seat, move)),
      (error) => this.abandon(error),
    );
  }

  private finish(seat: number, move: MazeMove): void {
    const { game, adapter, respond } = this.options;
    this.step(seat === 0 ? [move] : [undefined, move]);
    this.order.finish(seat);
    const result = game.result(this.state);
    if (result !== undefined && !this.isMirrored()) adapter?.stop();
    respond(seat);
    // A catch in the middle of a turn ends that turn.
    const bothHaveMoved = Math.min(this.order.movesFinished(0), this.order.movesFinished(1)) > this.turns;
    if (bothHaveMoved || result !== undefined) {
      this.turns++;
      this.announce();
    }
    if (result !== undefined) this.end(result, [], this.isMirrored());
  }

  private isMirrored(): boolean {
    return this.options.adapter?.poses().length === 0;
  }

  private step(moves: BySeat<MazeMove>): void {
    const measured = this.options.adapter?.poses().slice();
    this.state = this.options.game.step(this.state, moves, measured);
    this.steps.push({ moves, measured });
  }

  private announce(): void {
    const { game, adapter, onTurn } = this.options;
    const { turns: turn, steps, state } = this;
    this.steps = [];
    const bodies = game.bodies(state);
    const listening = allOf([onTurn?.({ turn, steps, state, bodies }), turn > 0 && adapter?.show?.(bodies)]);
    if (listening === undefined) return;
    const heldFrom = this.options.clock.now();
    const goOn = (): void => {
      this.heldFor += this.options.clock.now() - heldFrom;
      if (!adapter) this.runRoundClock();
      this.order.setRunning(true);
    };
    this.order.setRunning(false);
    this.stopRoundClock?.();
    this.listening = listening;
    listening.then(
      () => this.advance(goOn),
      (error) => this.abandon(error),
    );
  }

  private runRoundClock(): void {
    const { game, clock } = this.options;
    this.stopRoundClock = clock.at((this.startedAt ?? 0) + this.heldFor + game.settings.roundSeconds, () =>
      this.timeIsUp(),
    );
  }

  private timeIsUp(): void {
    const { game } = this.options;
    const [cat, rat] = game.bodies(this.state);
    const result: MazeResult = { winner: 'rat', ending: 'time', gap: gapBetween(cat, rat, game.settings) };
    this.end(result);
  }

  /** With `catchUp`, robots first finish mirroring what was played. Otherwise they stop at once. */
  private end(outcome: Outcome, botFailures: readonly BotFailure[] = [], catchUp = false): void {
    if (this.over) return;
    const { clock, adapter } = this.options;
    const settled = catchUp
      ? this.listening.then(() => adapter?.finish?.()).finally(() => adapter?.stop())
      : this.listening;
    this.settle(
      settled.then(() => {
        const wallSeconds =
          this.startedAt === undefined ? 0 : clock.now() - this.startedAt - (adapter ? 0 : this.heldFor);
        return { ...outcome, turns: this.turns, botFailures, wallSeconds };
      }),
    );
    if (!catchUp) adapter?.stop();
  }

  private settle(result: Promise<RunResult<MazeResult>>): void {
    this.over = true;
    this.order.setRunning(false);
    this.stopRoundClock?.();
    this.resolve(result);
  }
}
