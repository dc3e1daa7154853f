import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { Aedes, type Client } from 'aedes';
import { HardwareError, InputError, messageOf } from '../../core/errors.js';
import { isSameSecret } from '../../core/secrets.js';
import { loginFromEnvironment } from './login.js';
import { isLoopback } from './reach.js';

/** A client is dropped when this much waits for it, beyond what the system's own buffers hold. */
const MAX_UNREAD_BYTES = 1_000_000;
/** aedes holds up every client while one socket is over its high-water mark, so none may get there. */
const HIGH_WATER_MARK = 2 ** 30;

export interface EmbeddedBroker {
  /** The broker's address from this computer. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Starts aedes on `HOST:PORT`, where port 0 picks a free one. Clients must use the login in the environment, if there
 * is one.
 */
export async function startBroker(listen: string): Promise<EmbeddedBroker> {
  const [host, port] = listen.split(':');
  const { username, password } = loginFromEnvironment();
  if (!isLoopback(host) && !password) {
    throw new InputError(
      `A broker on ${listen} with no password would let anyone on the network drive the robots. Set TWINRIG_MQTT_USER and TWINRIG_MQTT_PASSWORD, here and on the robots.`,
    );
  }
  const aedes = await Aedes.createBroker({
    authenticate: (_client, user, secret, done) =>
      done(null, !username || (user === username && isSameSecret(secret ?? '', password ?? ''))),
    authorizeForward: (client, packet) => (dropIfBehind(client) ? null : packet),
  });
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true, highWaterMark: HIGH_WATER_MARK }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    aedes.handle(socket);
  });
  const close = async (): Promise<void> => {
    server.close();
    await new Promise<void>((resolve) => aedes.close(resolve));
    for (const socket of sockets) socket.destroy();
  };
  try {
    await once(server.listen(Number(port), host), 'listening');
  } catch (error) {
    await close();
    throw new HardwareError(
      `The embedded broker cannot listen on ${listen} (${messageOf(error)}). If a broker runs there already, name it in the link: "broker: mqtt://HOST:PORT".`,
    );
  }
  const reachedAt = host === '0.0.0.0' ? '127.0.0.1' : host;
  return { url: `mqtt://${reachedAt}:${(server.address() as AddressInfo).port}`, close };
}

function dropIfBehind({ conn }: Client): boolean {
  if (conn.writableLength > MAX_UNREAD_BYTES) conn.destroy();
  return conn.destroyed;
}
