import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { type Address, authorityOf, listen } from '../../core/listen.js';
import type { MazeResult } from '../../games/maze/game.js';
import type { RunResult } from '../result.js';
import type { Passwords } from './passwords.js';
import { type Refusal, ServedRound, type ServedRoundOptions } from './served-round.js';

const MAX_FRAME_BYTES = 64 * 1024;
/** How long clients get to finish the closing handshake when the server closes. */
const CLOSING_MS = 1000;
/** A connection that never finishes its request is dropped. */
const HANDSHAKE_LIMITS = { headersTimeout: 5000, requestTimeout: 5000, connectionsCheckingInterval: 1000 };
const SEAT_PATH = /^\/game\/[^/]+\/match\/([^/]+)\/([^/?]+)\/?(?:\?.*)?$/;

const NO_ROUND = { status: 404, cause: 'No round is open here. The path is /game/EVENT/match/ID/ROLE.' };

export interface OpenRound {
  /** Players add `/cat` or `/rat`. */
  readonly url: string;
  readonly passwords: Passwords;
  /** Rejects with the robots' HardwareError, after both players have been told. */
  readonly result: Promise<RunResult<MazeResult>>;
}

/** The ITURO contest's websocket server. */
export class MazeServer {
  private readonly http = createServer(HANDSHAKE_LIMITS, (_request, response) => {
    response.writeHead(426, { 'Content-Type': 'text/plain', Upgrade: 'websocket' });
    response.end('This is a twinrig maze server. Connect with a websocket client.\n');
  }).on('upgrade', (request, stream, head) => this.upgrade(request, stream, head));
  private readonly rounds = new Map<string, ServedRound>();
  // With no handleProtocols, ws answers with the first subprotocol, which is the role.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  static async start({ host = '127.0.0.1', port = 8080 }: Partial<Address>): Promise<MazeServer> {
    const server = new MazeServer();
    await listen(server.http, { host, port });
    return server;
  }

  openRound(options: ServedRoundOptions): OpenRound {
    const match = String(options.match);
    if (!this.http.listening) throw new Error('The server is closed.');
    if (this.rounds.has(match)) throw new Error(`Match ${match} already has an open round.`);
    const round = new ServedRound(options);
    this.rounds.set(match, round);
    return {
      url: `ws://${authorityOf(this.http)}/game/local/match/${match}`,
      passwords: round.passwords,
      result: round.result.finally(() => this.rounds.delete(match)),
    };
  }

  /** Interrupts any open round, and frees the port. */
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
    const admission =
      this.rounds.get(match)?.admit(role, subprotocols, request.socket.remoteAddress ?? '') ?? NO_ROUND;
    // The handshake finishes within this call, so nobody else can take the seat meanwhile.
    if (typeof admission === 'function') this.sockets.handleUpgrade(request, stream, head, admission);
    else refuse(stream, admission);
  }
}

function refuse(stream: Duplex, { status, cause }: Refusal): void {
  const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${Buffer.byteLength(cause)}`;
  stream.on('error', () => {});
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${cause}`, () =>
    stream.destroy(),
  );
}
