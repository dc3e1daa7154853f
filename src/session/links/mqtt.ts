import type { MqttSpec } from '../../config/link-schema.js';
import { baseTopicOf, type LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import type { Ends, Link } from '../../core/link.js';
import type { EmbeddedBroker } from '../../links/mqtt/broker.js';
import { MqttDevice } from '../../links/mqtt/device.js';
import { MqttLink } from '../../links/mqtt/host-link.js';
import type { Address } from '../../links/mqtt/topics.js';

/**
 * The embedded broker's default address. A real robot must know the port in advance; twins take a free one, so that
 * runs do not clash.
 */
const LISTEN = { real: '127.0.0.1:1883', twin: '127.0.0.1:0' };

/** Opens a rig's MQTT links, and holds what they share: embedded brokers, and each twin's one connection. */
export class MqttOpener {
  private readonly brokers = new Map<string, Promise<EmbeddedBroker>>();
  private readonly devices = new Map<string, Promise<MqttDevice>>();

  constructor(private readonly clock: Clock) {}

  async open(entry: LinkEntry, spec: MqttSpec): Promise<Ends> {
    const { stream, twin } = entry;
    const device = twin ? await this.deviceEnd(entry, spec) : undefined;
    const address = { ...(await this.addressOf(entry, spec)), stream };
    const options = { exclusive: stream === 'board', lines: stream === 'poses' };
    return { host: await MqttLink.open({ ...address, ...options }, this.clock), device };
  }

  async deviceEnd(entry: LinkEntry, spec: MqttSpec): Promise<Link> {
    const address = await this.addressOf(entry, spec);
    const key = `${address.broker} ${address.base}`;
    return (await cached(this.devices, key, () => MqttDevice.open(address, this.clock))).link(entry.stream);
  }

  async addressOf(entry: LinkEntry, spec: MqttSpec): Promise<Address> {
    const base = baseTopicOf({ ...entry, link: spec });
    if (spec.broker !== undefined) return { broker: spec.broker, base };
    const { listen = entry.twin ? LISTEN.twin : LISTEN.real } = spec;
    const { startBroker } = await import('../../links/mqtt/broker.js');
    return { broker: (await cached(this.brokers, listen, () => startBroker(listen))).url, base };
  }

  async close(): Promise<void> {
    for (const group of [this.devices, this.brokers]) {
      await Promise.allSettled([...group.values()].map(async (opening) => (await opening).close()));
    }
  }
}

function cached<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
