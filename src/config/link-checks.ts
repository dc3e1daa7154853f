import { LIDARS, type LidarName } from '../core/lidar-models.js';
import { canonicalPort } from '../core/port-name.js';
import type { Problem } from '../files/checked-file.js';
import { isSearch, type MqttSpec } from './link-schema.js';
import { baseTopicOf, describeLink, type LinkEntry, linksOf, type RigLinks } from './rig-links.js';

/** Bytes a second, in the busier direction. */
const BOARD_TRAFFIC = 3000;
/** On a serial line, including the start and stop bits. */
export const BITS_PER_BYTE = 10;
const COMMON_BAUD_RATES = [57_600, 115_200, 230_400, 460_800, 921_600];

export function linkProblems(rig: RigLinks): Problem[] {
  const entries = linksOf(rig);
  return [
    ...sharedAddressProblems(entries),
    ...entries.flatMap((entry) => [...entryProblems(entry), ...bandwidthProblems(entry)]),
    ...mixedRigProblems(entries),
  ];
}

function sharedAddressProblems(entries: readonly LinkEntry[]): Problem[] {
  const addresses = entries.map(addressOf);
  return entries.flatMap(({ at, link }, index) => {
    const first = addresses.indexOf(addresses[index]);
    if (addresses[index] === undefined || first === index) return [];
    const user = describeLink(entries[first]).replace('the', 'The');
    const key = link.type === 'mqtt' ? 'topic' : 'port';
    const needs = key === 'port' ? 'Each board and each lidar' : 'Each robot';
    return [{ at: [...at, key], message: `${user} already uses this ${key}. ${needs} needs its own.` }];
  });
}

/** The port or topic that a link occupies, which no other link may share. */
function addressOf(entry: LinkEntry): string | undefined {
  const { link, stream } = entry;
  if (link.type === 'mqtt') return `${link.broker ?? link.listen} ${baseTopicOf(entry)}/${stream}`;
  if (link.type !== 'serial' || isSearch(link.port)) return undefined;
  return canonicalPort(link.port);
}

function* entryProblems(entry: LinkEntry): Generator<Problem> {
  const { at, link, twin, model } = entry;
  if (leadsOnlyToTwin(entry) && !twin) {
    yield {
      at,
      message: `A ${link.type} link leads only to a twin. Add "twin: { flaws: 1 }" to this robot, or use "type: serial".`,
    };
  }
  if (link.type === 'serial' && twin) {
    yield {
      at,
      message: 'A twin has no real port. Use "type: memory" or "type: mock-serial", or remove "twin".',
    };
  }
  if (link.type === 'serial' && isSearch(link.port) && model !== 'twinrig') {
    yield {
      at: [...at, 'port'],
      message: `Only a board with twinrig's firmware can be found by its id. Name this port: "twinrig ports" shows a name that lasts.`,
    };
  }
  if (link.type === 'mqtt') yield* mqttProblems(entry, link);
}

function* mqttProblems({ at, stream, model }: LinkEntry, { broker, listen }: MqttSpec): Generator<Problem> {
  if (broker !== undefined && listen !== undefined) {
    yield {
      at: [...at, 'listen'],
      message: '"listen" starts the embedded broker, and "broker" names another. Keep one of them.',
    };
  }
  if (stream === 'board' && model !== 'twinrig') {
    yield {
      at,
      message: `A network can deliver a command seconds late, and ${model} would obey it. Use "type: serial", or twinrig's firmware.`,
    };
  }
}

/** How much a tracker sends is up to its program, so only `doctor` can tell, by measuring. */
function* bandwidthProblems({ at, link, stream, model }: LinkEntry): Generator<Problem> {
  if (!('baud' in link) || stream === 'poses') return;
  const traffic = stream === 'board' ? BOARD_TRAFFIC : LIDARS[model as LidarName].bytesPerSecond;
  if (link.baud >= traffic * BITS_PER_BYTE) return;
  const enough = COMMON_BAUD_RATES.find((baud) => baud >= traffic * BITS_PER_BYTE);
  yield {
    at: [...at, 'baud'],
    message: `${link.baud} baud carries ${link.baud / BITS_PER_BYTE} bytes a second, and the ${stream === 'lidar' ? model : stream} sends up to ${traffic}. Use ${enough} or more.`,
  };
}

function mixedRigProblems(entries: readonly LinkEntry[]): Problem[] {
  const boards = entries.filter(({ stream }) => stream === 'board');
  const twin = boards.findIndex((entry) => entry.twin);
  const real = boards.find((entry) => !entry.twin && !leadsOnlyToTwin(entry));
  if (twin >= 0 && real !== undefined) {
    const message = `Robot "${boards[twin].device}" is a twin and "${real.device}" is real, so neither could sense the other. Put them in separate rigs.`;
    return [{ at: ['robots', twin, 'twin'], message }];
  }
  const mock = entries.find(({ link }) => link.type === 'mock-serial');
  if (mock === undefined || !entries.some(({ link }) => link.type === 'mqtt')) return [];
  const message = 'A mock port runs on virtual time, and MQTT on the wall clock. Use "type: memory" here.';
  return [{ at: mock.at, message }];
}

export function leadsOnlyToTwin({ link }: LinkEntry): boolean {
  return link.type === 'memory' || link.type === 'wifi' || link.type === 'mock-serial';
}
