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
  /** Whether a link that fails to open is left down, with its `problem`, in place of throwing. */
  readonly tolerant?: boolean;
}

/** Opens all the links. If one fails, it closes the others and throws. */
export async function openLinks(
  entries: readonly LinkEntry[],
  clock: Clock,
  options: OpenOptions = {},
): Promise<OpenLinks> {
  // Loaded only when used, so that a twin starts fast and runs where the native serial addon does not.
  const uses = (type: string): boolean => entries.some(({ link }) => link.type === type);
  const serial = uses('serial') ? new (await import('./serial.js')).SerialOpener(entries, clock) : undefined;
  const mqtt = uses('mqtt') ? new (await import('./mqtt.js')).MqttOpener(clock) : undefined;
  const results = await Promise.allSettled(
    entries.map((entry) =>
      openLink(entry, clock, serial, mqtt).catch((error: unknown): Ends => {
        if (options.tolerant && error instanceof HardwareError)
          return { host: deadLink(entry, error.message) };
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
      entries,
      opened.map(({ host }) => host),
    ),
    device: linkEnds(
      entries,
      opened.map(({ device }) => device),
    ),
    close,
  };
}

export function linkEnds(entries: readonly LinkEntry[], links: readonly (Link | undefined)[]): LinkEnds {
  return (device, stream) =>
    links[entries.findIndex((entry) => entry.device === device && entry.stream === stream)];
}

export function nameOf({ device, stream }: LinkEntry): string {
  return stream === 'board' ? device : `${device}.${stream}`;
}

async function openLink(
  entry: LinkEntry,
  clock: Clock,
  serial?: SerialOpener,
  mqtt?: MqttOpener,
): Promise<Ends> {
  const { link } = entry;
  if (link.type === 'serial' && serial) return { host: await serial.open(entry.device, link) };
  if (link.type === 'mqtt' && mqtt) return mqtt.open(entry, link);
  if (link.type !== 'mock-serial') return memoryLinkPair(nameOf(entry));
  return (await import('../../links/mock-serial.js')).mockSerialPair(
    nameOf(entry),
    link.baud,
    clock as VirtualClock,
  );
}

function deadLink(entry: LinkEntry, problem: string): Link {
  return {
    name: nameOf(entry),
    bytes$: NEVER,
    up$: of(false),
    problem,
    send: () => false,
    close: async () => undefined,
  };
}
