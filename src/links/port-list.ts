import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadNativeBinding } from './serial.js';

const STABLE_NAMES = '/dev/serial/by-id/*';
/** For a Linux with no udevadm, which serialport lists ports with. */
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
  const ports = pattern === 'auto' ? await usbPorts() : expand(pattern).map((path) => ({ path }));
  const stable = expand(STABLE_NAMES);
  return ports.map((port) => ({ ...port, stablePath: stable.find((name) => isSamePort(name, port.path)) }));
}

export function isSamePort(a: string, b: string): boolean {
  return a === b || (existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b));
}

async function usbPorts(): Promise<PortListing[]> {
  const binding = await loadNativeBinding();
  try {
    return (await binding.list())
      .filter(({ vendorId }) => vendorId)
      .map(({ path, manufacturer, vendorId, productId }) => ({
        path,
        manufacturer,
        usbId: `${vendorId}:${productId}`.toLowerCase(),
      }));
  } catch {
    return USB_PORTS.flatMap(expand).map((path) => ({ path }));
  }
}

function expand(pattern: string): string[] {
  if (!pattern.includes('*')) return existsSync(pattern) || /^com\d+$/i.test(pattern) ? [pattern] : [];
  const folder = dirname(pattern);
  const parts = basename(pattern).split(/\*+/);
  const name = new RegExp(`^${parts.map((part) => part.replace(/\W/g, '\\$&')).join('.*')}$`);
  try {
    return readdirSync(folder)
      .filter((file) => name.test(file))
      .sort()
      .map((file) => join(folder, file));
  } catch {
    return [];
  }
}
