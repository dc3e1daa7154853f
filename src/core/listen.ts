import { once } from 'node:events';
import { type AddressInfo, isIPv6, type Server } from 'node:net';
import { InputError, messageOf } from './errors.js';

export interface Address {
  readonly host: string;
  /** 0 picks a free port. */
  readonly port: number;
}

/** `flags` are those with which the user chose the address. */
export async function listen(
  server: Server,
  { host, port }: Address,
  flags = { host: '--host', port: '--port' },
): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const problems: Record<string, string> = {
      EADDRINUSE: `the port is in use. Stop the program that has it, or pick another with ${flags.port} (0 finds a free one).`,
      EACCES: `permission denied. Pick a port from 1024 up with ${flags.port}.`,
      ERR_SOCKET_BAD_PORT: `there is no such port. Give ${flags.port} a whole number from 0 to 65535.`,
    };
    const otherwise = `${messageOf(error)}. Give ${flags.host} an address of this machine, such as 127.0.0.1.`;
    throw new InputError(
      `Cannot listen on ${host} port ${port}: ${problems[(error as NodeJS.ErrnoException).code ?? ''] ?? otherwise}`,
    );
  }
}

/** A server's `host:port`, as written in a URL. */
export function authorityOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return isIPv6(address) ? `[${address}]:${port}` : `${address}:${port}`;
}
