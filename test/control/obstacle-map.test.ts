import { expect, it } from 'vitest';
import { DepthImage } from '../../src/control/estimation/depth-image.js';
import { ObstacleMap } from '../../src/control/estimation/obstacle-map.js';
import { ORIGIN } from '../../src/core/geometry.js';

const SONAR = { kind: 'ultrasonic', mount: ORIGIN, nearest: 0.02, farthest: 4, beam: 0.5 };
const INFRARED = { kind: 'infrared', mount: ORIGIN, nearest: 0.1, farthest: 0.8, beam: 0 };
const nearestIn = ({ points }) => Math.min(...points.map(({ x, y }) => Math.hypot(x, y)));

function after(sensor, ranges: number[]): number {
  const map = new ObstacleMap(1);
  for (const range of ranges) map.addRange(ORIGIN, sensor, range);
  return nearestIn(map);
}

it.each([
  ['lost echoes', SONAR, [0.06, 0, 0, 0, 0], 0.06],
  ['stray pings', SONAR, [0.06, 1.6, 0, 0.9], 0.06],
  ['an infrared sensor that reads far from too near', INFRARED, [0.11, 0.4, 0.4, 0.4], 0.11],
  ['three readings that pass it', SONAR, [0.06, 0.5, 0.5, 0.5], 0.5],
])('after %s, the nearest thing is still what it should be', (_, sensor, ranges, nearest) => {
  expect(after(sensor, ranges)).toBeCloseTo(nearest, 9);
});

it("remembers what has come inside a lidar's least range, until a beam passes it", () => {
  const map = new ObstacleMap(1);
  const sweep = (time, returns) => map.addSweep(time, new DepthImage(ORIGIN, ORIGIN, returns), returns);
  sweep(0, [
    { x: 0.12, y: 0.001 },
    { x: 0, y: 0.6 },
  ]);
  sweep(60, []);
  expect(map.points).toMatchObject([{ x: 0.12 }]);
  sweep(61, [{ x: 2.4, y: 0.02 }]);
  expect(map.points).toEqual([]);
});
