import type { WebSocket } from 'ws';

const WINDOW_MS = 100;
/** The budget for each window. A message costs 1, and 1 more for each 256 bytes. */
const ALLOWANCE = 200;
/** A client that spends this much is disconnected. One that waits for its replies is paused long before. */
const FLOOD = 3000;

/**
 * A rate limiter. It pauses a client that sends much besides its moves, so that it cannot starve the others of CPU
 * time.
 */
export class Throttle {
  private spent = 0;
  private windowEnd = 0;

  constructor(private readonly socket: WebSocket) {}

  /** A move that is made at once costs only its bytes, since the opponent sets its pace. */
  charge(bytes: number, wasDue = false): void {
    const cost = Math.floor(bytes / 256) + (wasDue ? 0 : 1);
    if (cost === 0) return;
    const { socket } = this;
    const now = performance.now();
    if (now >= this.windowEnd && !socket.isPaused) [this.spent, this.windowEnd] = [0, now + WINDOW_MS];
    this.spent += cost;
    if (this.spent > FLOOD) socket.terminate();
    else if (this.spent > ALLOWANCE && !socket.isPaused) {
      socket.pause();
      setTimeout(() => socket.resume(), WINDOW_MS).unref();
    }
  }
}
