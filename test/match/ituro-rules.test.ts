// The contest's rules by their numbers, as a client meets them. Rules 6, 8 and 12 to 15 are a match's: see competition.test.ts
// and event.test.ts.
import { on, once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { serveMaze } from '../../src/index.js';

async function seated(settings = {}) {
  const stop = new AbortController();
  let serving: Promise<void>;
  const { url, passwords } = await new Promise((onOpen) => {
    serving = serveMaze({ port: 0, rounds: 1, settings, signal: stop.signal, onOpen });
  });
  onTestFinished(() => {
    stop.abort();
    return serving;
  });
  const [cat, rat] = ['cat', 'rat'].map((role) => {
    const socket = new WebSocket(`${url}/${role}`, [role, passwords[role]]);
    const messages = on(socket, 'message');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    const move = (left_motor, right_motor = left_motor) => {
      socket.send(JSON.stringify({ title: 'move', left_motor, right_motor }));
      return next();
    };
    return { socket, next, move };
  });
  return { url, cat, rat, greetings: [await cat.next(), await rat.next()] };
}

it('1, 3, 5, 21, 22: both connect with their role and password, and are told that the game has started', async () => {
  const { url, cat, greetings } = await seated();
  expect([cat.socket.protocol, ...greetings]).toEqual([
    'cat',
    { title: 'game_started' },
    { title: 'game_started' },
  ]);
  expect(String(await once(new WebSocket(`${url}/cat`, ['cat', 'wrong']), 'error'))).toContain('403');
});

it('2, 4, 20, 31, 32: whoever sends first moves first, and of the moves out of turn the last is made after the other', async () => {
  const { cat, rat } = await seated();
  expect(await rat.move(0)).toMatchObject({ title: 'move_response' });
  for (const speed of [50, 20])
    expect(await rat.move(speed)).toEqual({ title: 'wait_for_move', content: 'Wait for opponent' });
  await cat.move(0);
  expect((await rat.next()).odometry).toMatchObject({ left: 2, right: 2 });
});

it('16, 19, 23 to 28: (10, 10) is one unit forward in a world of 300, and is answered with a position and 360 rays', async () => {
  const { position, distances } = await (await seated()).cat.move(10);
  expect(Math.hypot(position.x + 135, position.z + 135)).toBeCloseTo(1);
  expect(distances).toEqual(
    Array.from({ length: 360 }, (_, angle) => ({
      angle,
      distance: expect.any(Number),
      pickedMesh: 'ground',
    })),
  );
});

it('17, 18: the walls hold a sphere of radius 5', async () => {
  const { cat, rat } = await seated();
  for (let turn = 0; turn < 2; turn++) await cat.move(-100).then(() => rat.move(0));
  expect((await cat.move(-100)).distances[180].distance).toBeCloseTo(5, 2);
});

it('29, 30: a motor value that is no number is refused', async () => {
  expect(await (await seated()).cat.move('10')).toEqual({
    title: 'wrong_velocity_type',
    content: 'Velocity values must be float or integers',
  });
});

it('9, 10, 11: the limits are five minutes, 2.5 units and seven seconds', () => {
  expect(mazeSettings()).toMatchObject({ roundSeconds: 300, catchGap: 2.5, moveTimeout: 7 });
});

it.each([
  ['9, 33: time is up', { roundSeconds: 1 }, 'Time is up. Rat won!'],
  ['10: the cat is near enough', { catchGap: 400, catchThroughWalls: true }, 'The rat is caught. Cat won!'],
  ['11: one falls silent', { moveTimeout: 1 }, 'Rat stopped playing. Cat won!'],
])('%s, and the winner is declared', async (_, settings, content) => {
  const { cat, rat } = await seated(settings);
  for (const _move of [1, 2]) cat.socket.send('{"title":"move","left_velocity":0,"right_velocity":0}');
  expect(await rat.next()).toEqual({ title: 'game_ended', content });
});
