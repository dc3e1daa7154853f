import { type Observable, Subscription } from 'rxjs';
import type { Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import type { Seconds } from '../core/units.js';
import type { Port } from '../plugins/device.js';
import type { Guard } from './guard.js';

/** Bytes received within this time show that the device is sending something. */
const RECENT: Seconds = 1;
const MAX_LINE_LENGTH = 4096;

/** Presents a link to a plug-in as a `Port`, and diagnoses a device that does not answer. */
export class LinkPort implements Port {
  readonly name: string;
  private readonly subscription = new Subscription();
  private up = false;
  private receivedAt: Seconds = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly guard: Guard,
  ) {
    this.name = link.name;
    this.listen(link.bytes$, () => (this.receivedAt = clock.now()));
    this.listen(link.up$, (up) => (this.up = up));
  }

  /** A closed port sends nothing, so that a plug-in's stray timer cannot follow the last stop with a move. */
  send(data: string | Uint8Array): boolean {
    return !this.subscription.closed && this.link.send(typeof data === 'string' ? Buffer.from(data) : data);
  }

  onBytes(listener: (bytes: Uint8Array) => void): void {
    this.listen(this.link.bytes$, listener);
  }

  onLine(listener: (line: string) => void): void {
    const text = new TextDecoder();
    let unfinished = '';
    this.onReset(() => (unfinished = ''));
    this.onBytes((bytes) => {
      const lines = (unfinished + text.decode(bytes, { stream: true })).split(/[\r\n]/);
      unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
      for (const line of lines)
        if (line && line.length <= MAX_LINE_LENGTH) this.guard.run(() => listener(line));
    });
  }

  onReset(listener: () => void): void {
    this.listen(this.link.up$, () => listener());
  }

  whyNoAnswer(firmware = 'its firmware', usualBaud?: number): string {
    const { name, problem } = this.link;
    if (!this.up) return problem ?? `${name} is not open. Check the cable; it reconnects by itself.`;
    const isReceiving = this.clock.now() - this.receivedAt < RECENT;
    const cause = isReceiving
      ? `bytes arrive on ${name}, but no answer from`
      : `${name} is silent, with no sign of`;
    const baud = usualBaud ? `says "baud: ${usualBaud}" unless you changed the sketch` : 'has its baud rate';
    return `${cause} ${firmware}. Check that the board is powered and runs it, and that the link ${baud}; a board takes up to 3 s to boot.`;
  }

  close(): void {
    this.subscription.unsubscribe();
  }

  private listen<T>(source$: Observable<T>, listener: (value: T) => unknown): void {
    this.subscription.add(source$.subscribe((value) => this.guard.run(() => listener(value))));
  }
}
