import { Subscription } from 'rxjs';
import type { Clock } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';

/** How long bytes count as evidence of what is on the line. */
const HEARD_FOR: Seconds = 1;

/** The link to a plain board, and what can be told from it when the board does not answer. */
export class Line {
  private readonly subscription = new Subscription();
  private up = false;
  private heardAt: Seconds = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly firmware: string,
  ) {}

  /** `restart` is called whenever the link goes or comes: what comes back may be another board. */
  listen(receive: (bytes: Uint8Array) => void, restart: () => void): void {
    const onBytes = (bytes: Uint8Array): void => {
      this.heardAt = this.clock.now();
      receive(bytes);
    };
    const onChange = (up: boolean): void => {
      this.up = up;
      restart();
    };
    this.subscription.add(this.link.bytes$.subscribe(onBytes));
    this.subscription.add(this.link.up$.subscribe(onChange));
  }

  whyNoAnswer(): string {
    const { name, problem } = this.link;
    if (!this.up) return problem ?? `${name} is not open. Check the cable; it reconnects by itself.`;
    const heard = this.clock.now() - this.heardAt < HEARD_FOR;
    const cause = heard
      ? `bytes arrive on ${name}, but no answer from`
      : `${name} is silent, with no sign of`;
    return `${cause} ${this.firmware}. Check that the board is powered and runs it, and that the link says "baud: 57600" unless you changed the sketch; a board takes up to 3 s to boot.`;
  }

  close(): void {
    this.subscription.unsubscribe();
  }
}
