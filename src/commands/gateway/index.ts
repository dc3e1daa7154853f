import { filter, merge, type Observable, tap } from 'rxjs';
import { brokerProblem, isSearch, topicProblem } from '../../config/link-schema.js';
import { baseTopicOf, type LinkEntry, linksOf } from '../../config/rig-links.js';
import { type Clock, sleep, WallClock } from '../../core/clock.js';
import { InputError } from '../../core/errors.js';
import { LIDAR_NAMES, LIDARS, type LidarName, lidarNamed } from '../../core/lidar-models.js';
import type { Link } from '../../core/link.js';
import { suggest } from '../../core/suggest.js';
import type { Seconds } from '../../core/units.js';
import { robotId } from '../../files/fields.js';
import { quote } from '../../files/user-file.js';
import { MqttDevice } from '../../links/mqtt/device.js';
import { BrokerError } from '../../links/mqtt/login.js';
import type { Address } from '../../links/mqtt/topics.js';
import { PROTOCOLS } from '../../protocol/lidar/protocols.js';
import { openLinks } from '../../session/links/open.js';
import { serveUntil } from './serve-until.js';

const RETRY_PERIOD: Seconds = 0.5;

export interface GatewayOptions {
  readonly broker: string;
  readonly id: string;
  readonly topic?: string;
  readonly board: string;
  readonly baud: number;
  readonly lidar?: string;
  readonly lidarModel: string;
  readonly lidarBaud?: number;
  /** Keeps trying a broker that is not there yet, such as a host's embedded one. */
  readonly wait?: boolean;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
  readonly onReady: (ready: { broker: string; topic: string; streams: readonly string[] }) => void;
}

/** Relays a robot's serial ports to a broker, byte for byte, until `signal` aborts. */
export async function runGateway(options: GatewayOptions): Promise<void> {
  const { broker, id, topic, signal, warn } = options;
  const base = baseTopicOf({ device: id, link: { type: 'mqtt', topic } });
  refuse('--broker', brokerProblem(broker));
  refuse('--id', robotId.safeParse(id).error?.issues[0].message);
  refuse('--topic', topicProblem(base));
  const linkEntries = serialLinks(options);

  const clock = new WallClock();
  const ports = await openLinks(linkEntries, clock);
  let device: MqttDevice | undefined;
  try {
    device = await connectToBroker({ broker, base }, options, clock);
    const relays = linkEntries.flatMap((linkEntry) => {
      const [port, remote] = [ports.host(id, linkEntry.stream), device?.link(linkEntry.stream)];
      return port && remote ? [{ links: [port, remote], work$: relay(linkEntry, port, remote) }] : [];
    });
    if (device) options.onReady({ broker, topic: base, streams: linkEntries.map(({ stream }) => stream) });
    const links = relays.flatMap(({ links }) => links);
    await serveUntil(signal, links, merge(...relays.map(({ work$ }) => work$)), warn);
  } finally {
    await device?.close();
    await ports.close();
  }
}

function refuse(flag: string, problem: string | undefined): void {
  if (problem !== undefined) throw new InputError(`${flag}: ${problem}`);
}

function serialLinks({ id, board, baud, lidar, lidarModel, lidarBaud }: GatewayOptions): LinkEntry[] {
  const model = lidarNamed(lidarModel);
  if (model === undefined) {
    throw new InputError(
      `--lidar-model: there is no lidar ${quote(lidarModel)}. ${suggest(lidarModel, LIDAR_NAMES)}`,
    );
  }
  if (lidar !== undefined && isSearch(lidar))
    refuse('--lidar', 'A lidar has no id to be found by. Name its port.');
  const link = { type: 'serial', port: board, baud } as const;
  const sensor =
    lidar === undefined
      ? undefined
      : { model, link: { ...link, port: lidar, baud: lidarBaud ?? LIDARS[model].baud } };
  return linksOf({ robots: [{ id, link, lidar: sensor }] });
}

/** Undefined if the wait was interrupted. */
async function connectToBroker(
  address: Address,
  options: GatewayOptions,
  clock: Clock,
): Promise<MqttDevice | undefined> {
  for (let attempt = 0; !options.signal.aborted; attempt++) {
    try {
      return await MqttDevice.open(address, clock);
    } catch (error) {
      if (!(options.wait && error instanceof BrokerError && error.isTransient)) throw error;
      if (attempt === 0) options.warn(`${error.message} Waiting for it.`);
      await sleep(clock, RETRY_PERIOD);
    }
  }
  return undefined;
}

function relay({ stream, model }: LinkEntry, port: Link, remote: Link): Observable<unknown> {
  // MQTT carries no DTR line, so a lidar whose motor runs by one is kept turning from here.
  const motorDtr = stream === 'lidar' ? PROTOCOLS[model as LidarName].motorDtr : undefined;
  return merge(
    port.bytes$.pipe(tap((bytes) => remote.send(bytes))),
    remote.bytes$.pipe(tap((bytes) => port.send(bytes))),
    port.up$.pipe(
      filter(Boolean),
      tap(() => motorDtr !== undefined && port.setDtr?.(motorDtr)),
    ),
  );
}
