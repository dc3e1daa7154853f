import type { MqttSpec } from '../../config/link-schema.js';
import { baseTopicOf, type LinkEntry } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import type { Ends, Link } from '../../core/link.js';
import type { EmbeddedBroker } from '../../links/mqtt/broker.js';
import { MqttDevice } from '../../links/mqtt/device.js';
import { MqttLink } from '../../links/mqtt/host-link.js';
import type { Address } from '../../links/mqtt/topics.js';

/** A real robot has to know the port beforehand. A twin does not, so many can run side by side. */
const LISTEN = { real: '127.0.0.1:1883', twin: '127.0.0.1:0' };

/** Opens a rig's MQTT links, and holds what they share: embedded brokers, and each twin's one connection. */
export class MqttOpener {
  private readonly brokers = new Map<string, Promise<EmbeddedBroker>>();
  private readonly devices = new Map<string, Promise<MqttDevice>>();

  constructor(private readonly clock: Clock) {}

  async open(wire: LinkEntry, spec: MqttSpec): Promise<Ends> {
    const { stream, twin } = wire;
    const device = twin ? await this.deviceEnd(wire, spec) : undefined;
    const address = { ...(await this.addressOf(wire, spec)), stream };
    const manner = { exclusive: stream === 'board', lines: stream === 'poses' };
    return { host: await MqttLink.open({ ...address, ...manner }, this.clock), device };
  }

  async deviceEnd(wire: LinkEntry, spec: MqttSpec): Promise<Link> {
    const address = await this.addressOf(wire, spec);
    const key = `${address.broker} ${address.base}`;
    return (await cached(this.devices, key, () => MqttDevice.open(address, this.clock))).link(wire.stream);
  }

  async addressOf(wire: LinkEntry, spec: MqttSpec): Promise<Address> {
    const base = baseTopicOf({ ...wire, link: spec });
    if (spec.broker !== undefined) return { broker: spec.broker, base };
    const { listen = wire.twin ? LISTEN.twin : LISTEN.real } = spec;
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
