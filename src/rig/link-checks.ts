import { existsSync, realpathSync } from 'node:fs';
import type { Problem } from './checked-file.js';
import { describeWire, type Wire, type Wired, wiresOf } from './link-wires.js';

/** Bytes a second, in the busier direction. */
const BOARD_TRAFFIC = 3000;
const LIDAR_TRAFFIC: Readonly<Record<string, number>> = { ld06: 17_700 };
/** With its start and stop bits. */
const BITS_PER_BYTE = 10;
const COMMON_BAUD_RATES = [57_600, 115_200, 230_400, 460_800, 921_600];

export function linkProblems(rig: Wired): Problem[] {
  const wires = wiresOf(rig);
  return [
    ...sharedPorts(wires),
    ...wires.flatMap((wire) => [...wireProblems(wire)]),
    ...mixedProblems(wires),
  ];
}

/** Bytes a second, where it is known. */
export function trafficOf({ stream, model = '' }: Wire): number | undefined {
  return stream === 'board' ? BOARD_TRAFFIC : LIDAR_TRAFFIC[model];
}

function sharedPorts(wires: readonly Wire[]): Problem[] {
  const ports = wires.map(({ link }) => (link.type === 'serial' ? deviceOf(link.port) : undefined));
  return wires.flatMap(({ at }, index) => {
    const first = ports.indexOf(ports[index]);
    if (ports[index] === undefined || first === index) return [];
    const user = describeWire(wires[first]).replace('the', 'The');
    const message = `${user} already uses this port. Each board and each lidar needs its own.`;
    return [{ at: [...at, 'port'], message }];
  });
}

/** One port has several names: the links in /dev/serial/by-id, or `com3` and `COM3`. */
function deviceOf(port: string): string {
  if (/^com\d+$/i.test(port)) return port.toUpperCase();
  return existsSync(port) ? realpathSync(port) : port;
}

function* wireProblems(wire: Wire): Generator<Problem> {
  const { at, link, twin } = wire;
  if (link.type !== 'serial' && !twin) {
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
  const traffic = trafficOf(wire) ?? 0;
  if ('baud' in link && link.baud < traffic * BITS_PER_BYTE) {
    const enough = COMMON_BAUD_RATES.find((baud) => baud >= traffic * BITS_PER_BYTE);
    yield {
      at: [...at, 'baud'],
      message: `${link.baud} baud carries ${link.baud / BITS_PER_BYTE} bytes a second, and the ${wire.model ?? wire.stream} sends up to ${traffic}. Use ${enough} or more.`,
    };
  }
}

function mixedProblems(wires: readonly Wire[]): Problem[] {
  const boards = wires.filter(({ stream }) => stream === 'board');
  const twin = boards.findIndex((wire) => wire.twin);
  const real = boards.find(
    ({ twin, link }) => !twin && link.type !== 'memory' && link.type !== 'mock-serial',
  );
  if (twin < 0 || real === undefined) return [];
  const message = `Robot "${boards[twin].device}" is a twin and "${real.device}" is real, so neither could sense the other. Put them in separate rigs.`;
  return [{ at: ['robots', twin, 'twin'], message }];
}
