import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { distance, type Pose } from '../../src/core/geometry.js';
import type { MazeGame } from '../../src/games/maze/game.js';
import { wallBoxes } from '../../src/games/maze/world.js';
import { dividedGrid, gameOf, motors, openGrid, placed, pose } from './fixtures.js';

const near = (x: number, y: number, heading: number) => ({
  x: expect.closeTo(x, 8),
  y: expect.closeTo(y, 8),
  heading: expect.closeTo(heading, 8),
});

function drive(game: MazeGame, from: Pose, left: number, right: number) {
  return game.bodies(game.step(placed(game, from), [motors(left, right)]))[0];
}

describe('a move', () => {
  const open = gameOf({}, openGrid());

  it('goes 1 unit for (10, 10) and turns 0.2 rad left for (-10, 10)', () => {
    expect(drive(open, pose(0, 0), 10, 10)).toMatchObject(near(1, 0, 0));
    expect(drive(open, pose(0, 0, Math.PI / 2), 10, 10)).toMatchObject(near(0, 1, Math.PI / 2));
    expect(drive(open, pose(0, 0), -10, 10)).toMatchObject(near(0, 0, 0.2));
    expect(drive(gameOf({ track: 20 }, openGrid()), pose(0, 0), -10, 10).heading).toBeCloseTo(0.1, 12);
  });

  it.each([0, -143])('follows the exact arc, from y = %i', (y) => {
    const end = near(5 * Math.sin(1), y + 5 - 5 * Math.cos(1), 1);
    expect(drive(open, pose(0, y), 0, 100)).toMatchObject(end);
  });

  it('is scaled down past ±100, keeping its curve, with one warning', () => {
    const game = gameOf({}, openGrid());
    const limit = game.motion(game.start(), 0, motors(50, -100));
    expect(game.warnings).toEqual([]);
    expect(game.motion(game.start(), 0, motors(500, -1000))).toEqual(limit);
    expect(drive(game, pose(0, 0), 1e308, 1e308)).toMatchObject(near(10, 0, 0));
    expect(game.warnings).toEqual([expect.stringContaining('±100')]);
  });

  it('is refused if it is not a number', () => {
    expect(() => open.motion(open.start(), 0, motors(Number.NaN, 0))).toThrow(InputError);
  });

  it('slides along a wall', () => {
    expect(drive(open, pose(0, 143, 0.5), 100, 100)).toMatchObject(near(10 * Math.cos(0.5), 144, 0.5));
    expect(drive(open, pose(-143, 141, 2.2), 100, 100)).toMatchObject(near(-144, 144, 2.2));
  });

  it('with walls=stop, stops at a wall, but can turn, back off and drive along it', () => {
    const game = gameOf({ walls: 'stop' }, openGrid());
    expect(drive(game, pose(0, 143, 0.5), 100, 100)).toMatchObject(near(1 / Math.tan(0.5), 144, 0.5));
    expect(drive(game, pose(144, 0), 10, 30)).toMatchObject(near(144, 0, 0.2));
    expect(drive(game, pose(144, 0), -10, -10)).toMatchObject(near(143, 0, 0));
    expect(drive(game, pose(144, 0, Math.PI / 2), 10, 10)).toMatchObject(near(144, 1, Math.PI / 2));
  });

  it.each(['slide', 'stop'])('does not cross a thin wall at any speed (%s)', (walls) => {
    const game = gameOf({ walls, maxMotor: 10_000, wallThickness: 0.1 }, dividedGrid());
    fc.assert(
      fc.property(fc.integer({ min: 500, max: 10_000 }), fc.integer({ min: -100, max: 0 }), (motor, y) => {
        expect(drive(game, pose(-40, y), motor, motor)).toMatchObject(near(-5.05, y, 0));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it.each(['slide', 'stop'])(
    'never puts a body in a wall, past one or in the other body (%s)',
    (walls) => {
      const motor = fc.oneof(fc.integer({ min: -100, max: 100 }), fc.integer({ min: -2000, max: 2000 }));
      const move = fc
        .tuple(motor, fc.integer({ min: -60, max: 60 }))
        .map(([m, skew]) => motors(m - skew, m + skew));
      const turns = fc.array(fc.tuple(move, move), { minLength: 30 });
      fc.assert(
        fc.property(fc.nat(), turns, (seed, moves) => {
          // Both players share a pen of 2 x 3 cells in a maze, and must still be in it at the end.
          const { below, left } = structuredClone(gameOf({}, undefined, seed).grid) as ReturnType<
            typeof openGrid
          >;
          below[3][0] = below[3][1] = left[0][2] = left[1][2] = left[2][2] = true;
          const game = gameOf(
            { walls, maxMotor: 10_000, catchGap: 0 },
            { columns: 10, rows: 10, below, left },
          );
          const boxes = wallBoxes(game.grid, game.settings);
          let state = placed(game, pose(-135, -135), pose(-105, -75));
          for (const pair of moves) {
            state = game.step(state, pair);
            const bodies = game.bodies(state);
            expect(distance(bodies[0], bodies[1])).toBeGreaterThan(10 - 1e-9);
            for (const { x, y } of bodies) {
              const gaps = boxes.map((box) =>
                Math.hypot(Math.max(box.minX - x, 0, x - box.maxX), Math.max(box.minY - y, 0, y - box.maxY)),
              );
              expect(Math.min(...gaps)).toBeGreaterThan(5 - 1e-9);
              expect(x > -150 && x < -90 && y > -150 && y < -60).toBe(true);
            }
          }
        }),
        { seed: 1, numRuns: 30 },
      );
    },
    60_000,
  );
});

describe('the end of a round', () => {
  const open = gameOf({ maxMotor: 1000 }, openGrid());
  const caught = { winner: 'cat', ending: 'catch', gap: expect.closeTo(2.5, 9) };

  it('is a catch when the centres are 12.5 apart, and no farther', () => {
    expect(open.result(placed(open, pose(0, 0), pose(12.5, 0)))).toEqual(caught);
    expect(open.result(placed(open, pose(0, 0), pose(12.501, 0)))).toBeUndefined();
  });

  it('is no catch through a wall, unless the settings say so', () => {
    const across = (game: MazeGame) => game.result(placed(game, pose(-6.25, 0), pose(6.25, 0)));
    expect(across(gameOf({}, dividedGrid()))).toBeUndefined();
    expect(across(gameOf({ catchThroughWalls: true }, dividedGrid()))).toEqual(caught);
  });

  it('comes in the middle of a move that would jump over or brush past the other body', () => {
    for (const y of [0, 12]) {
      const state = placed(open, pose(0, 0), pose(40, y, Math.PI));
      expect(open.result(open.step(state, [motors(900, 900)]))).toEqual(caught);
      expect(open.result(open.step(state, [undefined, motors(900, 900)]))).toEqual(caught);
    }
  });

  it('moves the cat first, and nobody after a catch', () => {
    const state = open.step(placed(open, pose(0, 0), pose(13, 0)), [motors(10, 10), motors(100, 100)]);
    expect(open.result(state)).toEqual(caught);
    expect(open.bodies(state)[1].x).toBe(13);
    expect(open.step(state, [motors(-100, -100)])).toEqual(state);
  });

  it("is the rat's once both have made their moves", () => {
    const game = gameOf({ turns: 2 }, openGrid());
    const wait = motors(0, 0);
    let state = placed(game, pose(0, 0), pose(50, 0));
    for (const moves of [
      [wait, wait],
      [undefined, wait],
    ])
      state = game.step(state, moves);
    expect(game.result(state)).toBeUndefined();
    expect(game.result(game.step(state, [wait]))).toEqual({ winner: 'rat', ending: 'time', gap: 40 });
  });

  it('puts a measured body where it was measured, and moves the other by the rules', () => {
    const state = open.step(open.start(), [motors(10, 10), motors(10, 10)], [pose(3, 4, 1)]);
    expect(open.bodies(state)).toMatchObject([pose(3, 4, 1), { x: 134, y: 135 }]);
  });
});
