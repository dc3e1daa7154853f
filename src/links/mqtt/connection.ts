import { randomBytes } from 'node:crypto';
import { connect, type IClientOptions, type MqttClient } from 'mqtt';
import { BehaviorSubject, type Observable, Subject } from 'rxjs';
import type { Cancel, Clock } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import { finishesInTime } from '../in-time.js';
import { BrokerError, explainBrokerFailure, loginFromEnvironment } from './login.js';
import { MAX_MESSAGE_BYTES } from './topics.js';

/** The broker publishes a client's last will after 1.5 times this without hearing from it. */
const KEEP_ALIVE: Seconds = 2;
const CONNECT_TIMEOUT: Seconds = 5;
const RECONNECT_PERIOD: Seconds = 0.25;
const CLOSE_TIMEOUT: Seconds = 1;
const MAX_WAITING_BYTES = 16_384;
const SUBSCRIPTION_REFUSED = 128;

export interface ConnectionSettings {
  readonly broker: string;
  readonly subscriptions: readonly string[];
  /** Random by default, because a broker disconnects any other client with the same id. */
  readonly clientId?: string;
  /** The last will, which is published as a retained message. */
  readonly will?: { readonly topic: string; readonly payload: string };
}

export interface Received {
  readonly topic: string;
  readonly payload: Buffer;
  /** Whether this is a retained message, which the broker stored before we subscribed. */
  readonly retained: boolean;
}

/**
 * A broker connection that reconnects by itself. Each attempt gets a new client, so no queued message survives a
 * disconnection.
 */
export class Connection {
  private readonly received = new Subject<Received>();
  private readonly up = new BehaviorSubject(false);
  readonly received$: Observable<Received> = this.received.asObservable();
  /** True while connected and subscribed. */
  readonly up$: Observable<boolean> = this.up.asObservable();
  /** Why it is down. */
  problem: string | undefined;

  private readonly login = loginFromEnvironment();
  private client: MqttClient | undefined;
  private cancelRetry: Cancel | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly settings: ConnectionSettings,
    private readonly clock: Clock,
  ) {}

  /** Rejects with a BrokerError, and may then be called again. */
  async open(): Promise<void> {
    const { broker, subscriptions } = this.settings;
    const client = connect(broker, this.options());
    this.client = client;
    // MQTT.js leaves Nagle's algorithm on, which adds 40 ms to a round trip.
    (client.stream as { setNoDelay?(on: boolean): void }).setNoDelay?.(true);
    client.on('message', (topic, payload, { retain }) => {
      if (payload.length <= MAX_MESSAGE_BYTES) this.received.next({ topic, payload, retained: retain });
    });
    try {
      await new Promise((resolve, reject) => {
        client.on('error', reject);
        client.on('close', () => reject(new Error('it closed the connection')));
        client.on('connect', () => client.subscribeAsync([...subscriptions]).then(resolve, reject));
      });
    } catch (error) {
      client.end(true);
      const failure = this.explain(error);
      if (this.closing === undefined) this.problem = failure.message;
      throw failure;
    }
    client.on('close', () => this.onDisconnect());
    if (this.closing !== undefined) return;
    this.problem = undefined;
    this.up.next(true);
  }

  /** Publishes at QoS 0. While the connection is down or backed up, it drops the message and returns false. */
  publish(topic: string, payload: Uint8Array | string, retain = false): boolean {
    const { client } = this;
    if (!this.up.value || !client?.connected || client.stream.writableLength > MAX_WAITING_BYTES)
      return false;
    client.publish(topic, Buffer.from(payload), { retain });
    return true;
  }

  /** Disconnects cleanly, so the broker does not send the last will. */
  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private options(): IClientOptions {
    const { clientId = `twinrig-${randomBytes(7).toString('hex')}`, will } = this.settings;
    return {
      ...this.login,
      clientId,
      will: will && { topic: will.topic, payload: Buffer.from(will.payload), qos: 0, retain: true },
      keepalive: KEEP_ALIVE,
      connectTimeout: CONNECT_TIMEOUT * 1000,
      reconnectPeriod: 0,
      queueQoSZero: false,
    };
  }

  private explain(error: unknown): BrokerError {
    const { broker, subscriptions } = this.settings;
    if ((error as { code?: unknown }).code !== SUBSCRIPTION_REFUSED) {
      return explainBrokerFailure(broker, this.login, error);
    }
    const message = `The broker at ${broker} does not let this user read ${subscriptions.join(', ')}. Allow it in the broker's access list.`;
    return new BrokerError(message, false);
  }

  private onDisconnect(): void {
    if (this.closing !== undefined) return;
    this.client?.end(true);
    this.problem = `The connection to the broker at ${this.settings.broker} is lost. It reconnects by itself.`;
    this.retrySoon();
    this.up.next(false);
  }

  private retrySoon(): void {
    if (this.closing !== undefined) return;
    this.cancelRetry = this.clock.at(this.clock.now() + RECONNECT_PERIOD, () => {
      this.open().catch(() => this.retrySoon());
    });
  }

  private async shutDown(): Promise<void> {
    const { client } = this;
    this.cancelRetry?.();
    const ended = client?.endAsync(!this.up.value).catch(() => undefined);
    if (this.up.value) this.up.next(false);
    if (ended) await finishesInTime(ended, CLOSE_TIMEOUT);
    client?.stream.destroy();
    this.received.complete();
  }
}
