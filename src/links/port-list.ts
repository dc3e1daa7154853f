import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { canonicalPort, isComPort } from '../core/port-name.js';
import { loadNativeBinding } from './serial.js';

const STABLE_NAMES = '/dev/serial/by-id/*';
/** The fallback on a Linux without udevadm, which serialport needs in order to list ports. */
const USB_PORTS = ['/dev/ttyUSB*', '/dev/ttyACM*'];

export interface PortListing {
  readonly path: string;
  /** A name that stays the same between plugs. */
  readonly stablePath?: string;
  readonly manufacturer?: string;
  /** `vendor:product`, in hexadecimal. */
  readonly usbId?: string;
}

/** The ports that a rig file's `port` stands for: `auto` is every USB port, and `*` matches in a file name. */
export async function listPorts(pattern: string): Promise<PortListing[]> {
  const ports = await portsFor(pattern);
  const stable = expand(STABLE_NAMES);
  return ports.map((port) => ({ ...port, stablePath: stable.find((name) => isSamePort(name, port.path)) }));
}

export function isSamePort(a: string, b: string): boolean {
  return canonicalPort(a) === canonicalPort(b);
}

async function portsFor(pattern: string): Promise<PortListing[]> {
  if (pattern === 'auto') return systemPorts(({ vendorId }) => Boolean(vendorId));
  // COM ports are not files, so a pattern is matched against the system's list.
  if (/^com\d*\*$/i.test(pattern))
    return systemPorts(({ path }) => wildcard(pattern.toUpperCase()).test(path));
  return expand(pattern).map((path) => ({ path }));
}

async function systemPorts(
  isWanted: (port: { path: string; vendorId?: string }) => boolean,
): Promise<PortListing[]> {
  const binding = await loadNativeBinding();
  try {
    return (await binding.list()).filter(isWanted).map(({ path, manufacturer, vendorId, productId }) => ({
      // On macOS serialport lists /dev/tty.*, whereas every other tool shows /dev/cu.*.
      path: canonicalPort(path),
      manufacturer,
      usbId: vendorId && `${vendorId}:${productId}`.toLowerCase(),
    }));
  } catch {
    return USB_PORTS.flatMap(expand).map((path) => ({ path }));
  }
}

function expand(pattern: string): string[] {
  if (!pattern.includes('*')) return existsSync(pattern) || isComPort(pattern) ? [pattern] : [];
  const folder = dirname(pattern);
  const name = wildcard(basename(pattern));
  try {
    return readdirSync(folder)
      .filter((file) => name.test(file))
      .sort()
      .map((file) => join(folder, file));
  } catch {
    return [];
  }
}

function wildcard(pattern: string): RegExp {
  const parts = pattern.split(/\*+/).map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`);
}
