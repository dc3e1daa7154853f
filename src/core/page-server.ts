import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { hostname } from 'node:os';
import { extname } from 'node:path';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Address, authorityOf, listen } from './listen.js';
import { isSameSecret } from './secrets.js';

const MAX_SPECTATORS = 100;
const CLOSING_MS = 300;
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};
const POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'";
const HEADERS = {
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

export interface Site {
  /** Each path that is served, and its file. */
  readonly files: readonly (readonly [string, string | URL])[];
  /** The size limit on a message from a page. */
  readonly maxMessageBytes: number;
  /** For the paths that need a content security policy of their own. */
  readonly policies?: Readonly<Record<string, string>>;
  /** A server that runs in the background does not keep the process alive. */
  readonly background?: boolean;
}

export interface PageServer {
  /** The link that includes the control token. */
  readonly url: string;
  readonly spectatorUrl: string;
  close(): Promise<void>;
}

/** Serves a page, and hands each of its connections to `onPage`. */
export async function servePage(
  site: Site,
  address: Address & { readonly portFlag?: string },
  onPage: (socket: WebSocket, hasToken: boolean) => void,
): Promise<PageServer> {
  const token = randomBytes(16).toString('hex');
  // Read once, so that no request touches the disk while robots are being driven.
  const files = new Map(site.files.map(([path, source]) => [path, readFileSync(source)]));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: site.maxMessageBytes });
  const http = createServer((request, response) => {
    const [path] = (request.url ?? '').split('?');
    const file = files.get(path);
    const status = !isSameOrigin(request, address.host) ? 403 : file ? 200 : 404;
    response.writeHead(status, {
      ...HEADERS,
      'Content-Security-Policy': site.policies?.[path] ?? POLICY,
      'Content-Type': `${status === 200 ? CONTENT_TYPES[extname(path)] : 'text/plain'}; charset=utf-8`,
    });
    response.end(status === 200 ? file : 'Open the link that twinrig printed.\n');
  });
  http.on('upgrade', (request, stream, head) => {
    const offered = new URLSearchParams(request.url?.split('?')[1]).get('token') ?? '';
    const hasToken = isSameSecret(offered, token);
    stream.on('error', () => undefined);
    if (!isSameOrigin(request, address.host) || (!hasToken && sockets.clients.size >= MAX_SPECTATORS))
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    else
      sockets.handleUpgrade(request, stream, head, (socket) =>
        onPage(
          socket.on('error', () => undefined),
          hasToken,
        ),
      );
  });
  if (site.background) http.unref().on('connection', (socket) => socket.unref());
  await listen(http, address, { host: '--host', port: address.portFlag ?? '--port' });

  const { address: bound, port } = http.address() as AddressInfo;
  const origin = `http://${bound === '0.0.0.0' || bound === '::' ? `${hostname()}:${port}` : authorityOf(http)}`;
  return {
    url: `${origin}/?token=${token}`,
    spectatorUrl: `${origin}/?spectate`,
    close: () => closeServer(http, sockets),
  };
}

/** Gives clients a moment to receive what was sent to them, and then disconnects them. */
export async function closeServer(http: Server, { clients }: WebSocketServer): Promise<void> {
  const closed = new Promise((resolve) => http.close(resolve));
  for (const socket of clients) socket.close();
  http.closeAllConnections();
  const timer = setTimeout(() => {
    for (const socket of clients) socket.terminate();
  }, CLOSING_MS);
  await closed;
  clearTimeout(timer);
}

/** Checks the Host and Origin headers, against cross-site requests and DNS rebinding. */
function isSameOrigin(
  { headers: { host = '', origin }, socket }: IncomingMessage,
  listeningOn: string,
): boolean {
  const name = host
    .toLowerCase()
    .replace(/:\d+$/, '')
    .replace(/^\[(.*)\]$/, '$1');
  const own = hostname().toLowerCase();
  const isKnown = isIP(name)
    ? [name, `::ffff:${name}`].includes(socket.localAddress ?? '')
    : ['localhost', own, `${own}.local`, listeningOn.toLowerCase()].includes(name);
  return isKnown && (origin === undefined || origin === `http://${host}`);
}
