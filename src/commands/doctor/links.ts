import { BITS_PER_BYTE } from '../../config/link-checks.js';
import type { MqttSpec } from '../../config/link-schema.js';
import type { LinkEntry } from '../../config/rig-links.js';
import { type Clock, sleep } from '../../core/clock.js';
import { milliseconds, percent } from '../../core/format.js';
import type { Link } from '../../core/link.js';
import { median } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import { timeToAnswer } from '../../drivers/twinrig/identity.js';
import { MAX_ROUND_TRIP } from '../../drivers/twinrig/session.js';
import { reachFromRobot } from '../../links/mqtt/reach.js';
import { type CheckResult, checkResult } from './check.js';
import type { LinkMonitor } from './monitors.js';

const MAX_UTILISATION = 0.9;
const ROUND_TRIPS = 9;
const ANSWER_TIMEOUT: Seconds = 1;
/**
 * In seconds. A link that is slower than any USB adapter is taken to be a radio, and is watched for stalls. Wi-Fi
 * stalls about once in 10 s.
 */
const RADIO = { roundTrip: 0.01, watchFor: 20, pause: 0.02 };
/** An answer that is later than the usual one by this much would have paused a run. */
const STALL: Seconds = 0.1;

function label({ stream }: LinkEntry, check: string): string {
  return stream === 'lidar' ? `lidar ${check}` : check;
}

export function checkOpen(linkEntry: LinkEntry, { up, link }: LinkMonitor): CheckResult {
  const check = label(
    linkEntry,
    { serial: 'port', mqtt: 'broker', memory: 'link', wifi: 'link', 'mock-serial': 'port' }[
      linkEntry.link.type
    ],
  );
  if (up) return checkResult(check, 'ok', `${link.name} is open`);
  return checkResult(check, 'fault', link.problem ?? `${link.name} has closed. Check the cable.`);
}

/** The broker address that a silent robot must be configured with. */
export async function checkBrokerAddress(spec: MqttSpec): Promise<CheckResult> {
  const { brokers, problem } = await reachFromRobot(spec);
  return checkResult(
    'address',
    problem ? 'fault' : 'ok',
    problem ?? `the robot must use the broker as ${brokers.join(' or ')}`,
  );
}

export function checkBandwidth(linkEntry: LinkEntry, { count }: LinkMonitor, duration: Seconds): CheckResult {
  const check = label(linkEntry, 'bandwidth');
  const rate = count / duration;
  const traffic = `${(rate / 1000).toFixed(1)} kB/s`;
  if (!('baud' in linkEntry.link)) return checkResult(check, 'ok', traffic);
  const share = (rate * BITS_PER_BYTE) / linkEntry.link.baud;
  const detail = `${traffic}, ${percent(share)} of ${linkEntry.link.baud} baud`;
  if (share <= MAX_UTILISATION) return checkResult(check, 'ok', detail);
  const fix = 'A line this full falls behind. Raise the baud rate at both ends.';
  return checkResult(check, 'failed', `${detail}. ${fix}`);
}

/** How long twinrig's firmware takes to answer, several times over. */
export async function roundTrips(link: Link, clock: Clock, count: number): Promise<Seconds[]> {
  const trips: Seconds[] = [];
  while (trips.length < count) trips.push(await timeToAnswer(link, clock, ANSWER_TIMEOUT));
  return trips;
}

export async function checkDelay({ link: spec }: LinkEntry, link: Link, clock: Clock): Promise<CheckResult> {
  const trips = await roundTrips(link, clock, ROUND_TRIPS);
  const isRadio = median(trips) > RADIO.roundTrip && median(trips) <= MAX_ROUND_TRIP;
  for (
    const end = clock.now() + (isRadio ? RADIO.watchFor : 0);
    clock.now() < end;
    await sleep(clock, RADIO.pause)
  )
    trips.push(await timeToAnswer(link, clock, ANSWER_TIMEOUT));
  const usual = median(trips);
  const detail = `${milliseconds(usual)} there and back`;
  if (usual <= MAX_ROUND_TRIP)
    return checkResult('delay', 'ok', isRadio ? `${detail}, ${describeStalls(trips)}` : detail);
  const fix =
    spec.type === 'mqtt'
      ? 'Set "set_tcp_nodelay true" in Mosquitto, switch off Wi-Fi power saving, and keep the broker on the local network.'
      : 'Plug the board in without a hub, and check that this computer is not overloaded.';
  const need = `steering needs under ${MAX_ROUND_TRIP * 1000} ms`;
  return checkResult('delay', 'failed', `${detail}, and ${need}. ${fix}`);
}

function describeStalls(trips: readonly Seconds[]): string {
  const usual = median(trips);
  const stalls = trips.map((trip) => Math.min(trip, ANSWER_TIMEOUT) - usual).filter((wait) => wait > STALL);
  if (stalls.length === 0) return `with no stall in ${RADIO.watchFor} s`;
  return (
    `with ${stalls.length === 1 ? '1 stall' : `${stalls.length} stalls`} of up to ${milliseconds(Math.max(...stalls), 0)} in ${RADIO.watchFor} s. ` +
    'Each pauses a run for a moment. A quieter channel, with power saving off, has fewer'
  );
}
