import type { Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import type { VirtualClock } from '../core/virtual-clock.js';
import { memoryLinkPair } from '../links/memory.js';
import type { Stream, Wire } from '../rig/link-wires.js';

/** Finds one end of a rig's link, by a robot's id (or `TRACKER`) and what the link carries. */
export type LinkEnds = (device: string, stream: Stream) => Link | undefined;

export interface OpenLinks {
  readonly host: LinkEnds;
  /** Only a twin's links have a device's end. */
  readonly device: LinkEnds;
  close(): Promise<void>;
}

interface Ends {
  readonly host: Link;
  readonly device?: Link;
}

/** Opens all of them or none. */
export async function openLinks(wires: readonly Wire[], clock: Clock): Promise<OpenLinks> {
  const opened: Ends[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(opened.flatMap(({ host, device }) => [host.close(), device?.close()]));
  };
  try {
    for (const wire of wires) opened.push(await openLink(wire, clock));
  } catch (error) {
    await close();
    throw error;
  }
  const find = (device: string, stream: Stream): Ends | undefined =>
    opened[wires.findIndex((wire) => wire.device === device && wire.stream === stream)];
  return { host: (...key) => find(...key)?.host, device: (...key) => find(...key)?.device, close };
}

async function openLink({ device, stream, link }: Wire, clock: Clock): Promise<Ends> {
  const name = stream === 'lidar' ? `${device}-lidar` : device;
  switch (link.type) {
    case 'memory':
      return memoryLinkPair(name);
    case 'mock-serial':
      return (await import('../links/mock-serial.js')).mockSerialPair(name, link.baud, clock as VirtualClock);
    case 'serial':
      return { host: await (await import('../links/serial.js')).openSerialLink(link, clock) };
  }
}
