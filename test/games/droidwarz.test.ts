import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../src/core/geometry.js';
import { hitChance } from '../../src/games/droidwarz/combat.js';
import { createDroidWarzGame } from '../../src/games/droidwarz/game.js';
import { droidWarzSettings } from '../../src/games/droidwarz/settings.js';

/** Every laser hits, so that only the order of events is left to chance. */
const SURE = { accuracy: 1, laserRange: 1e9, turretRange: 1e9, trackingSpeed: 1e9 };
const at = (x: number, y: number, rest = {}) => ({ position: { x, y }, docked: false, ...rest });
const fire = (shooter: string, target: string) => ({ command: 'fire', shooter, target });

/** A game with its carriers far apart, these craft changed, and one quiet step made so that sensors have looked. */
function staged(changes: Record<string, object>, settings = {}, seed = 1) {
  const game = createDroidWarzGame({ seed, settings: droidWarzSettings(settings) });
  const all = { PLAYER1: at(100, 100), PLAYER2: at(700, 700), ...changes };
  const start = game.start();
  let state = game.step({ ...start, craft: start.craft.map((craft) => ({ ...craft, ...all[craft.id] })) }, [
    [],
    [],
  ]);
  return {
    step(first = [], second = []) {
      state = game.step(state, [first, second]);
    },
    get: (id: string) => state.craft.find((craft) => craft.id === id),
    view: (seat = 0) => game.view(state, seat),
    state: () => state,
    result: () => game.result(state),
  };
}

describe('at the start', () => {
  it('each player has a carrier of 100 hit points and 16 docked drones of 5, at rest and out of sight in 800 km', () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 8 }), (seed, players) => {
      const game = createDroidWarzGame({ seed, settings: droidWarzSettings({ players }) });
      for (const [seat, team] of game.seats.entries()) {
        const { assets, sitrep } = game.view(game.start(), seat);
        const [carrier, ...drones] = Object.values(assets);
        expect(Object.keys(assets).slice(0, 2)).toEqual([`PLAYER${seat + 1}`, `${team}.1`]);
        expect(carrier).toMatchObject({ class: 'carrier', team, hitpoints: 100, velocity: { x: 0, y: 0 } });
        expect(drones).toMatchObject(Array(16).fill({ class: 'drone', hitpoints: 5, docked: true }));
        expect(
          Math.max(Math.abs(carrier.position.x - 400), Math.abs(carrier.position.y - 400)),
        ).toBeLessThanOrEqual(300);
        expect(sitrep).toEqual({});
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each(['laser', 'bomb', 'recon'])('a drone can be launched with a %s', (weapon) => {
    const war = staged({});
    war.step([{ command: 'launch', id: 'PLAYER1.1', weapon }]);
    expect(war.view().assets['PLAYER1.1']).toMatchObject({ weapon, docked: false });
  });
});

describe('motion', () => {
  it('goes on with no friction until thrust changes it', () => {
    const war = staged({ 'PLAYER1.1': at(200, 200, { velocity: { x: 2, y: 0 } }) });
    for (let step = 0; step < 99; step++) war.step();
    expect(war.get('PLAYER1.1')).toMatchObject({ position: { x: 400, y: 200 }, velocity: { x: 2, y: 0 } });
    war.step([{ command: 'maneuver', id: 'PLAYER1.1', thrust: -7, heading: Math.PI / 2 }]);
    war.step();
    expect(war.get('PLAYER1.1').velocity).toEqual({ x: expect.closeTo(2), y: expect.closeTo(-0.6) });
  });

  it('carries docked drones along, and stops at an edge', () => {
    const war = staged({ PLAYER1: at(3, 100, { velocity: { x: -2, y: 1 } }) });
    war.step();
    for (const id of ['PLAYER1', 'PLAYER1.16'])
      expect(war.get(id)).toMatchObject({ position: { x: 0, y: 102 }, velocity: { x: 0, y: 1 } });
  });
});

describe('sensors', () => {
  it.each([
    ['a carrier', 'PLAYER1', {}, 100],
    ['a drone', 'PLAYER1.1', { weapon: 'laser' }, 10],
    ['a recon pod', 'PLAYER1.1', { weapon: 'recon' }, 200],
  ])('of %s reach exactly their range', (_, id, fitted, range) => {
    const war = staged({
      [id]: at(400, 300, fitted),
      'PLAYER2.1': at(400 + range, 300),
      'PLAYER2.2': at(400, 300 + range + 0.001),
    });
    expect(Object.keys(war.view().sitrep)).toEqual(['PLAYER2.1']);
  });

  it('are shared, look after things have moved, and tell class, position and velocity but nothing docked', () => {
    const war = staged({
      'PLAYER1.1': at(688, 700, { velocity: { x: 3, y: 0 } }),
      'PLAYER2.1': at(150, 100),
    });
    expect(war.view().sitrep).toEqual({
      PLAYER2: { class: 'carrier', team: 'PLAYER2', position: { x: 700, y: 700 }, velocity: { x: 0, y: 0 } },
      'PLAYER2.1': expect.anything(),
    });
  });

  it('put nothing unseen in the sitrep, and leave nothing seen out', () => {
    const place = fc.record({ x: fc.nat(300), y: fc.nat(300), weapon: fc.constantFrom('laser', 'recon') });
    const property = fc.property(fc.array(place, { minLength: 8, maxLength: 8 }), (places) => {
      const war = staged(
        Object.fromEntries(
          places.map(({ x, y, weapon }, n) => [`PLAYER${(n % 2) + 1}.${n + 1}`, at(x, y, { weapon })]),
        ),
      );
      const eyes = Object.values(war.view().assets).filter(({ docked }) => !docked);
      const inSight = (other) =>
        eyes.some(
          (eye) =>
            distance(eye.position, other.position) <= { turrets: 100, laser: 10, recon: 200 }[eye.weapon],
        );
      const visible = war
        .state()
        .craft.filter((craft) => craft.team === 'PLAYER2' && !craft.docked && inSight(craft));
      expect(Object.keys(war.view().sitrep)).toEqual(visible.map(({ id }) => id));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('lasers', () => {
  const duel = (settings = SURE, seed = 1, rest = {}) =>
    staged(
      {
        'PLAYER1.1': at(400, 400, { weapon: 'laser', ...rest }),
        'PLAYER2.1': at(405, 400, { weapon: 'laser', heading: Math.PI, ...rest }),
      },
      settings,
      seed,
    );

  it('take one hit point, for one step, and one lock a drone', () => {
    const war = duel();
    war.step([fire('PLAYER1.1', 'PLAYER2.1'), fire('PLAYER1.1', 'PLAYER2.1')]);
    war.step();
    expect(war.get('PLAYER2.1').hitpoints).toBe(4);
    expect(war.state().badCommands).toMatchObject([
      { seat: 'PLAYER1', turn: 2, reason: expect.stringContaining('only 1 lock') },
    ]);
  });

  it('hit less often off the nose, far away and at speed, but turrets swivel', () => {
    const war = duel();
    const chance = (shooter = {}, target = {}) =>
      hitChance(
        { ...war.get('PLAYER1.1'), ...shooter },
        { ...war.get('PLAYER2.1'), ...target },
        droidWarzSettings(),
      );
    for (const worse of [
      chance({ heading: 0.5 }),
      chance({}, at(420, 400)),
      chance({}, { velocity: { x: 0, y: 3 } }),
    ])
      expect(worse).toBeLessThan(0.8 * chance());
    expect(chance({ heading: 2 })).toBe(0);
    expect(chance({ class: 'carrier', heading: 2 })).toBe(chance({ class: 'carrier' }));
  });

  it('hit as often as that chance says', () => {
    const war = duel({}, 1, { hitpoints: 5000 });
    for (let step = 0; step < 1000; step++) war.step([fire('PLAYER1.1', 'PLAYER2.1')]);
    expect((5000 - war.get('PLAYER2.1').hitpoints) / 1000).toBeCloseTo(0.9 / (1 + (5 / 12) ** 2), 1);
  });

  it('of a carrier are two, each with its own target', () => {
    const war = staged(
      { 'PLAYER2.1': at(150, 100), 'PLAYER2.2': at(50, 100), 'PLAYER2.3': at(100, 50) },
      SURE,
    );
    war.step([1, 2, 3].map((n) => fire('PLAYER1', `PLAYER2.${n}`)));
    expect([1, 2, 3].map((n) => war.get(`PLAYER2.${n}`).hitpoints)).toEqual([4, 4, 5]);
  });

  it('need a target in sight, and a refusal does not say whether it exists', () => {
    const war = staged({}, SURE);
    war.step([
      fire('PLAYER1', 'PLAYER2'),
      fire('PLAYER1', 'PLAYER9'),
      { command: 'maneuver', id: 'PLAYER2', thrust: 1 },
    ]);
    expect(war.get('PLAYER2')).toMatchObject({ hitpoints: 100, thrust: 0 });
    expect(war.state().badCommands.map(({ reason }) => reason.replace(/PLAYER\d/g, 'X'))).toEqual([
      'fire X: X is not in your sitrep',
      'fire X: X is not in your sitrep',
      'maneuver X: it is not one of your assets',
    ]);
  });

  it('fire in random order, and a shooter destroyed earlier in the phase does no damage', () => {
    const survivors = Array.from({ length: 40 }, (_, seed) => {
      const war = duel(SURE, seed, { hitpoints: 1 });
      war.step([fire('PLAYER1.1', 'PLAYER2.1')], [fire('PLAYER2.1', 'PLAYER1.1')]);
      return ['PLAYER1.1', 'PLAYER2.1'].filter((id) => war.get(id)).join();
    });
    expect(new Set(survivors)).toEqual(new Set(['PLAYER1.1', 'PLAYER2.1']));
  });

  it('are aimed by the orders of the same step, and fire before anything moves', () => {
    const war = staged(
      {
        'PLAYER1.1': at(400, 400, { weapon: 'laser', heading: 3 }),
        'PLAYER2.1': at(425, 400, { velocity: { x: -20, y: 0 } }),
      },
      SURE,
    );
    war.step([fire('PLAYER1.1', 'PLAYER2.1'), { command: 'maneuver', id: 'PLAYER1.1', heading: 0 }]);
    expect(war.get('PLAYER2.1')).toMatchObject({ hitpoints: 4, position: { x: 385 } });
  });
});

describe('a bomb', () => {
  const BOMBER = { 'PLAYER1.1': at(400, 400, { weapon: 'bomb', hitpoints: 500 }) };
  const release = (fuse?: number) => ({ command: 'bomb_release', id: 'PLAYER1.1', fuse });

  it("keeps its drone's velocity, and leaves the drone lighter", () => {
    const war = staged({ 'PLAYER1.1': at(400, 400, { weapon: 'bomb', thrust: 1 }) });
    war.step([release()]);
    expect(war.view().assets['PLAYER1.bomb1']).toMatchObject({
      class: 'bomb',
      velocity: { x: expect.closeTo(0.2) },
    });
    expect(war.get('PLAYER1.1')).toMatchObject({ weapon: 'none', velocity: { x: expect.closeTo(0.5) } });
  });

  it.each([
    [0, 50],
    [1, 50],
    [2, 12.5],
    [5, 2],
    [10, 0.5],
  ])('at %d km does %d damage, to friend and foe', (range, damage) => {
    const war = staged({ ...BOMBER, PLAYER1: at(400, 400 + range), PLAYER2: at(400 + range, 400) });
    war.step([release(0)]);
    expect(['PLAYER1', 'PLAYER2', 'PLAYER2.1'].map((id) => war.get(id).hitpoints)).toEqual([
      100 - damage,
      100 - damage,
      5,
    ]);
  });

  it('goes off by its fuse or on command, and not otherwise', () => {
    const [fused, waiting] = [staged(BOMBER), staged(BOMBER)];
    const blasts = [[release(2)], [], [], []].map(
      (orders) => fused.step(orders) ?? fused.state().blasts.length,
    );
    expect(blasts).toEqual([0, 0, 1, 0]);
    waiting.step([release()]);
    for (let step = 0; step < 50; step++) waiting.step();
    expect(waiting.get('PLAYER1.1').hitpoints).toBe(500);
    waiting.step([{ command: 'bomb_detonate', id: 'PLAYER1.bomb1' }]);
    expect(waiting.get('PLAYER1.1').hitpoints).toBe(450);
  });

  it.each([
    ['it is destroyed', true, 'PLAYER1.bomb1', {}, 0],
    ['its drone is destroyed after release', true, 'PLAYER1.1', {}, 0],
    ['its drone is destroyed with it aboard', false, 'PLAYER1.1', {}, 0],
    ['its drone is destroyed, unless orphans are live', true, 'PLAYER1.1', { orphanedBombs: 'live' }, 1],
  ])('never explodes if %s', (_, released, target, settings, expected) => {
    const war = staged(
      { 'PLAYER1.1': at(695, 700, { weapon: 'bomb', hitpoints: 1 }) },
      { ...SURE, ...settings },
    );
    war.step(released ? [release(3)] : []);
    war.step([], [fire('PLAYER2', target)]);
    expect(war.get(target)).toBeUndefined();
    for (let step = 0; step < 5; step++) war.step();
    expect(war.get('PLAYER2').hitpoints).toBe(100 - 2 * expected);
  });

  it('is destroyed, and not set off, by another', () => {
    const war = staged({ ...BOMBER, 'PLAYER1.2': at(401, 400, { weapon: 'bomb', hitpoints: 500 }) });
    war.step([release(0), { command: 'bomb_release', id: 'PLAYER1.2', fuse: 0 }]);
    expect(war.state().blasts).toHaveLength(1);
  });
});

it('docking within 2 km repairs a drone, which can then be refitted', () => {
  const war = staged({
    'PLAYER1.1': at(102, 100, { hitpoints: 1, weapon: 'laser' }),
    'PLAYER1.2': at(102.01, 100),
  });
  war.step([1, 2].map((n) => ({ command: 'dock', id: `PLAYER1.${n}` })));
  expect([war.get('PLAYER1.1'), war.get('PLAYER1.2')]).toMatchObject([
    { docked: true, hitpoints: 5 },
    { docked: false },
  ]);
  war.step([{ command: 'launch', id: 'PLAYER1.1', weapon: 'bomb' }]);
  expect(war.get('PLAYER1.1').weapon).toBe('bomb');
});

it('a drone cannot dock and launch in one step, and a player has only so many bombs out', () => {
  const war = staged({}, { mostBombs: 2 });
  const sortie = [
    { command: 'launch', id: 'PLAYER1.1', weapon: 'bomb' },
    { command: 'bomb_release', id: 'PLAYER1.1' },
    { command: 'dock', id: 'PLAYER1.1' },
  ];
  const bombs = [[...sortie, sortie[0]], sortie, sortie].map((orders) => {
    war.step(orders);
    return war.state().craft.filter((craft) => craft.class === 'bomb').length;
  });
  expect(bombs).toEqual([1, 2, 2]);
  expect(war.state().badCommands.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('can launch in the next'),
    expect.stringContaining('2 bombs out'),
  ]);
});

it('the last carrier wins, and at the limit hit points decide', () => {
  const war = staged({ PLAYER2: at(150, 100, { hitpoints: 1 }) }, SURE);
  expect(war.result()).toBeUndefined();
  war.step([fire('PLAYER1', 'PLAYER2')]);
  expect(war.result()).toMatchObject({ winner: 'PLAYER1', ending: 'destruction' });
  expect(war.get('PLAYER2.1')).toBeUndefined();
  expect(staged({ PLAYER1: at(100, 100, { hitpoints: 99 }) }, { turns: 1 }).result()).toMatchObject({
    winner: 'PLAYER2',
    ending: 'time',
  });
  expect(staged({}, { turns: 1 }).result()).toMatchObject({ winner: null });
});
