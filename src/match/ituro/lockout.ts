const MAX_WRONG = 20;
const WINDOW_MS = 5000;
const MAX_REMEMBERED = 10_000;

/** Rate-limits wrong passwords by address and seat, so that guessing locks out only the guesser. */
export class Lockout {
  private readonly wrong = new Map<string, { count: number; readonly until: number }>();

  isLockedOut(key: string): boolean {
    const guesses = this.wrong.get(key);
    return guesses !== undefined && guesses.count >= MAX_WRONG && performance.now() < guesses.until;
  }

  noteFailure(key: string): void {
    const now = performance.now();
    const guesses = this.wrong.get(key);
    if (this.wrong.size >= MAX_REMEMBERED) this.wrong.clear();
    if (guesses && now < guesses.until) guesses.count++;
    else this.wrong.set(key, { count: 1, until: now + WINDOW_MS });
  }
}
