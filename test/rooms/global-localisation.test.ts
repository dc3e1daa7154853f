import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GlobalLocalisation } from '../../src/control/estimation/global-localisation.js';
import { arenaSurfaces } from '../../src/control/estimation/surfaces.js';
import { facesOf, wallFaces } from '../../src/core/floor-plan.js';
import { DEGREE, distance, wrapAngle } from '../../src/core/geometry.js';
import { Walls } from '../../src/core/walls.js';
import { drawRoom } from '../../src/twin/furnished-room.js';

function find(walls, pose, guess) {
  const beams = Array.from({ length: 360 }, (_, ray) => {
    const way = pose.heading + ray * DEGREE;
    const range = walls.cast(pose.x, pose.y, Math.cos(way), Math.sin(way));
    return {
      x: range * Math.cos(ray * DEGREE),
      y: range * Math.sin(ray * DEGREE),
      range,
      sensorX: 0,
      sensorY: 0,
    };
  });
  const search = new GlobalLocalisation(arenaSurfaces(walls, 0.1), () => guess);
  search.take(beams);
  return search;
}

test('a robot is found in a furnished room, whichever way it faces and whatever was guessed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.double({ min: -3, max: 3, noNaN: true }), (seed, heading) => {
      const plan = drawRoom(seed);
      const pose = { ...plan.starts[0], heading };
      const { found } = find(new Walls(wallFaces(plan)), pose, plan.starts[1]);
      expect(distance(found.pose, pose)).toBeLessThan(0.005);
      expect(Math.abs(wrapAngle(found.pose.heading - heading))).toBeLessThan(0.5 * DEGREE);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('in a bare rectangle only a first guess can choose between the two places', () => {
  const corners = [
    [0, 0],
    [3, 0],
    [3, 4],
    [0, 4],
  ].map(([x, y]) => ({ x, y }));
  const [walls, pose] = [new Walls(facesOf(corners, 'inside')), { x: 1, y: 1, heading: 1 }];
  expect(find(walls, pose)).toMatchObject({ found: undefined, candidates: { length: 2 } });
  expect(find(walls, pose, { x: 2.5, y: 0.5, heading: -1 }).found).toBeUndefined();
  expect(distance(find(walls, pose, { x: 1.3, y: 0.7, heading: 0.5 }).found.pose, pose)).toBeLessThan(0.005);
});
