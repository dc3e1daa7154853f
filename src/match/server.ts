import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { InputError, messageOf } from '../core/errors.js';
import type { MazeResult } from '../games/maze/game.js';
import type { Passwords } from './passwords.js';
import type { RunResult } from './result.js';
import { type Refusal, Round, type RoundOptions } from './round.js';

const MAX_FRAME_BYTES = 64 * 1024;
/** How long clients get to finish the closing handshake when the server closes. */
const CLOSING_MS = 1000;
const SEAT_PATH = /^\/game\/[^/]+\/match\/([^/]+)\/([^/?]+)\/?(?:\?.*)?$/;

export interface Address {
  readonly host: string;
  /** 0 picks a free port. */
  readonly port: number;
}

export interface OpenRound {
  /** Players add `/cat` or `/rat`. */
  readonly url: string;
  readonly passwords: Passwords;
  /** Rejects with the floor's HardwareError, after both players have been told. */
  readonly result: Promise<RunResult<MazeResult>>;
}

/** The ITURO contest's websocket server. */
export interface MazeServer {
  openRound(options: RoundOptions): OpenRound;
  /** Interrupts any open round, and frees the port. */
  close(): Promise<void>;
}

export async function startMazeServer(address: Address): Promise<MazeServer> {
  const http = createServer((_request, response) => {
    response.writeHead(426, { 'Content-Type': 'text/plain', Upgrade: 'websocket' });
    response.end('This is a twinrig maze server. Connect with a websocket client.\n');
  });
  const server = new SocketServer(http);
  try {
    await once(http.listen(address.port, address.host), 'listening');
  } catch (error) {
    throw new InputError(`Cannot listen on ${address.host} port ${address.port}: ${listenProblem(error)}`);
  }
  return server;
}

class SocketServer implements MazeServer {
  private readonly rounds = new Map<string, Round>();
  // With no handleProtocols, ws answers with the first subprotocol, which is the role.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  constructor(private readonly http: Server) {
    http.on('upgrade', (request, stream, head) => this.upgrade(request, stream, head));
  }

  openRound(options: RoundOptions): OpenRound {
    const match = String(options.match);
    if (!this.http.listening) throw new Error('The server is closed.');
    if (this.rounds.has(match)) throw new Error(`Match ${match} already has an open round.`);
    const round = new Round(options);
    this.rounds.set(match, round);
    return {
      url: `ws://${this.authority()}/game/local/match/${match}`,
      passwords: round.passwords,
      result: round.result.finally(() => this.rounds.delete(match)),
    };
  }

  async close(): Promise<void> {
    const rounds = [...this.rounds.values()];
    for (const round of rounds) round.interrupt();
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.http.closeAllConnections();
    await Promise.allSettled(rounds.map((round) => round.result));
    const timer = setTimeout(() => {
      for (const socket of this.sockets.clients) socket.terminate();
    }, CLOSING_MS);
    await closed;
    clearTimeout(timer);
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [, match, role] = SEAT_PATH.exec(request.url ?? '') ?? [];
    const subprotocols = (request.headers['sec-websocket-protocol'] ?? '').trim().split(/\s*,\s*/);
    const admission = this.rounds.get(match)?.admit(role, subprotocols) ?? {
      status: 404,
      cause: 'No round is open here. The path is /game/EVENT/match/ID/ROLE.',
    };
    // The handshake finishes within this call, so nobody else can take the seat meanwhile.
    if (typeof admission === 'function') this.sockets.handleUpgrade(request, stream, head, admission);
    else refuse(stream, admission);
  }

  private authority(): string {
    const { address, port } = this.http.address() as AddressInfo;
    return isIPv6(address) ? `[${address}]:${port}` : `${address}:${port}`;
  }
}

function refuse(stream: Duplex, { status, cause }: Refusal): void {
  const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${Buffer.byteLength(cause)}`;
  stream.on('error', () => {});
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${cause}`, () =>
    stream.destroy(),
  );
}

function listenProblem(error: unknown): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return 'the port is in use. Stop the program that has it, or pick another with --port (0 finds a free one).';
    case 'EACCES':
      return 'permission denied. Pick a port from 1024 up with --port.';
    case 'ERR_SOCKET_BAD_PORT':
      return 'there is no such port. Give --port a whole number from 0 to 65535.';
    default:
      return `${messageOf(error)}. Give --host an address of this machine, such as 127.0.0.1.`;
  }
}
