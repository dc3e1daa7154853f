import type { BySeat, Outcome } from '../core/game.js';

/** The most missed moves that are listed for one seat, or a bot that answers badly all game would fill the result. */
const LISTED_MISSES = 10;

export interface BotFailure {
  /** The seat's name, such as `cat`. */
  readonly seat: string;
  /** The turn that it failed to make, counted from 1. */
  readonly turn: number;
  readonly reason: string;
  /** Set when the bot missed only this move, and played on. */
  readonly playedOn?: true;
  /** How many later moves it missed that are not listed. */
  readonly unlisted?: number;
  /** The end of what the bot printed, if anything. Only a seat's last failure has it. */
  readonly stderr?: string;
}

/** Adds a missed move to `failures`, or only counts it once its seat has many. */
export function addMiss(failures: BotFailure[], miss: BotFailure): void {
  const earlier = failures.filter(({ seat }) => seat === miss.seat);
  const last = earlier[LISTED_MISSES - 1];
  if (last === undefined) failures.push({ ...miss, playedOn: true });
  else failures[failures.indexOf(last)] = { ...last, unlisted: (last.unlisted ?? 0) + 1 };
}

/** A failed bot loses. With nobody left to win, the game is void. */
export function forfeit(seats: readonly string[], failures: readonly BotFailure[]): Outcome {
  const left = seats.filter((seat) => !failures.some((failure) => failure.seat === seat));
  return { winner: left.length === 1 ? left[0] : null, ending: left.length === 0 ? 'void' : 'forfeit' };
}

/** The failures in seat order, with what the bots printed. Close the bots first, so that nothing is missed. */
export function withStderr(
  failures: readonly BotFailure[],
  seats: readonly string[],
  bots: BySeat<{ stderr(): string }>,
): BotFailure[] {
  return seats.flatMap((name, seat) => {
    const own = failures.filter((failure) => failure.seat === name);
    const stderr = bots[seat]?.stderr();
    return own.map((failure) => (stderr && failure === own.at(-1) ? { ...failure, stderr } : failure));
  });
}
