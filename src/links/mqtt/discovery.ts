import { type Clock, sleep } from '../../core/clock.js';
import type { Seconds } from '../../core/units.js';
import { Connection } from './connection.js';
import { type Attendance, RollCall } from './roll-call.js';
import { readClaim, readPresence, topics } from './topics.js';

const LISTEN_FOR: Seconds = 1;

export interface Discovered {
  readonly topic: string;
  readonly presence: Attendance;
  /** The streams that it was heard on. */
  readonly streams: readonly string[];
  /** The host that is driving it. */
  readonly owner?: string;
}

/** The devices one level under `prefix`, by name. It only listens. */
export async function discover(broker: string, prefix: string, clock: Clock): Promise<Discovered[]> {
  const any = `${prefix}/+`;
  const subscriptions = [topics.presence(any), topics.owner(any), topics.toHost(any, '+')];
  const connection = new Connection({ broker, subscriptions }, clock);
  const devices = new Map<string, { rollCall: RollCall; streams: Set<string>; owner?: string }>();
  connection.received$.subscribe(({ topic, payload, retained }) => {
    const [name, branch, direction] = topic.slice(prefix.length + 1).split('/');
    const device = devices.get(name) ?? { rollCall: new RollCall(), streams: new Set<string>() };
    const presence = branch === 'presence' ? readPresence(payload) : undefined;
    if (presence) device.rollCall.hear(presence, clock.now());
    else if (retained) return;
    else if (direction) device.streams.add(branch);
    else if (branch === 'owner') device.owner = readClaim(payload)?.host;
    devices.set(name, device);
  });
  await connection.open();
  await sleep(clock, LISTEN_FOR);
  await connection.close();
  return [...devices]
    .map(([name, { rollCall, streams, owner }]) => ({
      topic: `${prefix}/${name}`,
      presence: rollCall.attendance(clock.now()),
      streams: [...streams].sort(),
      owner,
    }))
    .sort((a, b) => a.topic.localeCompare(b.topic));
}
