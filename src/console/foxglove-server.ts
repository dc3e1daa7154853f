import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { FoxgloveServer, IWebSocket } from '@foxglove/ws-protocol';
import { type WebSocket, WebSocketServer } from 'ws';
import { authorityOf, listen } from '../core/listen.js';
import { closeServer } from '../core/page-server.js';
import type { Entry, Run } from '../record/format.js';
import { type Message, RunTopics, type Topic } from '../record/topics.js';

const protocol: typeof import('@foxglove/ws-protocol') = createRequire(import.meta.url)(
  '@foxglove/ws-protocol',
);
const { SUPPORTED_SUBPROTOCOL } = protocol.FoxgloveServer;

const MAX_CLIENTS = 16;
/** A client that is this far behind misses messages, so a slow one costs nothing. */
const MAX_UNSENT_BYTES = 1_000_000;
const MAX_REQUEST_BYTES = 65_536;
const MAX_REQUESTS_A_SECOND = 500;
/** Any web page can connect to a loopback port, so only Foxglove, desktop apps and local pages are let in. */
const ALLOWED_ORIGINS =
  /^(https:\/\/([\w-]+\.)*foxglove\.dev|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?|(file|package):.*)$/;

/** Serves a run's topics over Foxglove's websocket protocol, on loopback. Clients can only subscribe. */
export class FoxgloveFeed {
  private readonly http = createServer((_, response) =>
    response.writeHead(426).end('Open this address in Foxglove.\n'),
  );
  private readonly clients = new Set<Client>();
  private readonly sockets = new WebSocketServer({
    server: this.http,
    maxPayload: MAX_REQUEST_BYTES,
    handleProtocols: (offered) => offered.has(SUPPORTED_SUBPROTOCOL) && SUPPORTED_SUBPROTOCOL,
    verifyClient: ({ origin }: { origin?: string }) =>
      this.clients.size < MAX_CLIENTS && (origin === undefined || ALLOWED_ORIGINS.test(origin)),
  })
    .on('connection', (socket) => this.accept(socket))
    .on('error', () => undefined);
  private topics: RunTopics | undefined;
  private readonly advertised = new Map<string, Topic>();
  private readonly latched = new Map<string, Message>();

  static async open(port: number): Promise<FoxgloveFeed> {
    const feed = new FoxgloveFeed();
    await listen(feed.http, { host: '127.0.0.1', port }, { host: '--foxglove', port: '--foxglove-port' });
    return feed;
  }

  get url(): string {
    return `ws://${authorityOf(this.http)}`;
  }

  get isWatched(): boolean {
    return this.clients.size > 0;
  }

  /** Advertises a new run's topics. Its time starts again from zero. */
  begin(run: Run): void {
    this.topics = new RunTopics(run);
    this.latched.clear();
    for (const topic of this.topics.expected) this.advertise(topic);
    for (const message of this.topics.staticMessages) this.send(message);
  }

  write(entry: Entry): void {
    for (const message of this.topics?.messagesOf(entry) ?? []) this.send(message);
  }

  close(): Promise<void> {
    return closeServer(this.http, this.sockets);
  }

  private accept(socket: WebSocket): void {
    const client = new Client(socket, this.latched);
    this.clients.add(client);
    socket.on('close', () => this.clients.delete(client)).on('error', () => undefined);
    for (const topic of this.advertised.values()) client.advertise(topic);
  }

  private advertise(topic: Topic): void {
    if (this.advertised.has(topic.name)) return;
    this.advertised.set(topic.name, topic);
    for (const client of this.clients) client.advertise(topic);
  }

  private send(message: Message): void {
    this.advertise(message.topic);
    if (message.topic.latched) this.latched.set(message.topic.name, message);
    const listeners = [...this.clients].filter((client) => client.wants(message.topic));
    if (listeners.length === 0) return;
    const payload = payloadOf(message);
    for (const client of listeners) client.send(message, payload);
  }
}

/** The library's server treats all its clients alike, so each has one to itself. */
class Client {
  private readonly server: FoxgloveServer = new protocol.FoxgloveServer({
    name: 'twinrig',
    capabilities: ['time'],
  });
  private readonly channels = new Map<string, number>();
  private readonly subscribed = new Set<number>();
  private time = -1n;

  constructor(
    private readonly socket: WebSocket,
    latched: ReadonlyMap<string, Message>,
  ) {
    let [second, requests] = [0, 0];
    socket.on('message', () => {
      const now = Math.floor(performance.now() / 1000);
      [second, requests] = [now, now === second ? requests + 1 : 1];
      // Replies are never dropped, so a client that keeps sending requests without reading is disconnected.
      if (requests > MAX_REQUESTS_A_SECOND || socket.bufferedAmount > 16 * MAX_UNSENT_BYTES)
        socket.terminate();
    });
    this.server.on('subscribe', (channel) => {
      this.subscribed.add(channel);
      for (const message of latched.values())
        if (this.channels.get(message.topic.name) === channel && this.wants(message.topic))
          this.server.sendMessage(channel, this.time < 0n ? 0n : this.time, payloadOf(message));
    });
    this.server.on('unsubscribe', (channel) => this.subscribed.delete(channel));
    this.server.handleConnection(socket as unknown as IWebSocket, 'client');
  }

  advertise({ name, schemaName, schema }: Topic): void {
    const channel = {
      topic: name,
      encoding: 'json',
      schemaName,
      schema: schema(),
      schemaEncoding: 'jsonschema',
    };
    this.channels.set(name, this.server.addChannel(channel));
  }

  wants({ name }: Topic): boolean {
    return (
      this.subscribed.has(this.channels.get(name) ?? -1) && this.socket.bufferedAmount < MAX_UNSENT_BYTES
    );
  }

  send({ topic, time }: Message, payload: Buffer): void {
    const now = BigInt(Math.round(time * 1e9));
    if (now !== this.time) this.server.broadcastTime(now);
    this.time = now;
    this.server.sendMessage(this.channels.get(topic.name) ?? -1, now, payload);
  }
}

function payloadOf({ body }: Message): Buffer {
  return Buffer.from(JSON.stringify(body()));
}
