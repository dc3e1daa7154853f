import type { Outcome } from '../../core/game.js';

/** Whoever sits in one seat of a served round. */
export interface Player {
  readonly present: boolean;
  start(): void;
  /** Tells it what came of its move. */
  respond(): void;
  /** `outcome` is missing when a fault ended the round. */
  leave(gameEnded: string, outcome: Outcome | undefined): Promise<void>;
}
