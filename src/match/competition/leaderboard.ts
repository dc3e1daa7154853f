import type { Match } from './bracket.js';
import type { Standing } from './standings.js';
import type { Transfer } from './transfer.js';

/** A competition as far as it has got. Entrants in the bracket are places in `names`. */
export interface Leaderboard {
  readonly names: readonly string[];
  /** Best first. */
  readonly standings: readonly (Standing | (Standing & Transfer))[];
  readonly bracket?: readonly (readonly Match[])[];
}
