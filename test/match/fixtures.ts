import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import { hostBot } from '../../src/bots/host.js';
import { mazeKit } from '../../src/bots/ituro/kit.js';
import { advance } from '../../src/core/kinematics.js';
import { createMazeGame } from '../../src/games/maze/game.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { runGame } from '../../src/match/run.js';
import { WAIT_LIMIT_MS } from '../support/until.js';

export const FORWARD = { left_motor: 10, right_motor: 10 };
export const PATIENCE = { timeout: WAIT_LIMIT_MS, interval: 5 };

export function mazeGame(settings = {}, seed = 1) {
  return createMazeGame({ seed, settings: mazeSettings(settings), warn: () => {} });
}

export async function hostMazeBot(source, { seat, ...options }) {
  return hostBot(source, mazeKit(seat), options);
}

export async function play(sources, { turns = 5, timeLimit = 20, log = undefined, ...options } = {}) {
  const bots = await Promise.all(
    sources.map((source, seat) => hostMazeBot(source, { seat, timeLimit, log })),
  );
  return runGame({ game: mazeGame({ turns }), bots, ...options });
}

/** Robots that go half as far as they are told, when `wait` lets them. */
export function halfSpeedFloor(starts, wait = (_seat) => Promise.resolve()) {
  const poses = [...starts];
  const calls = [];
  return {
    calls,
    async move(seat, { forward, turn }) {
      calls.push(`move ${seat}`);
      await wait(seat);
      poses[seat] = advance(poses[seat], { forward: forward / 2, turn: turn / 2 });
      calls.push(`moved ${seat}`);
    },
    poses: () => poses,
    sense: () => undefined,
    stop: () => calls.push('stop'),
  };
}

export async function connect(url, subprotocols) {
  const socket = new WebSocket(url, subprotocols);
  const inbox = [];
  socket.on('message', (data, binary) => inbox.push(binary ? 'a binary frame' : JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return {
    socket,
    closed,
    send: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    async next() {
      await vi.waitFor(() => expect(inbox).not.toHaveLength(0), PATIENCE);
      return inbox.shift();
    },
  };
}
