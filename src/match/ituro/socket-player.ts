import { WebSocket } from 'ws';
import { GAME_STARTED, opponentOf, readMessage, WAIT_FOR_MOVE } from '../../bots/ituro/messages.js';
import { moveResponse } from '../../bots/ituro/move-response.js';
import type { Player } from './player.js';
import type { Referee } from './referee.js';
import { Throttle } from './throttle.js';

const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
const PONG_TIMEOUT_MS = 1000;
const NORMAL_CLOSURE = 1000;
const AS_TEXT = { binary: false };

/** A seat for a websocket client, which keeps its place if the connection drops. */
export class SocketPlayer implements Player {
  private socket: WebSocket | undefined;
  private started = false;
  private probe: NodeJS.Timeout | undefined;

  constructor(
    private readonly seat: number,
    private readonly referee: Referee,
  ) {}

  get present(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect(socket: WebSocket): void {
    this.socket?.terminate();
    this.socket = socket;
    const throttle = new Throttle(socket);
    socket.on('message', (data: Buffer) => {
      if (this.socket === socket && this.present) throttle.charge(data.length, this.receive(data.toString()));
    });
    for (const event of ['ping', 'pong']) {
      socket.on(event, () => {
        throttle.charge(0);
        dropIfNotReading(socket);
      });
    }
    // ws closes the connection itself after a broken or oversized frame.
    socket.on('error', () => {});
    // A client written from the rules sends nothing until it hears this.
    if (this.started) this.send(GAME_STARTED);
  }

  /**
   * Pings the client, and drops it if it does not answer. A half-open connection would otherwise keep its player from
   * reconnecting.
   */
  dropIfDead(): void {
    const { socket } = this;
    if (!socket || this.probe) return;
    const settle = (): void => {
      clearTimeout(this.probe);
      this.probe = undefined;
      socket.off('pong', settle).off('message', settle).off('close', settle);
    };
    this.probe = setTimeout(() => socket.terminate(), PONG_TIMEOUT_MS).unref();
    socket.on('pong', settle).on('message', settle).on('close', settle).ping();
  }

  start(): void {
    this.started = true;
    this.send(GAME_STARTED);
  }

  respond(): void {
    this.send(moveResponse(this.referee.transientView(this.seat), opponentOf(this.seat)));
  }

  async leave(gameEnded: string): Promise<void> {
    this.send(gameEnded);
    this.socket?.close(NORMAL_CLOSURE);
  }

  /** Handles a message, and returns whether it was a move that was played at once. */
  private receive(text: string): boolean {
    const reading = readMessage(text);
    if ('reply' in reading) this.referee.hear(this.seat);
    else if (this.referee.submit(this.seat, reading.move) === 'accepted') return true;
    this.send('reply' in reading ? reading.reply : WAIT_FOR_MOVE);
    return false;
  }

  private send(message: string | Buffer): void {
    if (this.socket === undefined || !this.present) return;
    this.socket.send(message, AS_TEXT);
    dropIfNotReading(this.socket);
  }
}

function dropIfNotReading(socket: WebSocket): void {
  if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
}
