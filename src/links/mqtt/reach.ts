// Finds the address at which a robot can reach a broker that this computer knows as "localhost".

import { once } from 'node:events';
import { createConnection } from 'node:net';
import os from 'node:os';

const LOOPBACK = /^(127(\.\d+){3}|localhost|\[::1\])$/i;
const ALL_INTERFACES = '0.0.0.0';
/** The network interfaces of containers, virtual machines and VPNs, on which a robot is unlikely to be. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tailscale|wg|zt)/i;
const CONNECT_TIMEOUT_MS = 1000;

export interface Reachability {
  /** Where a robot can find the broker, likeliest first. Empty if there is a problem. */
  readonly brokers: readonly string[];
  readonly problem?: string;
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

export function hostAndPort(broker: string): { readonly host: string; readonly port: number } {
  const { protocol, hostname, port } = new URL(broker);
  return { host: hostname, port: Number(port || (protocol === 'mqtts:' ? 8883 : 1883)) };
}

/** How another machine reaches a link's broker, which is the embedded one if it names none. */
export async function reachFromRobot(link: { broker?: string; listen?: string }): Promise<Reachability> {
  const broker = link.broker ?? `mqtt://${link.listen ?? 'localhost'}`;
  const { host, port } = hostAndPort(broker);
  if (!isLoopback(host) && host !== ALL_INTERFACES) return { brokers: [broker] };
  const unreachable = (problem: string): Reachability => ({ brokers: [], problem });
  if (link.broker === undefined && isLoopback(host)) {
    return unreachable(
      `The embedded broker listens only on loopback, so no robot can reach it. Add "listen: ${ALL_INTERFACES}:${port}" to the link, and set TWINRIG_MQTT_USER and TWINRIG_MQTT_PASSWORD.`,
    );
  }
  const own = ownAddresses();
  if (own.length === 0) return unreachable("This computer is on no network. Join it to the robots' Wi-Fi.");
  const [isRunning, ...listens] = await Promise.all(
    [host, ...own].map((address) => acceptsConnections(address, port)),
  );
  const open = own.filter((_, index) => listens[index] || !isRunning);
  if (open.length > 0)
    return { brokers: open.map((address) => `${new URL(broker).protocol}//${address}:${port}`) };
  return unreachable(
    `The broker at ${broker} listens only on loopback, so no robot can reach it at ${own[0]}. Mosquitto 2 is installed so: ` +
      `add "listener ${port}" to its configuration, with a "password_file" or "allow_anonymous true", and restart it.`,
  );
}

function ownAddresses(): string[] {
  return Object.entries(os.networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

async function acceptsConnections(host: string, port: number): Promise<boolean> {
  const socket = createConnection(port, host.replace(/[[\]]/g, ''));
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
