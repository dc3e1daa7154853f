import type { Body, BySeat, Outcome } from '../core/game.js';
import type { Pose } from '../core/geometry.js';
import type { Seconds } from '../core/units.js';
import type { BotFailure } from './failures.js';

export interface RunSummary extends Outcome {
  readonly turns: number;
  readonly botFailures: readonly BotFailure[];
  /** From the first turn to the last, without the bots' start-up. */
  readonly wallSeconds: Seconds;
}

/** The game's own result fields are there when its rules ended it, and not after a forfeit or an interruption. */
export type RunResult<Result extends Outcome = Outcome> = RunSummary & Partial<Omit<Result, keyof Outcome>>;

/** The arguments of one call of `Game.step`: all that enters a game from outside. */
export interface Step<Move> {
  readonly moves: BySeat<Move>;
  readonly measured?: BySeat<Pose>;
}

/** A finished turn, as plain data. Making every turn's steps again, from `Game.start`, gives the same states. */
export interface Turn<State = unknown, Move = unknown> {
  /** Counted from 1. Turn 0 is the opening position, and its only step puts bodies where their robots are. */
  readonly turn: number;
  /** Set if a bot failed before its first move, and the game goes on without it. */
  readonly botFailedToStart?: boolean;
  /** There is one step in a lockstep game, and one for each player in a served round. */
  readonly steps: readonly Step<Move>[];
  readonly state: State;
  readonly bodies: readonly Body[];
}

/** The game, and every player's clock, waits for a promise that it returns. */
export type TurnListener<State = unknown, Move = unknown> = (turn: Turn<State, Move>) => void | Promise<void>;

export const INTERRUPTED: Outcome = { winner: null, ending: 'interrupted' };

/**
 * Like `Promise.all`, but undefined if none of `results` is a promise, so that a synchronous turn does not pay for one.
 */
export function allOf(results: readonly unknown[]): Promise<void> | undefined {
  if (!results.some((result) => result instanceof Promise)) return undefined;
  return Promise.all(results).then(() => undefined);
}
