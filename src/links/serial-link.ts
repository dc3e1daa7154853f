import { type OpenOptions, SerialPortStream } from '@serialport/stream';
import { BehaviorSubject, type Observable, Subject } from 'rxjs';
import type { Cancel, Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import type { Seconds } from '../core/units.js';
import { finishesInTime } from './in-time.js';
import { Outbox } from './outbox.js';

const REOPEN_PERIOD: Seconds = 0.25;
const CLOSE_STEP_TIMEOUT: Seconds = 0.5;

export type Binding = OpenOptions['binding'];

export interface SerialSettings {
  readonly port: string;
  readonly baud: number;
}

interface Connection {
  readonly stream: SerialPortStream;
  readonly outbox: Outbox;
}

/**
 * A link over any serialport binding. Each opening gets a new stream, because a stream keeps what is
 * written while it is closed and sends it when it reopens.
 */
export class SerialLink implements Link {
  readonly name: string;
  private readonly received$ = new Subject<Uint8Array>();
  private readonly open$ = new BehaviorSubject(false);
  readonly bytes$: Observable<Uint8Array> = this.received$.asObservable();
  readonly up$: Observable<boolean> = this.open$.asObservable();

  private connection: Connection | undefined;
  private cancelReopen: Cancel | undefined;
  private reopening: Promise<void> | undefined;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly binding: Binding,
    private readonly settings: SerialSettings,
    private readonly clock: Clock,
  ) {
    this.name = settings.port;
  }

  /** Rejects with the binding's own error if the port does not open the first time. */
  static async open(binding: Binding, settings: SerialSettings, clock: Clock): Promise<SerialLink> {
    const link = new SerialLink(binding, settings, clock);
    await link.connect();
    return link;
  }

  send(frame: Uint8Array): boolean {
    if (this.closing !== undefined || !this.connection?.stream.isOpen) return false;
    return this.connection.outbox.send(frame);
  }

  /** Resolves when the binding has taken all that was sent. */
  flushed(): Promise<void> {
    return this.connection?.outbox.flushed() ?? Promise.resolve();
  }

  setDtr(asserted: boolean): void {
    const stream = this.connection?.stream;
    // On Linux `set` turns low latency off unless it is given. Errors are ignored, because a pty has no DTR line.
    const lines = { dtr: asserted, rts: true, lowLatency: true };
    if (stream?.isOpen) stream.set(lines, () => undefined);
  }

  /**
   * Changes the rate without reopening the port, which would reset an Arduino. Resolves to whether the port accepted
   * it.
   */
  setBaud(baudRate: number): Promise<boolean> {
    const stream = this.connection?.stream;
    if (!stream?.isOpen) return Promise.resolve(false);
    return new Promise((resolve) => stream.update({ baudRate }, (error) => resolve(!error)));
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async connect(): Promise<void> {
    const { port: path, baud: baudRate } = this.settings;
    const stream = new SerialPortStream({ binding: this.binding, path, baudRate, autoOpen: false });
    await new Promise<void>((resolve, reject) => stream.open((error) => (error ? reject(error) : resolve())));

    // The stream also reports a failed write as an event, so the write's callback ignores its error.
    const connection = { stream, outbox: new Outbox((bytes, done) => stream.write(bytes, done), this.clock) };
    stream.on('data', (bytes: Buffer) => this.received$.next(bytes));
    stream.on('error', () => this.onDisconnect(connection));
    stream.on('close', () => this.onDisconnect(connection));
    this.connection = connection;
    if (this.closing === undefined) this.open$.next(true);
  }

  private onDisconnect(connection: Connection): void {
    if (this.connection !== connection) return;
    this.connection = undefined;
    connection.outbox.close();
    if (connection.stream.isOpen) connection.stream.close();
    this.reopenSoon();
    if (this.open$.value) this.open$.next(false);
  }

  private reopenSoon(): void {
    if (this.closing !== undefined) return;
    this.cancelReopen = this.clock.at(this.clock.now() + REOPEN_PERIOD, () => {
      this.reopening = this.connect().catch(() => this.reopenSoon());
    });
  }

  private async shutDown(): Promise<void> {
    this.cancelReopen?.();
    await finishesInTime(
      this.reopening?.then(() => this.release()) ?? this.release(),
      3 * CLOSE_STEP_TIMEOUT,
    );
    if (this.open$.value) this.open$.next(false);
    this.received$.complete();
  }

  private async release(): Promise<void> {
    if (this.connection === undefined) return;
    const { stream, outbox } = this.connection;
    const drained = outbox.flushed().then(() => new Promise((resolve) => stream.drain(resolve)));
    // Linux holds up the close for 30 s to send what is left, unless that is discarded.
    const mustDiscard = !(await finishesInTime(drained, CLOSE_STEP_TIMEOUT));
    outbox.close();
    if (mustDiscard)
      await finishesInTime(new Promise((resolve) => stream.flush(resolve)), CLOSE_STEP_TIMEOUT);
    await new Promise((resolve) => stream.close(resolve));
  }
}
