import { Subject } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { facesOf } from '../../src/core/floor-plan.js';
import { DEGREE, distance, ORIGIN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { Walls } from '../../src/core/walls.js';
import { playMaze } from '../../src/index.js';
import { createMaze } from '../../src/match/games/create-maze.js';
import { readLd06 } from '../../src/protocol/lidar/ld06.js';
import { delayLine, Radio, USB, WIFI } from '../../src/twin/latency.js';
import { Lidar } from '../../src/twin/lidar.js';
import { withBuildErrors, withPlacementError } from '../../src/twin/setup-errors.js';
import { World } from '../../src/twin/world.js';
import { CAT, rigFile } from '../support/rigs.js';
import { allBut, entryOf, onFloor } from './bench.js';

describe('by hand', () => {
  const map = createMaze({ seed: 1, settings: {}, warn() {} }).walls.scaled(0.01);

  it.each([1, 2, 3])('a maze is built up to 13 mm out, with no gap in it (%d)', (seed) => {
    const built = withBuildErrors(map, new Random(seed, 'arena'));
    const errors = built.faces.map(({ ax, ay }) => map.clearance(ax, ay, 1));
    expect(Math.max(...errors)).toBeGreaterThan(0.011);
    expect(Math.max(...errors)).toBeLessThan(0.013 * Math.SQRT2);
    const random = new Random(seed, 'rays');
    for (let ray = 0; ray < 3000; ray++) {
      const [x, y] = [0, 1].map(() => map.bounds.minX + 0.15 + 0.3 * random.below(10));
      const way = random.between(0, 7);
      const range = built.cast(x, y, Math.cos(way), Math.sin(way));
      expect(map.clearance(x + range * Math.cos(way), y + range * Math.sin(way), 1)).toBeLessThan(0.019);
    }
  });

  it('a robot is put down up to 20 mm and 5° out, and clear of a wall', () => {
    const random = new Random(1, 'hand');
    const poses = Array.from({ length: 200 }, () => withPlacementError(ORIGIN, ({ x }) => x, random));
    expect(Math.max(...poses.map((pose) => distance(pose, ORIGIN)))).toBeCloseTo(0.02, 3);
    expect(Math.max(...poses.map(({ heading }) => heading)) / DEGREE).toBeCloseTo(5, 0);
    expect(Math.min(...poses.map(({ x }) => x))).toBeGreaterThan(0);
  });
});

describe('the lidar', () => {
  /** Twenty seconds of packets from a corridor 8 m long and `width` wide. */
  function packets(effects: string[], width = 1, post = false) {
    const corners = [-1, -1, 1, 1].map((x, at) => ({ x: 4 * x, y: ((at % 3 ? 1 : -1) * width) / 2 }));
    const world = new World(new Walls(facesOf(corners, 'inside')));
    const { body, trueParameters } = onFloor(entryOf('twin', allBut(...effects)));
    world.setDown(body, ORIGIN);
    if (post) world.addObstacle({ x: 0, y: 0.2, radius: 0.02 });
    const bytes = new Lidar(world, body, ORIGIN, trueParameters.lidar, new Random(1, 'lidar')).sweepUntil(20);
    return Array.from({ length: bytes.length / 47 }, (_, at) => readLd06(bytes, 47 * at).packet);
  }
  const ranges = (...scene) => [...new Set(packets(...scene).flatMap(({ millimetres }) => millimetres))];

  it('is exact with no effect on', () => expect(Math.min(...ranges([]))).toBe(500));

  it.each(['lidar-scale', 'lidar-offset'])('is 5 mm out at half a metre by %s', (effect) =>
    expect(Math.abs(Math.min(...ranges([effect])) - 500)).toBe(5),
  );

  it('sees nothing too near, or at a grazing angle', () => {
    expect(Math.min(...ranges(['lidar-least-range'], 0.06).filter(Boolean))).toBe(50);
    const grazed = (effects) => ranges(effects).filter((range) => range > 3300 && range < 3900).length;
    expect([grazed([]) > 0, grazed(['lidar-grazing'])]).toEqual([true, 0]);
  });

  it('reads ranges between an edge and what is behind it', () => {
    const mixed = (effects) => ranges(effects, 1, true).filter((range) => range > 210 && range < 490).length;
    expect([mixed([]), mixed(['lidar-mixed-pixels']) > 10]).toEqual([0, true]);
  });

  it('wanders between 9.5 and 10.5 Hz', () => {
    const rates = packets(['lidar-wander']).map(({ degreesPerSecond }) => degreesPerSecond / 360);
    expect([Math.min(...rates), Math.max(...rates)]).toEqual([9.5, 10.5]);
  });
});

describe('links', () => {
  async function delays(latency) {
    const [clock, sent$, seen] = [new VirtualClock(), new Subject<number>(), []];
    const radio = new Radio(0, new Random(1, 'radio'));
    const line = delayLine<number>(clock, latency, new Random(1, 'delay'), radio);
    sent$.pipe(line).subscribe((at) => seen.push(clock.now() - at));
    for (let count = 0; count < 4000; count++) clock.at(count * 0.05, () => sent$.next(clock.now()));
    await clock.advance(201);
    expect(seen).toHaveLength(4000);
    return seen;
  }

  it('USB takes 1 to 4 ms', async () => {
    const seen = await delays(USB);
    expect([Math.min(...seen), Math.max(...seen)].map((delay) => Math.round(1000 * delay))).toEqual([1, 4]);
  });

  it('Wi-Fi stalls for up to 300 ms about every 10 s, and loses nothing', async () => {
    const seen = await delays(WIFI);
    const stalls = seen.filter((delay, at) => delay > 0.1 && !(seen[at - 1] > 0.041)).length;
    expect(Math.abs(stalls - 20)).toBeLessThan(5);
    expect(Math.max(...seen)).toSatisfy((longest) => longest > 0.25 && longest < 0.34);
  });
});

describe('switching effects off', () => {
  it('leaves an exact world, in which the pose is known better', async () => {
    const [usual, exact] = await Promise.all(
      [[], ['hand-built-arena']].map((without) =>
        playMaze({ rig: 'twin', without, settings: { turns: 100 } }),
      ),
    );
    expect(exact.robots[0].poseErrorRms).toBeLessThan(usual.robots[0].poseErrorRms);
  });

  it('suggests the name that was meant', async () => {
    await expect(playMaze({ rig: 'twin', without: ['backlsh'] })).rejects.toThrow('Did you mean "backlash"?');
    expect(() => loadRig(rigFile([{ ...CAT, twin: { without: ['castor'] } }]))).toThrow('"caster"?');
    await expect(playMaze({ without: ['backlash'] })).rejects.toThrow('Only a twin');
  });
});
