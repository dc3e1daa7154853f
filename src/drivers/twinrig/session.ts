import type { Clock } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { encode, type MessageOf } from '../../protocol/codec.js';
import { REFUSALS } from '../../protocol/messages.js';
import type { Command, Header } from './command.js';
import { CommandDelay } from './command-delay.js';
import type { Telemetry, TelemetryTracker } from './telemetry.js';

/** With a longer round trip, a command's 240 ms of life are over before the next one arrives. */
export const MAX_ROUND_TRIP: Seconds = 0.2;
/** The error of a measured delay. */
const DELAY_TOLERANCE: Seconds = 0.012;
const RETRY_PERIOD: Seconds = 0.1;
const HEARTBEAT_PERIOD: Seconds = 0.2;
/**
 * The session restarts once commands have been expiring for this long. It is longer than the heartbeat period, since a
 * board repeats its last refusal until the next command.
 */
const EXPIRY_TIMEOUT: Seconds = 0.4;
/**
 * How much faster `expiredFor` falls than it rises. A heartbeat lives longer than a motion command, so one success
 * proves little.
 */
const RECOVERY_RATE = 2;

/**
 * The protocol session with one board: opens it, configures the board one acknowledged message at a time, and sends
 * heartbeats.
 */
export class BoardSession {
  /** Why the board last refused a step of the handshake. */
  refused: { readonly kind: Command['kind']; readonly reason: string } | undefined;
  private steps: readonly Command[] = [{ kind: 'open' }];
  private step = 0;
  /** The first sequence number used for the present step. Earlier acknowledgements belong to earlier steps. */
  private stepSequence = 1;
  private sequence = 0;
  private sentAt: Seconds = Number.NEGATIVE_INFINITY;
  private heartbeatAt: Seconds = 0;
  /** A leaky integral of the time during which commands have expired, or the link has been too slow. */
  private expiredFor: Seconds = 0;
  private checkedAt: Seconds = 0;
  private readonly delay = new CommandDelay();
  /**
   * After motion commands have expired, `open` gets a short life too, so that it succeeds only once the link is quick
   * enough.
   */
  private openingTtl: Seconds = Number.POSITIVE_INFINITY;

  constructor(
    private readonly id: number,
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly telemetry: TelemetryTracker,
  ) {}

  get ready(): boolean {
    return this.step === this.steps.length;
  }

  /** How much longer commands now take than the model's link delay. */
  get extraDelay(): Seconds | undefined {
    const { value } = this.delay;
    return value === undefined ? undefined : Math.max(0, value - this.telemetry.linkDelay - DELAY_TOLERANCE);
  }

  /** Restarts the handshake with this configuration. */
  configure(configuration: readonly Command[]): void {
    this.steps = [{ kind: 'open' }, ...configuration];
    this.restart();
  }

  restart(): void {
    this.goTo(0);
  }

  /** Restarts the handshake if the board has dropped our session, or if motion commands keep reaching it too late. */
  check({ session, sequence, refusal }: Telemetry): void {
    const now = this.clock.now();
    const elapsed = Math.min(now - this.checkedAt, RETRY_PERIOD);
    this.checkedAt = now;
    if (this.step > 0 && session !== this.id) this.restart();
    if (session === this.id) this.delay.echoed(sequence, this.telemetry.measuredAt);
    if (!this.ready) return;
    const expired = REFUSALS[refusal] === 'expired';
    const slow =
      (this.extraDelay ?? 0) + this.telemetry.lateness + 2 * this.telemetry.linkDelay > MAX_ROUND_TRIP;
    if (expired) this.delay.forget();
    const change = expired || slow ? elapsed : -RECOVERY_RATE * elapsed;
    this.expiredFor = Math.max(0, this.expiredFor + change);
    if (this.expiredFor < EXPIRY_TIMEOUT) return;
    this.restart();
    this.openingTtl = MAX_ROUND_TRIP + DELAY_TOLERANCE;
    this.refused = { kind: 'open', reason: 'expired' };
  }

  /** Sends whatever is due: the present step of the handshake, or else a heartbeat. */
  sendDue(): void {
    const now = this.clock.now();
    if (!this.ready && now - this.sentAt >= RETRY_PERIOD) {
      this.sentAt = now;
      this.send(
        this.steps[this.step],
        this.step === 0 ? this.openingTtl - this.telemetry.lateness : undefined,
      );
    } else if (this.ready && now - this.heartbeatAt >= HEARTBEAT_PERIOD) {
      this.heartbeatAt = now;
      this.send({ kind: 'heartbeat' });
    }
  }

  acknowledge(ack: MessageOf<'ack'>): void {
    const age = (this.sequence - ack.sequence) & 0xffff;
    if (this.ready || ack.session !== this.id || this.sequence - age < this.stepSequence) return;
    const reason = REFUSALS[ack.refusal] ?? `reason ${ack.refusal}`;
    if (reason === 'none') this.goTo(this.step + 1);
    // `outOfOrder` is the reply to a duplicated frame, and says nothing about the first copy.
    else if (reason !== 'outOfOrder') this.refused = { kind: this.steps[this.step].kind, reason };
  }

  /** The motion lasts `ttl` from when it arrives, as far as the bound on stopping allows. */
  move(command: Command, ttl: Seconds): void {
    this.send(command, ttl + (this.extraDelay ?? MAX_ROUND_TRIP), this.extraDelay);
  }

  send(command: Command, ttl: Seconds = Number.POSITIVE_INFINITY, delay: Seconds = 0): void {
    const report = this.telemetry.latest;
    if (report === undefined) return;
    const header: Header = {
      bootId: report.bootId,
      session: this.id,
      sequence: ++this.sequence & 0xffff,
      expiresAt: this.telemetry.expiry(report, this.clock.now(), ttl, delay),
    };
    this.delay.sent(header.sequence, this.clock.now());
    this.link.send(encode(Object.assign(header, command)));
  }

  private goTo(step: number): void {
    this.step = step;
    this.expiredFor = 0;
    if (step > 0) this.openingTtl = Number.POSITIVE_INFINITY;
    this.stepSequence = this.sequence + 1;
    this.sentAt = Number.NEGATIVE_INFINITY;
    this.refused = undefined;
  }
}
