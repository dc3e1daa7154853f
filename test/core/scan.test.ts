import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Box } from '../../src/core/face.js';
import { DEGREE } from '../../src/core/geometry.js';
import { outlineOf } from '../../src/core/outline.js';
import { rayToDisc, scanWalls } from '../../src/core/scan.js';
import { Walls } from '../../src/core/walls.js';
import { seededGrid } from '../../src/games/maze/grid.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { wallBoxes } from '../../src/games/maze/world.js';

/** Every box against the ray, by slabs. A box is closed: a ray that grazes it has hit it. */
function bruteForce(boxes: Box[], x: number, y: number, angle: number) {
  const slab = (low: number, high: number, step: number) => {
    if (Math.abs(step) < 1e-14) return low <= 0 && high >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
    return step > 0 ? [low / step, high / step] : [high / step, low / step];
  };
  let nearest = Infinity;
  for (const box of boxes) {
    const [inX, outX] = slab(box.minX - x, box.maxX - x, Math.cos(angle));
    const [inY, outY] = slab(box.minY - y, box.maxY - y, Math.sin(angle));
    const enters = Math.max(inX, inY);
    if (enters >= 0 && enters <= Math.min(outX, outY) + 1e-11) nearest = Math.min(nearest, enters);
  }
  return nearest;
}

function expectAgreement(boxes: Box[], walls: Walls, x: number, y: number, firstRay: number) {
  fc.pre(!boxes.some((box) => x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY));
  const scan = new Float64Array(360);
  scanWalls(walls, x, y, firstRay, scan);
  const wrong = [...scan].flatMap((scanned, ray) => {
    const angle = firstRay + ray * DEGREE;
    const expected = bruteForce(boxes, x, y, angle);
    const cast = walls.cast(x, y, Math.cos(angle), Math.sin(angle));
    const agrees = (range: number) => range === expected || Math.abs(range - expected) <= 1e-9;
    return agrees(scanned) && agrees(cast) ? [] : [{ ray, expected, scanned, cast }];
  });
  expect(wrong).toEqual([]);
}

const mazes = [2, 5, 10, 10, 16, 21].map((cells, seed) => {
  const boxes = wallBoxes(seededGrid(seed, cells), mazeSettings());
  return { boxes, walls: new Walls(outlineOf(boxes)) };
});
const maze = fc.nat(mazes.length - 1);
const evenly = (reach: number) =>
  fc.noBias(fc.integer({ min: -1e9, max: 1e9 })).map((n) => (n / 1e9) * reach);
const whole = (reach: number) => fc.noBias(fc.integer({ min: -reach, max: reach }));
const runs = { seed: 1, numRuns: 100 };

describe('rays agree with a brute-force caster to 1e-9', { timeout: 60_000 }, () => {
  it('from anywhere in or around a maze', () => {
    fc.assert(
      fc.property(maze, evenly(190), evenly(190), evenly(7), (id, x, y, firstRay) =>
        expectAgreement(mazes[id].boxes, mazes[id].walls, x, y, firstRay),
      ),
      runs,
    );
  });

  it('when aimed exactly at a corner', () => {
    fc.assert(
      fc.property(maze, evenly(149), evenly(149), fc.nat(), (id, x, y, pick) => {
        const { boxes, walls } = mazes[id];
        const faces = walls.near(x, y, 160);
        const { ax, ay } = faces[pick % faces.length];
        expectAgreement(boxes, walls, x, y, Math.atan2(ay - y, ax - x));
      }),
      runs,
    );
  });

  it('along the axes and diagonals, in line with faces and posts', () => {
    const { boxes, walls } = mazes[2];
    const onLine = fc.tuple(whole(9), whole(1)).map(([halfCells, offset]) => halfCells * 15 + offset);
    fc.assert(
      fc.property(onLine, onLine, whole(4), (x, y, eighths) =>
        expectAgreement(boxes, walls, x, y, (eighths * Math.PI) / 4),
      ),
      runs,
    );
  });

  it('among boxes that overlap, touch and stand free', () => {
    const side = fc.integer({ min: 1, max: 9 });
    const box = fc
      .tuple(whole(12), whole(12), side, side)
      .map(([minX, minY, width, height]) => ({ minX, minY, maxX: minX + width, maxY: minY + height }));
    fc.assert(
      fc.property(fc.array(box, { maxLength: 25, size: 'max' }), whole(30), whole(30), (boxes, x, y) =>
        expectAgreement(boxes, new Walls(outlineOf(boxes)), x, y, 0),
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

it('sees a turned maze as it sees the upright one', () => {
  fc.assert(
    fc.property(maze, evenly(149), evenly(149), evenly(4), (id, x, y, turn) => {
      const { walls } = mazes[id];
      const turnedX = (px: number, py: number) => px * Math.cos(turn) - py * Math.sin(turn);
      const turnedY = (px: number, py: number) => px * Math.sin(turn) + py * Math.cos(turn);
      const turned = new Walls(
        walls.faces.map(({ ax, ay, bx, by }) => ({
          ax: turnedX(ax, ay),
          ay: turnedY(ax, ay),
          bx: turnedX(bx, by),
          by: turnedY(bx, by),
        })),
      );
      const [upright, seen] = [new Float64Array(360), new Float64Array(360)];
      scanWalls(walls, x, y, 0.3, upright);
      scanWalls(turned, turnedX(x, y), turnedY(x, y), 0.3 + turn, seen);
      expect([...seen].filter((range, ray) => Math.abs(range - upright[ray]) > 1e-9)).toEqual([]);
    }),
    runs,
  );
});

it('finds the near side of a disc, and only ahead', () => {
  const centre = { x: 10, y: 3 };
  expect(rayToDisc(0, 0, 1, 0, centre, 5)).toBe(6);
  expect(rayToDisc(0, 0, -1, 0, centre, 5)).toBe(Infinity);
  expect(rayToDisc(0, 0, 0, 1, centre, 5)).toBe(Infinity);
  expect(rayToDisc(11, 3, 1, 0, centre, 5)).toBe(0);
});
