import { randomBytes } from 'node:crypto';
import { filter, map } from 'rxjs';
import { type Clock, sleep } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { Connection, type Received } from './connection.js';
import { duplicateProblem } from './presence.js';
import { type Address, type Presence, readPresence, topics } from './topics.js';

/** A board reports fifty times a second, so one that is there is heard well within this. */
const LISTEN_FOR: Seconds = 0.3;
/**
 * Sightings of another instance that prove a duplicate name. The first may be this device's own previous boot, and the
 * second a device that has since gone.
 */
const DUPLICATE_THRESHOLD = 3;

/**
 * The device's end of the MQTT link, used by the gateway and by twins. It has one connection for its presence and all
 * its streams. If another device starts to use its name, it closes, and its links' `problem` says so.
 */
export class MqttDevice {
  private readonly instance = randomBytes(4).toString('hex');
  private readonly connection: Connection;
  /** How many connections in a row have found another instance's presence. */
  private foreignSightings = 0;

  private constructor(
    private readonly address: Address,
    clock: Clock,
  ) {
    const { broker, base } = address;
    this.connection = new Connection(
      {
        broker,
        // A fixed id lets a rebooted device evict its own dead connection.
        clientId: base.replaceAll('/', '-'),
        subscriptions: [topics.toDevice(base, '+'), topics.presence(base)],
        will: { topic: topics.presence(base), payload: this.presence(false) },
      },
      clock,
    );
    this.connection.up$.pipe(filter(Boolean)).subscribe(() => this.announce(true));
    this.connection.received$.subscribe((received) => this.watchPresence(received));
  }

  /** Rejects with a HardwareError if the broker refuses, or a device of this name is already online. */
  static async open(address: Address, clock: Clock): Promise<MqttDevice> {
    if (await isOnline(address, clock)) {
      throw new HardwareError(
        `Another device is already online as ${address.base} at ${address.broker}. Switch it off, or give this one an id of its own.`,
      );
    }
    const device = new MqttDevice(address, clock);
    await device.connection.open();
    return device;
  }

  /** The device's end of a stream. Closing it closes the device. */
  link(stream: string): Link {
    const { base, broker } = this.address;
    const { connection } = this;
    const [incoming, outgoing] = [topics.toDevice(base, stream), topics.toHost(base, stream)];
    return {
      name: `${base}/${stream} at ${broker}`,
      bytes$: connection.received$.pipe(
        // A retained command would be replayed at every connection.
        filter(({ topic, retained }) => topic === incoming && !retained),
        map(({ payload }) => payload),
      ),
      up$: connection.up$,
      get problem(): string | undefined {
        return connection.problem;
      },
      send: (frame) => connection.publish(outgoing, frame),
      close: () => this.close(),
    };
  }

  close(): Promise<void> {
    this.announce(false);
    return this.connection.close();
  }

  private presence(online: boolean): string {
    return JSON.stringify({ version: 1, online, instance: this.instance } satisfies Presence);
  }

  private announce(online: boolean): void {
    this.connection.publish(topics.presence(this.address.base), this.presence(online), true);
  }

  private watchPresence({ topic, payload, retained }: Received): void {
    const presence = topic === topics.presence(this.address.base) ? readPresence(payload) : undefined;
    if (presence === undefined) return;
    const isForeign = presence.instance !== this.instance;
    // A retained presence from another instance shows that it was online since our last connection.
    if (retained) this.foreignSightings = isForeign ? this.foreignSightings + 1 : 0;
    if (this.foreignSightings >= DUPLICATE_THRESHOLD) {
      this.connection.problem = duplicateProblem(this.address.base);
      void this.connection.close();
    } else if (!retained && !presence.online) this.announce(true); // Overrides an old connection's late will.
  }
}

async function isOnline({ broker, base }: Address, clock: Clock): Promise<boolean> {
  const connection = new Connection({ broker, subscriptions: [topics.toHost(base, '+')] }, clock);
  let heard = false;
  connection.received$.subscribe(({ retained }) => {
    heard ||= !retained;
  });
  await connection.open();
  await sleep(clock, LISTEN_FOR);
  await connection.close();
  return heard;
}
