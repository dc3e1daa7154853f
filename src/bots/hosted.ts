import type { Outcome } from '../core/game.js';
import type { Seconds } from '../core/units.js';

export interface HostOptions {
  /** How long a bot may think about one move. Infinity lifts every time limit. */
  readonly timeLimit: Seconds;
  /** How many late moves in a row end a bot. The default is 1. */
  readonly lateLimit?: number;
  /** Is given each line that the bot prints, made safe for a terminal. */
  readonly log?: (line: string) => void;
  /** Is given each shape that the bot draws, unchecked. */
  readonly draw?: (shape: unknown) => void;
}

/** How a game ended, for bots that are told. */
export interface GameEnd<View> {
  readonly outcome: Outcome;
  /** The view after the bot's last move. */
  view(): View;
}

/** Any kind of bot, as a game's runner sees it. It plays one game. */
export interface HostedBot<View, Move> {
  /** Resolves when the bot has started, or has failed to. A failure comes out of `act`. */
  ready(firstView: () => View): Promise<void>;
  /** A valid move, within the time limit. Otherwise it throws or rejects, with the reason as the message. */
  act(view: View): Move | Promise<Move>;
  /** The end of what the bot has printed. Complete once `close` has resolved. */
  stderr(): string;
  /** Ends the bot and all that it started. Never rejects, and is safe to call twice. */
  close(gameEnd?: GameEnd<View>): Promise<void>;
}

/** A late or invalid answer that costs a bot only that move. Any other error from `act` takes it out of the game. */
export class MissedMove extends Error {}

/** Turns what a bot returned into a move, or throws an error that says what is wrong with it. */
export type MoveCheck<Move> = (answer: unknown) => Move;

/** The time that a process is given to start, on top of the limit for its first move. */
export const START_UP_TIME: Seconds = 10;
