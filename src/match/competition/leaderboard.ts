import type { Match } from './bracket.js';
import type { Standing } from './standings.js';
import type { Transfer } from './transfer.js';

/** The current state of an event or a tournament. Entrants in the bracket are indexes into `names`. */
export interface Leaderboard {
  readonly names: readonly string[];
  /** Best first. */
  readonly standings: readonly (Standing | (Standing & Transfer))[];
  readonly bracket?: readonly (readonly Match[])[];
}
