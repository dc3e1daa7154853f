import { type Clock, sleep } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import { Connection } from './connection.js';
import { type PresenceState, PresenceTracker } from './presence.js';
import { readClaim, readPresence, topics } from './topics.js';

const LISTEN_FOR: Seconds = 1;

export interface Discovered {
  readonly topic: string;
  readonly presence: PresenceState;
  /** The streams on which it published. */
  readonly streams: readonly string[];
  /** The host that is driving it. */
  readonly owner?: string;
}

/** Lists the devices one topic level under `prefix`, sorted by name. It publishes nothing. */
export async function discover(broker: string, prefix: string, clock: Clock): Promise<Discovered[]> {
  const any = `${prefix}/+`;
  const subscriptions = [topics.presence(any), topics.owner(any), topics.toHost(any, '+')];
  const connection = new Connection({ broker, subscriptions }, clock);
  const devices = new Map<string, { tracker: PresenceTracker; streams: Set<string>; owner?: string }>();
  connection.received$.subscribe(({ topic, payload, retained }) => {
    const [name, branch, direction] = topic.slice(prefix.length + 1).split('/');
    const device = devices.get(name) ?? { tracker: new PresenceTracker(), streams: new Set<string>() };
    const presence = branch === 'presence' ? readPresence(payload) : undefined;
    if (presence) device.tracker.update(presence, clock.now());
    else if (retained) return;
    else if (direction) device.streams.add(branch);
    else if (branch === 'owner') device.owner = readClaim(payload)?.host;
    devices.set(name, device);
  });
  await connection.open();
  await sleep(clock, LISTEN_FOR);
  await connection.close();
  return [...devices]
    .map(([name, { tracker, streams, owner }]) => ({
      topic: `${prefix}/${name}`,
      presence: tracker.state(clock.now()),
      streams: [...streams].sort(),
      owner,
    }))
    .sort((a, b) => a.topic.localeCompare(b.topic));
}
