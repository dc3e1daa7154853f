import type { Outcome } from '../../core/game.js';

/** The client or the hosted bot in one seat of a served round. */
export interface Player {
  readonly present: boolean;
  start(): void;
  /** Gives it the view after its move. */
  respond(): void;
  /** `outcome` is missing when a fault ended the round. */
  leave(gameEnded: string, outcome: Outcome | undefined): Promise<void>;
}
