import { LIDARS, type LidarName } from '../core/lidar-models.js';
import { canonicalPort } from '../core/port-name.js';
import type { Problem } from '../files/checked-file.js';
import { isSearch, type MqttSpec } from './link-schema.js';
import { baseTopicOf, describeWire, type Wire, type Wired, wiresOf } from './link-wires.js';

/** Bytes a second, in the busier direction. */
const BOARD_TRAFFIC = 3000;
/** With its start and stop bits. */
export const BITS_PER_BYTE = 10;
const COMMON_BAUD_RATES = [57_600, 115_200, 230_400, 460_800, 921_600];

export function linkProblems(rig: Wired): Problem[] {
  const wires = wiresOf(rig);
  return [
    ...sharedWays(wires),
    ...wires.flatMap((wire) => [...wireProblems(wire), ...bandwidthProblems(wire)]),
    ...mixedProblems(wires),
  ];
}

function sharedWays(wires: readonly Wire[]): Problem[] {
  const ways = wires.map(wayOf);
  return wires.flatMap(({ at, link }, index) => {
    const first = ways.indexOf(ways[index]);
    if (ways[index] === undefined || first === index) return [];
    const user = describeWire(wires[first]).replace('the', 'The');
    const key = link.type === 'mqtt' ? 'topic' : 'port';
    const needs = key === 'port' ? 'Each board and each lidar' : 'Each robot';
    return [{ at: [...at, key], message: `${user} already uses this ${key}. ${needs} needs its own.` }];
  });
}

function wayOf(wire: Wire): string | undefined {
  const { link, stream } = wire;
  if (link.type === 'mqtt') return `${link.broker ?? link.listen} ${baseTopicOf(wire)}/${stream}`;
  if (link.type !== 'serial' || isSearch(link.port)) return undefined;
  return canonicalPort(link.port);
}

function* wireProblems(wire: Wire): Generator<Problem> {
  const { at, link, twin, model } = wire;
  if (leadsOnlyToTwin(wire) && !twin) {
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
  if (link.type === 'mqtt') yield* mqttProblems(wire, link);
}

function* mqttProblems({ at, stream, model }: Wire, { broker, listen }: MqttSpec): Generator<Problem> {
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
function* bandwidthProblems({ at, link, stream, model }: Wire): Generator<Problem> {
  if (!('baud' in link) || stream === 'poses') return;
  const traffic = stream === 'board' ? BOARD_TRAFFIC : LIDARS[model as LidarName].bytesPerSecond;
  if (link.baud >= traffic * BITS_PER_BYTE) return;
  const enough = COMMON_BAUD_RATES.find((baud) => baud >= traffic * BITS_PER_BYTE);
  yield {
    at: [...at, 'baud'],
    message: `${link.baud} baud carries ${link.baud / BITS_PER_BYTE} bytes a second, and the ${stream === 'lidar' ? model : stream} sends up to ${traffic}. Use ${enough} or more.`,
  };
}

function mixedProblems(wires: readonly Wire[]): Problem[] {
  const boards = wires.filter(({ stream }) => stream === 'board');
  const twin = boards.findIndex((wire) => wire.twin);
  const real = boards.find((wire) => !wire.twin && !leadsOnlyToTwin(wire));
  if (twin >= 0 && real !== undefined) {
    const message = `Robot "${boards[twin].device}" is a twin and "${real.device}" is real, so neither could sense the other. Put them in separate rigs.`;
    return [{ at: ['robots', twin, 'twin'], message }];
  }
  const mock = wires.find(({ link }) => link.type === 'mock-serial');
  if (mock === undefined || !wires.some(({ link }) => link.type === 'mqtt')) return [];
  const message = 'A mock port runs on virtual time, and MQTT on the wall clock. Use "type: memory" here.';
  return [{ at: mock.at, message }];
}

export function leadsOnlyToTwin({ link }: Wire): boolean {
  return link.type === 'memory' || link.type === 'wifi' || link.type === 'mock-serial';
}
