import { NEVER, of } from 'rxjs';
import type { LinkEntry, Stream } from '../../config/rig-links.js';
import type { Clock } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import type { Ends, Link } from '../../core/link.js';
import type { VirtualClock } from '../../core/virtual-clock.js';
import { memoryLinkPair } from '../../links/memory.js';
import type { MqttOpener } from './mqtt.js';
import type { SerialOpener } from './serial.js';

/** Finds one end of a rig's link, by a robot's id (or `TRACKER`) and what the link carries. */
export type LinkEnds = (device: string, stream: Stream) => Link | undefined;

export interface OpenLinks {
  readonly host: LinkEnds;
  /** Only a twin's links have a device's end. */
  readonly device: LinkEnds;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** A link that does not open stays down with its `problem`, and fails nothing. */
  readonly tolerant?: boolean;
}

/** Opens all of them or none. */
export async function openLinks(
  wires: readonly LinkEntry[],
  clock: Clock,
  options: OpenOptions = {},
): Promise<OpenLinks> {
  // Loaded only when used, so that a twin starts fast and runs where the native serial addon does not.
  const uses = (type: string): boolean => wires.some(({ link }) => link.type === type);
  const serial = uses('serial') ? new (await import('./serial.js')).SerialOpener(wires, clock) : undefined;
  const mqtt = uses('mqtt') ? new (await import('./mqtt.js')).MqttOpener(clock) : undefined;
  const results = await Promise.allSettled(
    wires.map((wire) =>
      openLink(wire, clock, serial, mqtt).catch((error: unknown): Ends => {
        if (options.tolerant && error instanceof HardwareError)
          return { host: deadLink(wire, error.message) };
        throw error;
      }),
    ),
  );
  const opened = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const close = async (): Promise<void> => {
    await Promise.all(opened.map(({ host }) => host.close()));
    await Promise.all(opened.map(({ device }) => device?.close()));
    await mqtt?.close();
  };
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) {
    await close();
    throw failure.reason;
  }
  return {
    host: linkEnds(
      wires,
      opened.map(({ host }) => host),
    ),
    device: linkEnds(
      wires,
      opened.map(({ device }) => device),
    ),
    close,
  };
}

export function linkEnds(wires: readonly LinkEntry[], links: readonly (Link | undefined)[]): LinkEnds {
  return (device, stream) =>
    links[wires.findIndex((wire) => wire.device === device && wire.stream === stream)];
}

export function nameOf({ device, stream }: LinkEntry): string {
  return stream === 'board' ? device : `${device}.${stream}`;
}

async function openLink(
  wire: LinkEntry,
  clock: Clock,
  serial?: SerialOpener,
  mqtt?: MqttOpener,
): Promise<Ends> {
  const { link } = wire;
  if (link.type === 'serial' && serial) return { host: await serial.open(wire.device, link) };
  if (link.type === 'mqtt' && mqtt) return mqtt.open(wire, link);
  if (link.type !== 'mock-serial') return memoryLinkPair(nameOf(wire));
  return (await import('../../links/mock-serial.js')).mockSerialPair(
    nameOf(wire),
    link.baud,
    clock as VirtualClock,
  );
}

function deadLink(wire: LinkEntry, problem: string): Link {
  return {
    name: nameOf(wire),
    bytes$: NEVER,
    up$: of(false),
    problem,
    send: () => false,
    close: async () => undefined,
  };
}
