import { describe, expect, it } from 'vitest';
import { wallFaces } from '../../src/core/floor-plan.js';
import { Walls } from '../../src/core/walls.js';
import { readWallList, wallListText } from '../../src/maps/wall-list.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { scratchFile } from '../support/scratch.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe('a drawn room', () => {
  it('reads back from a wall list as it was', () => {
    for (const seed of SEEDS.slice(0, 5)) {
      const room = drawRoom(seed);
      const read = readWallList(scratchFile('room.yaml', wallListText(room)));
      const numbers = (plan) => JSON.stringify([wallFaces(plan), plan.starts], (_, v) => v.toFixed?.(6) ?? v);
      expect(numbers(read)).toBe(numbers(room));
    }
  });

  it('is furnished, closed, and clear round its starts', () => {
    for (const seed of SEEDS) {
      const room = drawRoom(seed);
      const walls = new Walls(wallFaces(room));
      expect(room.solids.length).toBeGreaterThan(5);
      for (const { x, y } of room.starts) {
        expect(walls.clearance(x, y, 1)).toBeGreaterThan(0.45);
        for (let way = 0; way < 6.3; way += 0.1)
          expect(walls.cast(x, y, Math.cos(way), Math.sin(way))).toBeLessThan(5);
      }
    }
  });
});
