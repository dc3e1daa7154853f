import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { compose, distance, relative } from '../../src/core/geometry.js';
import { playDroidWarz, playMaze, playSoccer } from '../../src/index.js';
import { openRecording } from '../../src/record/open-recording.js';
import { CAT, expectCleanRun, rigFile, TWIN_CALIBRATION } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';

// biome-ignore format: a plan, in metres
const BARE = { version: 1, unit: 'm', boundary: [[0, 0], [3, 0], [3, 4], [0, 4]] };
// biome-ignore format: a sofa and a cupboard
const FURNISHED = { ...BARE, blocks: [[[0, 3.2], [1.8, 3.2], [1.8, 4], [0, 4]], [[2.5, 0], [3, 0], [3, 1], [2.5, 1]]] };
const STARTS = { cat: { at: [2.5, 3.6], heading: '200 deg' }, rat: { at: [0.2, 0.2], heading: '90 deg' } };
const SMALL = { size: 150, cells: 5 };
const RAT = { ...CAT, id: 'rat', twin: { flaws: 2 } };
const room = (plan) => scratchFile('room.yaml', stringify(plan));
const ahead = (views) => ({
  act({ ranges, rig }) {
    views.push([ranges[0], rig.measured[0]]);
    return { left_motor: 10, right_motor: 10 };
  },
});

test('robots drive from the corners of a room to their starts, and play a virtual maze', async () => {
  const [record, seen, warnings] = [scratchFile('run.mcap', ''), [], []];
  const report = await playMaze({
    rig: rigFile([CAT, RAT], { room: room({ ...FURNISHED, starts: STARTS }) }),
    settings: { ...SMALL, turns: 100 },
    record,
    onTurn: (_, bodies) => void seen.push(bodies),
    onWarning: (warning) => warnings.push(warning),
  });
  expectCleanRun(report);
  expect(warnings).toEqual([]);
  expect(distance(seen[0][0].true, { x: -60, y: -60 })).toBeLessThan(2.5);
  expect(distance(seen[0][1].true, { x: 60, y: 60 })).toBeLessThan(2.5);

  const { run } = openRecording(record);
  const { x, y } = relative(run.room.origin, run.rig.robots[0].start);
  expect([x, y]).toEqual([expect.closeTo(2.5), expect.closeTo(3.6)]);
  expect(run.room.faces).toHaveLength(12);
  expect(compose(run.room.origin, { x: 0, y: 0, heading: 0 })).toMatchObject({ x: run.room.faces[0].ax });
});

test('a robot stops at a virtual wall, and its rays end there', async () => {
  const [views, places] = [[], []];
  const walled = {
    version: 1,
    unit: 'm',
    boundary: [
      [0, 0],
      [1.5, 0],
      [1.5, 1],
      [0, 1],
    ],
  };
  const starts = { cat: { at: [0.25, 0.25], heading: '0 deg' }, rat: { at: [0.25, 0.8] } };
  const report = await playMaze({
    rig: rigFile([CAT]),
    room: room(FURNISHED),
    arena: room({ ...walled, starts }),
    settings: { turns: 200 },
    bots: [ahead(views), 'still'],
    onTurn: (_, [cat]) => void places.push(cat.true.x),
  });
  expectCleanRun(report);
  // The wall is at x = 75, and the robot's radius is 4.8.
  expect(Math.max(...places)).toBeGreaterThan(65);
  expect(Math.max(...places)).toBeLessThan(70.2);
  expect(views[0]).toEqual([expect.closeTo(125, -0.7), 0]);
});

test('a ray ends at a real thing that is nearer than the virtual wall, and so does the robot', async () => {
  const views = [];
  const walled = {
    version: 1,
    unit: 'm',
    boundary: [
      [0, 0],
      [2.8, 0],
      [2.8, 2.8],
      [0, 2.8],
    ],
  };
  const starts = { cat: { at: [0.4, 1.4], heading: '0 deg' }, rat: { at: [0.3, 2.5] } };
  const report = await playMaze({
    rig: rigFile([CAT], { obstacles: [{ x: '1.5 m', y: '2 m', diameter: '300 mm' }] }),
    room: room({ ...BARE, starts: { cat: { at: [0.5, 0.5] } } }),
    arena: room({ ...walled, starts }),
    settings: { turns: 150 },
    bots: [ahead(views), 'still'],
  });
  expectCleanRun(report);
  expect(views[0]).toEqual([expect.closeTo(85, -1), 1]);
  expect(views.at(-1)[0]).toBeLessThan(12);
});

test('on its way to its start a robot goes round a thing that is on no map', async () => {
  const row = [0.9, 1.1, 1.3, 1.5, 1.7].map((x) => ({ x: `${x} m`, y: '2.4 m', diameter: '200 mm' }));
  const report = await playMaze({
    rig: rigFile([CAT], { obstacles: row }),
    room: room({ ...FURNISHED, starts: { cat: { at: [1.5, 2.9], heading: '-90 deg' } } }),
    settings: { size: 100, cells: 3, turns: 1 },
  });
  expectCleanRun(report);
});

test('twins stand in the true room, and find themselves on a map that lacks some of it', async () => {
  const moved = [
    [1.9, 3.3],
    [2.3, 3.3],
    [2.3, 3.7],
    [1.9, 3.7],
  ];
  const twinRoom = room({ ...FURNISHED, blocks: [...FURNISHED.blocks, moved], starts: { cat: STARTS.cat } });
  const rig = rigFile([CAT], { room: room(FURNISHED), twinRoom });
  expectCleanRun(await playMaze({ rig, settings: { ...SMALL, turns: 20 } }), 0.5);
});

test('a room that looks the same from two places is called ambiguous, unless a start is given', async () => {
  const warningsWith = async (starts) => {
    const warnings = [];
    const options = { rig: rigFile([CAT]), room: room(BARE), settings: { ...SMALL, turns: 5 }, starts };
    expectCleanRun(await playMaze({ ...options, onWarning: (warning) => warnings.push(warning) }));
    return warnings;
  };
  expect(await warningsWith([])).toEqual([expect.stringMatching(/ambiguous.*--start cat=/)]);
  expect(await warningsWith(['cat=2,3,90deg'])).toEqual([]);
});

test('a robot in another room than the map’s does not move', async () => {
  const twinRoom = room({
    version: 1,
    unit: 'm',
    boundary: [
      [0, 0],
      [5, 0.5],
      [2.5, 4.5],
      [-1, 2],
    ],
  });
  const rig = rigFile([CAT], { room: room(FURNISHED), twinRoom });
  await expect(playMaze({ rig, settings: SMALL })).rejects.toThrow("do not match the room's map anywhere");
});

test('an arena that does not fit is refused, with settings that do', async () => {
  const options = { rig: rigFile([CAT]), room: room(FURNISHED) };
  for (const play of [playMaze, playSoccer]) {
    const { message } = await play({
      ...options,
      settings: { turns: 1, ...(play === playSoccer && { width: 400, height: 200 }) },
    }).catch((error) => error);
    expect(message).toMatch(/room\.yaml: The arena needs .* largest clear floor/);
    const settings = Object.fromEntries(
      [...message.matchAll(/--set (\w+)=(\d+)/g)].map(([, key, value]) => [key, value]),
    );
    expectCleanRun(await play({ ...options, settings: { ...settings, turns: 1 } }));
  }
  await expect(playDroidWarz(options)).rejects.toThrow(/Set "scale: 2\.9 mm" or less/);
});

test('two kit robots play one-a-side soccer by their lidars', async () => {
  const settings = { players: 1, width: 80, height: 50, edges: 'walls', turns: 100 };
  expectCleanRun(
    await playSoccer({ rig: 'twin-kit', room: room({ ...FURNISHED, starts: STARTS }), settings }),
  );
});

test('robots mirror Droid Warz in a room', async () => {
  const rig = rigFile([CAT, RAT], { scale: '2.9 mm' });
  expectCleanRun(await playDroidWarz({ rig, room: room(FURNISHED), settings: { turns: 20 } }), 5);
});

test('tracked robots play in a room whose frame is the tracker’s', async () => {
  const tracked = (robot) => ({ ...robot, lidar: undefined });
  const rig = rigFile([CAT, RAT].map(tracked), { tracker: { link: { type: 'memory' } } });
  const options = { rig, room: room({ ...FURNISHED, starts: STARTS }) };
  expectCleanRun(await playMaze({ ...options, settings: { ...SMALL, turns: 50 } }), 0.5);
});

test.each([
  ['a lidar that faces backwards', { lidar: { ...CAT.lidar, heading: '180 deg' } }, 'lidar.heading: 0 deg'],
  ['a radius for a diameter', { wheels: { ...CAT.wheels, diameter: '17 mm' } }, 'wheels.diameter'],
  ['a track that is twice too wide', { wheels: { ...CAT.wheels, track: '168 mm' } }, 'turns much more'],
])('%s is named, and not the scenery', async (_, mistake, cause) => {
  const body = { ...CAT, ...mistake, twin: { like: TWIN_CALIBRATION }, footprint: '180 mm' };
  const rig = rigFile([body], { calibration: undefined, scale: '20 mm' });
  const options = { rig, room: room({ ...FURNISHED, starts: { cat: { at: [1.5, 1.5] } } }) };
  await expect(playMaze({ ...options, settings: { size: 100, cells: 4, turns: 200 } })).rejects.toThrow(
    cause,
  );
});
