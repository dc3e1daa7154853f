import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import type { HostedBot } from '../bots/hosted.js';
import type { BySeat, Game, GameRobots, Motion, Outcome } from '../core/game.js';
import { AT_REST } from '../core/kinematics.js';
import { onAbort } from '../core/on-abort.js';
import { BotRoster } from './bot-roster.js';
import { forfeit, withStderr } from './failures.js';
import {
  allOf,
  INTERRUPTED,
  type RunResult,
  type RunSummary,
  type Step,
  type TurnListener,
} from './result.js';

/** Synchronous bots never yield to the event loop, where signals are handled, so the runner yields this often. */
const YIELD_PERIOD_MS = 10;

/** What a game does about seats that make no move. */
export interface AbsencePolicy<State, Move> {
  /** The move made for a bot that has failed. Without this, the first failure ends the game by forfeit. */
  standIn?(state: State, seat: number): Move;
  /** Whether a seat has been eliminated, and so is not asked to move. */
  isOut?(state: State, seat: number): boolean;
}

export interface RunOptions<State, View, Move, Result extends Outcome> {
  readonly game: Game<State, View, Move, Result>;
  /** One for each seat. They are closed when the game ends, however it ends. */
  readonly bots: readonly HostedBot<View, Move>[];
  readonly absences?: AbsencePolicy<State, Move>;
  readonly adapter?: GameRobots;
  readonly onTurn?: TurnListener<State, Move>;
  readonly signal?: AbortSignal;
}

/** Plays one game in lockstep: every bot answers, every robot moves, and then the rules step. */
export async function runGame<State, View, Move, Result extends Outcome>(
  options: RunOptions<State, View, Move, Result>,
): Promise<RunResult<Result>> {
  const { game, bots, adapter, signal } = options;
  const run = new Run(options);
  const stopListening = onAbort(signal, () => run.interrupt());
  let outcome: Outcome | undefined;
  try {
    outcome = signal?.aborted ? INTERRUPTED : await run.play();
  } finally {
    stopListening();
    try {
      adapter?.stop();
    } finally {
      await run.roster.close((seat) => outcome && { outcome, view: () => run.view(seat) });
    }
  }
  const botFailures = withStderr(run.roster.failures, game.seats, bots);
  const summary: RunSummary = { ...outcome, turns: run.turns, botFailures, wallSeconds: run.wallSeconds };
  return summary as RunResult<Result>;
}

class Run<State, View, Move, Result extends Outcome> {
  readonly roster: BotRoster<View, Move>;
  turns = 0;
  wallSeconds = 0;
  private state: State;
  private interrupted = false;
  private fault: { readonly error: unknown } | undefined;
  private stopWaiting: (() => void) | undefined;

  constructor(private readonly options: RunOptions<State, View, Move, Result>) {
    const { game, bots, absences, adapter } = options;
    this.state = game.start();
    this.roster = new BotRoster(game.seats, bots, (seat) => {
      // A hung process would otherwise take a core from the other bots for the rest of the game.
      if (absences?.standIn) void bots[seat].close();
      else adapter?.stop();
    });
    // A bot may think for as long as it likes, and an emergency stop must not wait for its answer.
    adapter?.onFault?.((error) => {
      this.fault = { error };
      this.stopWaiting?.();
    });
  }

  async play(): Promise<Outcome> {
    const { adapter } = this.options;
    const opening = adapter ? [this.step([])] : [];
    await this.waitFor(this.roster.ready((seat) => this.view(seat)));
    await this.waitFor(this.announce(opening));
    const startedAt = performance.now();
    const outcome = await this.playTurns();
    this.wallSeconds = (performance.now() - startedAt) / 1000;
    return outcome;
  }

  interrupt(): void {
    this.interrupted = true;
    this.stopWaiting?.();
    this.options.adapter?.stop();
  }

  view(seat: number): View {
    return this.options.game.view(this.state, seat, this.options.adapter?.sense(seat));
  }

  private async playTurns(): Promise<Outcome> {
    const { game, adapter, absences } = this.options;
    let yieldedAt = performance.now();
    for (;;) {
      const result = game.result(this.state);
      if (result !== undefined) {
        await this.waitFor(adapter?.finish?.());
        return result;
      }
      if (this.interrupted) return INTERRUPTED;

      const moves: (Move | undefined)[] = game.seats.map(() => undefined);
      const thinking = allOf(game.seats.map((_, seat) => this.ask(seat, moves)));
      if (thinking) await this.waitFor(thinking);
      if (this.interrupted) return INTERRUPTED;
      if (absences?.standIn) this.fillIn(moves);
      else if (this.roster.failures.length > 0) return forfeit(game.seats, this.roster.failures);

      if (adapter !== undefined) await this.waitFor(this.drive(adapter, moves));
      if (this.interrupted) return INTERRUPTED;
      this.turns++;
      const listening = this.announce([this.step(moves)]);
      if (listening) await this.waitFor(listening);

      if (performance.now() - yieldedAt > YIELD_PERIOD_MS) {
        await nextLoopTurn();
        yieldedAt = performance.now();
      }
    }
  }

  private ask(seat: number, moves: (Move | undefined)[]): Promise<void> | undefined {
    if (this.roster.dropped.has(seat) || this.options.absences?.isOut?.(this.state, seat)) return undefined;
    return this.roster.ask(seat, this.turns + 1, this.view(seat), moves);
  }

  private fillIn(moves: (Move | undefined)[]): void {
    const { absences } = this.options;
    for (let seat = 0; seat < moves.length; seat++) {
      if (!absences?.isOut?.(this.state, seat)) moves[seat] ??= absences?.standIn?.(this.state, seat);
    }
  }

  /** Starts every robot's move together, so that they share a tick. A robot whose bot has failed stands still. */
  private drive(adapter: GameRobots, moves: BySeat<Move>): Promise<unknown> {
    const poses = adapter.poses();
    return Promise.all(
      moves.map((move, seat) => {
        if (move === undefined || poses[seat] === undefined) return undefined;
        const motion = this.options.game.motion(this.state, seat, move);
        return adapter.move(seat, this.roster.dropped.has(seat) ? halted(motion) : motion);
      }),
    );
  }

  private step(moves: BySeat<Move>): Step<Move> {
    const measured = this.options.adapter?.poses().slice();
    this.state = this.options.game.step(this.state, moves, measured);
    return { moves, measured };
  }

  private announce(steps: readonly Step<Move>[]): Promise<void> | undefined {
    const { game, adapter, onTurn } = this.options;
    if (adapter === undefined && onTurn === undefined) return undefined;
    const { turns: turn, state } = this;
    const bodies = game.bodies(state);
    const botFailedToStart = this.roster.failures.some((failure) => failure.turn === 1 && !failure.playedOn);
    return allOf([
      onTurn?.({ turn, steps, state, bodies, botFailedToStart }),
      turn > 0 && adapter?.show?.(bodies),
    ]);
  }

  /** Waits for `work`, an interruption or a fault. Racing one long-lived promise instead would leak on every turn. */
  private waitFor(work: Promise<unknown> | undefined): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.stopWaiting = () => (this.fault ? reject(this.fault.error) : resolve(undefined));
      work?.then(resolve, reject);
      if (this.interrupted || this.fault || work === undefined) this.stopWaiting();
    });
  }
}

function halted(motion: Motion): Motion {
  return 'push' in motion ? { push: { x: 0, y: 0 }, drag: 1 } : AT_REST;
}
