import { expect, it } from 'vitest';
import { averageScan, locate } from '../../src/calibrate/experiment/standing-scan.js';
import { wallFaces } from '../../src/core/floor-plan.js';
import { compose, ORIGIN, TURN } from '../../src/core/geometry.js';
import { Walls } from '../../src/core/walls.js';
import { drawRoom } from '../../src/twin/furnished-room.js';

const beamsFrom = (walls, { x, y, heading }) =>
  Array.from({ length: 720 }, (_, ray) => {
    const bearing = (ray * TURN) / 720;
    const range = walls.cast(x, y, Math.cos(heading + bearing), Math.sin(heading + bearing));
    return { x: range * Math.cos(bearing), y: range * Math.sin(bearing), range, sensorX: 0, sensorY: 0 };
  });

it.each([1, 2, 3, 4, 5, 13])(
  'finds a turn that is 80° from the expected one, among the furniture of room %i',
  (seed) => {
    const plan = drawRoom(seed);
    const [walls, [start]] = [new Walls(wallFaces(plan)), plan.starts];
    const moved = { x: 0.01, y: 0.01, heading: 1.4 };
    const found = locate(
      beamsFrom(walls, compose(start, moved)),
      averageScan(beamsFrom(walls, start)),
      ORIGIN,
    );
    expect(found).toEqual({ x: expect.closeTo(0.01), y: expect.closeTo(0.01), heading: expect.closeTo(1.4) });
  },
);
