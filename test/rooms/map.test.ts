import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { mapRoom } from '../../src/commands/map/drive.js';
import { mapScans } from '../../src/commands/map/from-log.js';
import { loadRig } from '../../src/config/load.js';
import { optimisePoseGraph } from '../../src/control/mapping/pose-graph.js';
import { wallFaces } from '../../src/core/floor-plan.js';
import { compose, DEGREE, distance, ORIGIN, relative, TURN, transformBy } from '../../src/core/geometry.js';
import { FREE, OCCUPIED, occupiedCentres, UNKNOWN } from '../../src/core/occupancy.js';
import { Random } from '../../src/core/random.js';
import { rayToDisc } from '../../src/core/scan.js';
import { Walls } from '../../src/core/walls.js';
import { readRosMap, writeRosMap } from '../../src/maps/ros-map.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { dataset, hasDatasets } from '../support/datasets.js';
import { judgeMap, mapIntel } from '../support/mapping.js';
import { scratchFile } from '../support/scratch.js';

function cellAt({ origin, resolution, columns, cells }, { x, y }) {
  return cells[Math.floor((y - origin.y) / resolution) * columns + Math.floor((x - origin.x) / resolution)];
}

describe('a drive', () => {
  it('maps a room with its legs, and leaves out a walker and the other robot', async () => {
    const { map, robots, rigSeconds, trueStart } = await mapRoom(loadRig('twin-kit'), {
      seed: 4,
      faults: ['walker,robot=cat'],
    });
    const { errors, legs, legsKept } = judgeMap(map, drawRoom(4), trueStart);
    expect(errors[errors.length >> 1]).toBeLessThan(0.02);
    expect(errors.at(-1)).toBeLessThan(0.15);
    expect(legs).toBeGreaterThan(4);
    expect(legsKept).toBe(legs);
    expect(map.cells[0]).toBe(UNKNOWN);
    expect(robots.map(({ contacts }) => contacts)).toEqual([0, 0]);
    expect(distance(robots[0].pose, ORIGIN)).toBeLessThan(0.25);
    expect(distance(compose(trueStart, robots[1].pose), drawRoom(4).starts[1])).toBeLessThan(0.08);
    expect(rigSeconds).toBeLessThan(100);
  });

  it.each([
    ['faces backwards', Math.PI, {}, /lidar is mounted at an angle/],
    ['hangs upside down', 0, { direction: 'anticlockwise' }, /upside down/],
  ])('stops, untouched, if it wrongly believes that its lidar %s', async (_, heading, setup, cause) => {
    const rig = loadRig('twin');
    const [cat] = rig.robots;
    const model = { ...cat.model, lidar: { ...cat.model.lidar, mount: { ...ORIGIN, heading } } };
    const robots = [{ ...cat, model, lidar: { ...cat.lidar, ...setup } }];
    const connected = vi.fn();
    await expect(mapRoom({ ...rig, robots }, {}, { connected })).rejects.toThrow(cause);
    expect(connected.mock.calls[0][0].twin.truth(0)).toMatchObject({ contacts: 0, moving: false });
  });

  it('says so if there is no room to drive', async () => {
    const room = scratchFile(
      'box.yaml',
      'version: 1\nunit: cm\nboundary: [[0, 0], [40, 0], [40, 35], [0, 35]]\nstarts: { cat: { at: [20, 17] } }',
    );
    const out = scratchFile('map.yaml');
    const run = await twinrig(
      'map',
      '--rig',
      'twin',
      '--robot',
      'cat',
      '--room',
      room,
      '--out',
      out,
      '--json',
    );
    expect(run.stderr).toMatch(/"cat" will drive.*found no way out/s);
    expect(JSON.parse(run.stdout).robots).toMatchObject([{ id: 'cat', contacts: 0 }]);
    expect(cellAt(readRosMap(out), ORIGIN)).toBe(FREE);
  });
});

describe('a log', () => {
  const plan = drawRoom(2);
  const walls = new Walls(wallFaces(plan));
  const start = plan.starts[0];
  const person = compose(start, { x: 0, y: -0.35, heading: 0 });
  const random = new Random(1, 'log');
  let [pose, odometry] = [start, { x: 5, y: -3, heading: 1 }];
  const truth = [];
  // Twice round a circle, on wheels that read 15% too much turn. Someone stands by for well over half of it.
  const scans = Array.from({ length: 80 }, (_, scan) => {
    const ranges = Array.from({ length: 360 }, (_, beam) => {
      const [dx, dy] = [Math.cos(pose.heading + beam * DEGREE), Math.sin(pose.heading + beam * DEGREE)];
      const toPerson = scan < 50 ? rayToDisc(pose.x, pose.y, dx, dy, person, 0.1) : Infinity;
      return Math.min(toPerson, walls.cast(pose.x, pose.y, dx, dy)) + 0.01 * random.normal();
    });
    const logged = { odometry, mount: ORIGIN, angle: 0, angleStep: DEGREE, ranges };
    truth.push(relative(start, pose));
    pose = compose(pose, { x: 0.03, y: 0, heading: TURN / 40 });
    odometry = compose(odometry, { x: 0.033, y: 0, heading: (1.15 * TURN) / 40 });
    return logged;
  });

  it('is mapped in the frame of its first pose, without someone who stood there and left', () => {
    const { map, path, untrusted } = mapScans('log', scans);
    expect(untrusted).toBeUndefined();
    expect(path[0]).toEqual(ORIGIN);
    expect(Math.max(...path.map((place, at) => distance(place, truth[at])))).toBeLessThan(0.02);
    const points = occupiedCentres(map).map(transformBy(start));
    expect(points.length).toBeGreaterThan(400);
    expect(Math.max(...points.map(({ x, y }) => walls.clearance(x, y, 1)))).toBeLessThan(0.08);
  });

  it('is not trusted if its scans are of no one place', () => {
    const jumbled = scans.slice(0, 12).map((scan) => ({
      ...scan,
      ranges: scan.ranges.map((range) => range * (0.5 + scans.indexOf(scan) / 6)),
    }));
    expect(mapScans('log', jumbled).untrusted).toMatch(/do not fit/);
  });

  it('is refused past the limits, or if it shows nothing', () => {
    expect(() => mapScans('log', new Array(20_001).fill(scans[0]))).toThrow(/over 20000 scans/);
    const far = { ...scans[1], odometry: { x: 90, y: 0, heading: 0 } };
    expect(() => mapScans('log', [scans[0], far])).toThrow(/At scan 2 the robot is over 40 m/);
    const millimetres = { ...scans[0], ranges: scans[0].ranges.map((range) => 1000 * range) };
    expect(() => mapScans('log', [millimetres])).toThrow(/ranges are in metres/);
  });
});

describe.runIf(hasDatasets)('real logs', () => {
  it("closes the Intel lab's first loop", () => {
    expect(mapIntel(0, 130)).toEqual({
      error: expect.toSatisfy((error) => error < 0.1),
      untrusted: undefined,
    });
  });

  it("gives a map on which localize follows the Neato's bag", async () => {
    const [bag, out] = [dataset('bags/neato-square'), scratchFile('map.yaml')];
    const mapped = await twinrigJson('map', bag, '--out', out);
    const { poses, doubted } = await twinrigJson('localize', bag, '--map', out, '--start', '0,0,0');
    expect(doubted).toBeLessThan(5);
    const apart = poses.map(([x, y], at) => Math.hypot(x - mapped.poses[at][0], y - mapped.poses[at][1]));
    expect(Math.max(...apart)).toBeLessThan(0.1);
  });
});

it('spreads the gap of a loop over its edges', () => {
  const side = { x: 1, y: 0, heading: TURN / 4 };
  const drifted = [ORIGIN];
  for (let corner = 1; corner < 4; corner++)
    drifted.push(compose(drifted.at(-1), { ...side, x: 1.1, heading: side.heading + 0.05 }));
  const square = optimisePoseGraph(
    drifted,
    [0, 1, 2, 3].map((from) => ({ from, to: (from + 1) % 4, offset: side })),
  );
  expect(square[0]).toEqual(ORIGIN);
  expect(distance(square[2], { x: 1, y: 1 })).toBeLessThan(1e-6);
});

describe('the files', () => {
  const cells = Uint8Array.of(FREE, OCCUPIED, UNKNOWN, FREE, FREE, OCCUPIED);
  const grid = { columns: 3, rows: 2, resolution: 0.02, origin: { x: -0.01, y: 2, heading: 0 }, cells };

  it('read back as they were, whatever their name', () => {
    const path = scratchFile('room: #2.yaml');
    writeRosMap(path, grid);
    expect(readRosMap(path)).toEqual(grid);
  });

  it('replace nothing but an earlier map', async () => {
    const typed = 'version: 1\nunit: m\nboundary: [[0, 0], [3, 0], [3, 4]]\n';
    const out = scratchFile('room.yaml', typed);
    const log = scratchFile('run.log', `FLASER 180 ${'1.5 '.repeat(180)}0 0 0 0 0 0\n`.repeat(3));
    expect(await twinrig('map', log, '--out', out)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/would replace/),
    });
    expect(readFileSync(out, 'utf8')).toBe(typed);
    writeRosMap(out, grid);
    expect(await twinrigJson('map', log, '--out', out)).toMatchObject({ map: out, trusted: true });
    expect(readRosMap(out).columns).toBeGreaterThan(50);
  });
});
