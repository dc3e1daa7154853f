import type { HostedBot } from '../bots/hosted.js';
import type { Body, BySeat, Outcome } from '../core/game.js';
import type { Seconds } from '../core/units.js';

export interface BotFailure {
  /** The seat's name, such as `cat`. */
  readonly seat: string;
  /** The turn that it failed to make, counted from 1. */
  readonly turn: number;
  readonly reason: string;
  /** The end of what the bot printed, if anything. */
  readonly stderr?: string;
}

export interface RunSummary extends Outcome {
  readonly turns: number;
  readonly botFailures: readonly BotFailure[];
  /** From the first turn to the last, without the bots' start-up. */
  readonly wallSeconds: Seconds;
}

/** The game's own result fields are there when its rules ended it, and not after a forfeit or an interruption. */
export type RunResult<Result extends Outcome = Outcome> = RunSummary & Partial<Omit<Result, keyof Outcome>>;

/** Is told of each finished turn, counted from 1. The game waits for a promise that it returns. */
export type TurnListener = (turn: number, bodies: readonly Body[]) => void | Promise<void>;

export const INTERRUPTED: Outcome = { winner: null, ending: 'interrupted' };

/** A failed bot loses. With nobody left to win, the game is void. */
export function forfeit(seats: readonly string[], failures: readonly BotFailure[]): Outcome {
  const left = seats.filter((seat) => !failures.some((failure) => failure.seat === seat));
  return { winner: left.length === 1 ? left[0] : null, ending: left.length === 0 ? 'void' : 'forfeit' };
}

/** The failures in seat order, each with what its bot printed. Close the bots first, so that nothing is missed. */
export function withStderr<View, Move>(
  failures: readonly BotFailure[],
  seats: readonly string[],
  bots: BySeat<HostedBot<View, Move>>,
): BotFailure[] {
  return seats.flatMap((name, seat) => {
    const failure = failures.find((failure) => failure.seat === name);
    const stderr = bots[seat]?.stderr();
    return failure === undefined ? [] : [stderr ? { ...failure, stderr } : failure];
  });
}
