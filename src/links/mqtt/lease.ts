import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { BehaviorSubject, type Observable, Subscription } from 'rxjs';
import { type Clock, every } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import type { Connection, Received } from './connection.js';
import { type Claim, readClaim } from './topics.js';

const RENEW_PERIOD: Seconds = 0.1;
/** A claim that is not renewed for this long has lapsed. */
const LEASE_DURATION: Seconds = 1;

/** `lost` is permanent: another host has driven the robot, so this one no longer knows where it is. */
export type LeaseState = 'waiting' | 'held' | 'lost';

/**
 * A lease that gives one host exclusive control of a robot. The claim is a retained message, so a new host sees it at
 * once, and it must be renewed, so a dead host's claim expires. The lease is held only while its renewals come back
 * from the broker, which also stops commands from piling up in a stalled connection.
 */
export class Lease {
  private readonly state = new BehaviorSubject<LeaseState>('waiting');
  readonly state$: Observable<LeaseState> = this.state.asObservable();
  /** The host that has the robot, once it is lost. */
  rival: string | undefined;

  private readonly host = `${hostname()
    .replace(/[^\w.-]/g, '')
    .slice(0, 64)}-${process.pid}-${randomBytes(3).toString('hex')}`;
  private readonly teardown = new Subscription();
  /** The renewal count in the last claim sent. Undefined while this host is only listening. */
  private renewals: number | undefined;
  private confirmedAt: Seconds = 0;
  private listenUntil: Seconds = Number.POSITIVE_INFINITY;
  /** When another host's retained claim expires. */
  private rivalUntil: Seconds = 0;

  constructor(
    private readonly connection: Connection,
    private readonly topic: string,
    private readonly clock: Clock,
  ) {
    this.teardown.add(connection.up$.subscribe((up) => this.listen(up ? RENEW_PERIOD / 2 : Infinity)));
    this.teardown.add(connection.received$.subscribe((received) => this.receive(received)));
    this.teardown.add(every(clock, RENEW_PERIOD).subscribe((now) => this.renew(now)));
  }

  release(): void {
    this.teardown.unsubscribe();
    if (this.state.value === 'held') this.connection.publish(this.topic, '', true);
  }

  private listen(duration: Seconds): void {
    this.renewals = undefined;
    this.listenUntil = this.clock.now() + duration;
    if (this.state.value === 'held') this.state.next('waiting');
  }

  /**
   * Gives up a lease that was not confirmed in time, as after this process was suspended: another host may have taken
   * over.
   */
  private checkLease(): void {
    if (this.renewals !== undefined && this.clock.now() - this.confirmedAt > LEASE_DURATION)
      this.listen(RENEW_PERIOD);
  }

  private renew(now: Seconds): void {
    this.checkLease();
    if (now < Math.max(this.listenUntil, this.rivalUntil)) return;
    if (this.renewals === undefined) this.confirmedAt = now;
    this.renewals = (this.renewals ?? -1) + 1;
    const claim: Claim = { version: 1, host: this.host, renewals: this.renewals };
    this.connection.publish(this.topic, JSON.stringify(claim), true);
  }

  private receive({ topic, payload, retained }: Received): void {
    const claim = topic === this.topic ? readClaim(payload) : undefined;
    if (claim === undefined) return;
    this.checkLease();
    if (claim.host === this.host) {
      if (this.renewals === undefined || retained) return;
      this.confirmedAt = this.clock.now();
      if (this.state.value === 'waiting') this.state.next('held');
    } else if (retained) {
      this.rivalUntil = this.clock.now() + LEASE_DURATION;
    } else if (this.yieldsTo(claim)) {
      this.rival = claim.host;
      this.teardown.unsubscribe();
      this.state.next('lost');
    }
  }

  /** The claim with more renewals wins. A tie goes to the host whose name sorts first. */
  private yieldsTo({ host, renewals }: Claim): boolean {
    const mine = this.renewals ?? -1;
    return renewals > mine || (renewals === mine && host < this.host);
  }
}
