import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;
/** Long enough to reload a page. */
const PAGE_CLOSED_AFTER_MS = 3000;

/** The page's "Play again" button, which is offered once a game is over. */
export class PlayAgainOffer {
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

  /** As `offer`, but it also ends when the controlling page is closed. */
  offerWhileOpen(next: string, signal: AbortSignal): Promise<boolean> {
    let seenAt = -Infinity;
    return this.offerWhile(next, () => {
      if (this.hasOperator()) seenAt = performance.now();
      return !signal.aborted && performance.now() - seenAt < PAGE_CLOSED_AFTER_MS;
    });
  }

  private async offerWhile(next: string, isOpen: () => boolean): Promise<boolean> {
    [this.next, this.accepted] = [next, false];
    while (!this.accepted && isOpen()) await sleep(POLL_MS);
    this.next = undefined;
    return this.accepted;
  }
}
