import {
  BehaviorSubject,
  combineLatest,
  filter,
  firstValueFrom,
  type Observable,
  of,
  Subject,
  Subscription,
  takeUntil,
} from 'rxjs';
import { type Clock, every } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { Connection, type Received } from './connection.js';
import { Lease, type LeaseState } from './lease.js';
import { duplicateProblem, PresenceTracker } from './presence.js';
import { type Address, readPresence, topics } from './topics.js';

const CLAIM_TIMEOUT: Seconds = 5;
const NEWLINE = Buffer.from('\n');
const STATUS_PERIOD: Seconds = 1;

export interface StreamAddress extends Address {
  readonly stream: string;
  /** Whether only one host at a time may use the stream, as for a board. Any number may listen to a sensor. */
  readonly exclusive: boolean;
  /** Whether the stream is lines of text. A message that lacks its final line break is given one. */
  readonly lines?: boolean;
}

/** The host's end of one stream. Each has a connection of its own, so that scans never delay a stop. */
export class MqttLink implements Link {
  readonly name: string;
  private readonly bytes = new Subject<Uint8Array>();
  private readonly up = new BehaviorSubject(false);
  readonly bytes$: Observable<Uint8Array> = this.bytes.asObservable();
  readonly up$: Observable<boolean> = this.up.asObservable();

  private readonly connection: Connection;
  private readonly lease: Lease | undefined;
  private readonly presenceTracker = new PresenceTracker();
  private readonly teardown = new Subscription();
  private connected = false;
  private leaseState: LeaseState = 'held';

  private constructor(
    private readonly address: StreamAddress,
    private readonly clock: Clock,
  ) {
    const { broker, base, stream, exclusive } = address;
    const owner = topics.owner(base);
    const subscriptions = [topics.toHost(base, stream), topics.presence(base), ...(exclusive ? [owner] : [])];
    const will = exclusive ? { topic: owner, payload: '' } : undefined;
    this.name = `${base}/${stream} at ${broker}`;
    this.connection = new Connection({ broker, subscriptions, will }, clock);
    this.lease = exclusive ? new Lease(this.connection, owner, clock) : undefined;

    this.teardown.add(this.connection.received$.subscribe((received) => this.receive(received)));
    this.teardown.add(
      combineLatest([this.connection.up$, this.lease?.state$ ?? of('held' as const)]).subscribe(
        ([connected, lease]) => {
          this.connected = connected;
          this.leaseState = lease;
          this.updateUp();
        },
      ),
    );
    // A duplicate name times out with no message to say so.
    this.teardown.add(every(clock, STATUS_PERIOD).subscribe(() => this.updateUp()));
  }

  /** Rejects with a HardwareError if the broker or another host refuses. The device need not be online. */
  static async open(address: StreamAddress, clock: Clock): Promise<MqttLink> {
    const link = new MqttLink(address, clock);
    try {
      await link.connection.open();
      await link.claim();
      return link;
    } catch (error) {
      await link.close();
      throw error;
    }
  }

  get problem(): string | undefined {
    const { base, broker } = this.address;
    if (this.leaseState === 'lost') {
      return `${base} is being driven by another host, ${this.lease?.rival}. Stop that one first.`;
    }
    if (!this.connected) return this.connection.problem ?? `${this.name} is closed.`;
    if (this.leaseState === 'waiting') {
      return `The broker at ${broker} does not pass on this host's claim. Check the network, and that this user may read and write ${base}/#.`;
    }
    const state = this.presenceTracker.state(this.clock.now());
    if (state === 'duplicate') return duplicateProblem(base);
    if (state !== 'offline') return undefined;
    return `${base} is offline, says the broker at ${broker}. Check the device's power and its Wi-Fi.`;
  }

  send(frame: Uint8Array): boolean {
    const { base, stream } = this.address;
    return this.up.value && this.connection.publish(topics.toDevice(base, stream), frame);
  }

  async close(): Promise<void> {
    this.teardown.unsubscribe();
    this.lease?.release();
    this.connected = false;
    this.updateUp();
    await this.connection.close();
    this.bytes.complete();
  }

  private async claim(): Promise<void> {
    if (this.lease === undefined) return;
    const settled$ = this.lease.state$.pipe(
      filter((state) => state !== 'waiting'),
      takeUntil(every(this.clock, CLAIM_TIMEOUT)),
    );
    const state = await firstValueFrom(settled$, { defaultValue: 'waiting' });
    if (state !== 'held') throw new HardwareError(this.problem);
  }

  private receive({ topic, payload, retained }: Received): void {
    const { base, stream, lines } = this.address;
    if (topic === topics.toHost(base, stream)) {
      // A retained report is stale.
      if (!this.up.value || retained) return;
      this.bytes.next(lines && payload.at(-1) !== NEWLINE[0] ? Buffer.concat([payload, NEWLINE]) : payload);
    } else if (topic === topics.presence(base)) {
      const presence = readPresence(payload);
      if (presence) this.presenceTracker.update(presence, this.clock.now());
      this.updateUp();
    }
  }

  private updateUp(): void {
    const up = this.problem === undefined;
    if (up !== this.up.value) this.up.next(up);
  }
}
