import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;
/** Long enough to reload a page. */
const GONE_AFTER_MS = 3000;

/** The offer of another game, once one is over. */
export class Encore {
  /** What the page says beside its button, while the offer stands. */
  next: string | undefined;
  private accepted = false;

  constructor(private readonly hasOperator: () => boolean) {}

  accept(): void {
    this.accepted = true;
  }

  /** Resolves to whether a person asked for another game before `signal` aborted. */
  offer(next: string, signal: AbortSignal): Promise<boolean> {
    return this.offerWhile(next, () => !signal.aborted);
  }

  /** The same, but it also lapses once no page in control is open. */
  offerWhileOpen(next: string, signal: AbortSignal): Promise<boolean> {
    let seenAt = -Infinity;
    return this.offerWhile(next, () => {
      if (this.hasOperator()) seenAt = performance.now();
      return !signal.aborted && performance.now() - seenAt < GONE_AFTER_MS;
    });
  }

  private async offerWhile(next: string, stands: () => boolean): Promise<boolean> {
    [this.next, this.accepted] = [next, false];
    while (!this.accepted && stands()) await sleep(POLL_MS);
    this.next = undefined;
    return this.accepted;
  }
}
