import { afterEach, expect, it, vi } from 'vitest';
import { HardwareError, playMaze, serveMaze } from '../../src/index.js';
import { Twin } from '../../src/twin/twin.js';
import { motors, openFloor } from '../support/maze-drills.js';

afterEach(() => vi.restoreAllMocks());

/** Both robots drive until the cat's bot does `mishap`. Gives the game, and the twins' state at power-off. */
function driveUntil(mishap, options = {}) {
  const atEnd = [];
  const { powerOff } = Twin.prototype;
  vi.spyOn(Twin.prototype, 'powerOff').mockImplementation(function () {
    atEnd.push(this.truth(0), this.truth(1));
    powerOff.call(this);
  });
  let turn = 0;
  const game = playMaze({
    rig: 'twin',
    arena: openFloor(),
    settings: { turns: 40, moveTimeout: 1 },
    bots: {
      cat: { act: () => (++turn === 20 && mishap()) || motors(10, 10) },
      rat: { act: () => motors(10, 10) },
    },
    ...options,
  });
  return { game, atEnd };
}

const AT_REST = { duty: { left: 0, right: 0 }, moving: false, contacts: 0 };

it.each([
  ['the game ends', () => undefined, 'time'],
  ['a bot throws', () => JSON.parse('{'), 'forfeit'],
  ['a bot hangs', () => new Promise(() => undefined), 'forfeit'],
  ['a bot asks for NaN', () => motors(Number.NaN, 10), 'forfeit'],
])('stops every robot when %s', async (_, mishap, ending) => {
  const { game, atEnd } = driveUntil(mishap);
  expect(await game).toMatchObject({ ending });
  expect(atEnd).toMatchObject([AT_REST, AT_REST]);
});

it('stops every robot when the run is aborted', async () => {
  const interrupt = new AbortController();
  const { game, atEnd } = driveUntil(() => interrupt.abort(), { signal: interrupt.signal });
  expect(await game).toMatchObject({ ending: 'interrupted', turns: 19 });
  expect(atEnd).toMatchObject([AT_REST, AT_REST]);
});

it('stops every robot on an emergency stop, and ends with a hardware fault', async () => {
  const button = new AbortController();
  const { game, atEnd } = driveUntil(() => button.abort(), { emergencyStop: button.signal });
  await expect(game).rejects.toThrow(HardwareError);
  await expect(game).rejects.toThrow(/emergency stop/i);
  expect(atEnd).toMatchObject([AT_REST, AT_REST]);
});

it('an emergency stop ends a served round that is still waiting for its players', async () => {
  const button = new AbortController();
  const serving = serveMaze({
    rig: 'twin',
    port: 0,
    emergencyStop: button.signal,
    onOpen: () => button.abort(),
  });
  await expect(serving).rejects.toThrow(/emergency stop/);
});

it.each([
  ['together', 1, 'Robot "cat" is back'],
  ['one long after the other', 4, 'Robots "cat" and "rat" are back'],
])(
  'names as back the robots that it named as stopped, when both are plugged in again %s',
  async (_, seconds, back) => {
    const warnings = [];
    await playMaze({
      rig: 'twin',
      bots: ['still', 'still'],
      settings: { turns: 30 },
      faults: ['unplug,robot=cat,at=0.5s,for=1s', `unplug,robot=rat,at=0.5s,for=${seconds}s`],
      onWarning: (message) => warnings.push(message),
    });
    const robotsIn = (messages) => new Set(messages.join().match(/"[cr]at"/g));
    expect(warnings.at(-1)).toBe(`${back}, and the game goes on.`);
    expect(robotsIn(warnings.slice(0, -1))).toEqual(robotsIn(warnings.slice(-1)));
  },
);
