import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { exits, reachableFrom, seededGrid } from '../../src/games/maze/grid.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { dividedGrid, gameOf, openGrid } from './fixtures.js';

describe('the world', () => {
  it('is 300 units square, with walls 2 thick centred on its edges', () => {
    const { walls } = gameOf({}, openGrid());
    expect(walls.bounds).toEqual({ minX: -151, minY: -151, maxX: 151, maxY: 151 });
    expect(walls.cast(0, 0, 1, 0)).toBe(149);
    expect(walls.faces).toHaveLength(8);
    expect(gameOf({ size: 400, wallThickness: 6 }, openGrid()).walls.cast(0, 0, 0, -1)).toBe(197);
  });

  it('has the same maze for the same seed, and another for another', () => {
    expect(gameOf({}, undefined, 7).grid).toEqual(gameOf({}, undefined, 7).grid);
    expect(gameOf({}, undefined, 7).grid).not.toEqual(gameOf({}, undefined, 8).grid);
    expect(gameOf().grid).toMatchObject({ columns: 10, rows: 10 });
  });

  it.each([2, 3, 10, 21])('has seeded mazes of %i cells a side that are connected and have loops', (side) => {
    const cells = Array.from({ length: side * side }, (_, n) => ({
      column: n % side,
      row: Math.floor(n / side),
    }));
    for (let seed = 0; seed < 3; seed++) {
      const grid = seededGrid(seed, side);
      expect(reachableFrom(grid, cells[0])).toHaveLength(cells.length);
      const openings = cells.flatMap((cell) => exits(grid, cell)).length / 2;
      expect(openings).toBeGreaterThan(cells.length - 1);
    }
  });

  it('starts the players in the middles of opposite corner cells, facing an open side', () => {
    const open = gameOf({}, openGrid());
    expect(open.bodies(open.start())).toEqual([
      { id: 'cat', x: -135, y: -135, heading: 0 },
      { id: 'rat', x: 135, y: 135, heading: Math.PI },
    ]);
    for (let seed = 0; seed < 20; seed++) {
      const game = gameOf({}, undefined, seed);
      for (const seat of [0, 1]) expect(game.view(game.start(), seat).ranges[0]).toBeGreaterThan(40);
    }
  });

  it('stretches a grid that is not square', () => {
    const game = gameOf({}, openGrid(10, 5));
    expect(game.bodies(game.start())[0]).toMatchObject({ x: -135, y: -120 });
    expect(game.narrowestPassage).toBe(28);
  });

  it('refuses passages too narrow for a body, and names a size that will do', () => {
    expect(() => gameOf({}, openGrid(32, 32))).toThrow(InputError);
    expect(() => gameOf({}, openGrid(32, 32))).toThrow('--set size=464');
    expect(gameOf({ size: 464 }, openGrid(32, 32)).narrowestPassage).toBe(12.5);
    expect(() => gameOf({}, openGrid(1, 1))).toThrow(InputError);
  });

  it('starts a player elsewhere, with a warning, when its corner is walled in', () => {
    const grid = openGrid();
    grid.left[0][1] = grid.below[1][0] = true;
    const game = gameOf({}, grid);
    expect(game.warnings).toEqual([expect.stringContaining('No path')]);
    expect(game.bodies(game.start())[0]).not.toMatchObject({ x: -135, y: -135 });
    expect(gameOf({}, dividedGrid()).warnings).toEqual([]);
  });
});

describe('settings', () => {
  it('takes text as it takes typed values', () => {
    const text = { size: ' 450 ', catchGap: '1,5', walls: 'Stop', catchThroughWalls: 'TRUE', turns: '1e3' };
    const typed = { size: 450, catchGap: 1.5, walls: 'stop', catchThroughWalls: true, turns: 1000 };
    expect(mazeSettings(text)).toEqual({ ...mazeSettings({}), ...typed });
    expect(mazeSettings(typed)).toEqual(mazeSettings(text));
    expect(mazeSettings({})).toMatchObject({ turns: 6000, roundSeconds: 300, moveTimeout: 7 });
  });

  it.each([
    [{ catchgap: 1 }, 'Did you mean "catchGap"?'],
    [{ catchGap: '' }, 'catchGap cannot be "". Use a number from 0'],
    [{ size: '1,200' }, 'size cannot be "1,200"'],
    [{ size: Infinity }, 'from 20 to 10000'],
    [{ turns: 1.5 }, 'a whole number from 1'],
    [{ cells: null }, 'cells cannot be "null"'],
    [{ walls: 'bounce' }, 'Use slide or stop'],
    [{ catchThroughWalls: 'maybe' }, 'Use true or false'],
  ])('refuses %o', (overrides, message) => {
    expect(() => mazeSettings(overrides)).toThrow(InputError);
    expect(() => mazeSettings(overrides)).toThrow(message);
  });
});
