import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { rosbagsPython } from '../../scripts/needs.js';
import { exportRos2 } from '../../src/commands/export/ros2.js';
import { localizeRecording } from '../../src/commands/localize/recording.js';
import { distance } from '../../src/core/geometry.js';
import { playMaze, playSoccer } from '../../src/index.js';
import { openRecording } from '../../src/record/open-recording.js';
import { writeTable } from '../../src/record/tables.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { roundTrip } from '../support/round-trip.js';
import { scratchFile } from '../support/scratch.js';
import { roomFile } from './drive.js';

const python = (...args: string[]) => JSON.parse(execFileSync(rosbagsPython(), args, { encoding: 'utf8' }));
const readBag = (folder: string) => python(fileURLToPath(new URL('read_bag.py', import.meta.url)), folder);

async function recorded(play, options: object): Promise<string> {
  const record = scratchFile('run.mcap');
  await play({ ...options, record });
  return record;
}

async function exported(record: string, robot?: string): Promise<string> {
  const folder = scratchFile('bag');
  await exportRos2(openRecording(record), folder, robot);
  return folder;
}

async function expectItsOwnPoses(record: string, folder: string, options = {}) {
  const { own, doubts, distances, turns } = await roundTrip(record, folder, options);
  expect(doubts).toEqual(own.map(() => false));
  expect(distance(own[0], own.at(-1))).toBeGreaterThan(0.1);
  expect(Math.max(...distances)).toBeLessThan(0.015);
  expect(Math.max(...turns)).toBeLessThan(0.05);
}

describe('a game on twins, exported', () => {
  let record: string;
  beforeAll(async () => {
    record = await recorded(playMaze, { rig: 'twin', settings: { turns: 120 } });
  });

  it("has one robot's topics and frames under their usual names, and its scans sit on its map", async () => {
    const folder = scratchFile('bag');
    const { topics: counts } = await twinrigJson('export', record, '--ros2', folder, '--robot', 'cat');
    const { topics, frames, scanShapes, scanMiss } = readBag(folder);
    expect(topics).toMatchObject({
      '/scan': { type: 'LaserScan', count: counts['/scan'], durability: 'VOLATILE' },
      '/odom': { type: 'Odometry', count: counts['/odom'] },
      '/cmd_vel': { type: 'Twist' },
      '/tf': { type: 'TFMessage' },
      '/tf_static': { type: 'TFMessage', durability: 'TRANSIENT_LOCAL' },
      '/map': { type: 'OccupancyGrid', durability: 'TRANSIENT_LOCAL' },
    });
    expect(topics['/cmd_vel'].fastest).toBeGreaterThan(0.1);
    expect(topics['/odom'].fastest).toBeCloseTo(topics['/cmd_vel'].fastest, 0.7);
    expect(frames).toEqual({ odom: 'map', base_link: 'odom', laser: 'base_link' });
    expect(scanShapes).toBe(1);
    expect(scanMiss).toBeLessThan(0.025);
    await expectItsOwnPoses(record, folder);
    await expectItsOwnPoses(record, folder, { map: join(folder, 'map.yaml') });
  });

  it('gives several robots a namespace each', async () => {
    const folder = await exported(record);
    const { topics, frames } = readBag(folder);
    expect(Object.keys(topics)).toEqual(expect.arrayContaining(['/cat/scan', '/rat/odom', '/rat/cmd_vel']));
    expect(frames).toMatchObject({ 'rat/odom': 'map', 'rat/laser': 'rat/base_link' });
    await expectItsOwnPoses(record, folder, { scanTopic: '/cat/scan' });
  });

  it('replaces nothing, and leaves nothing when it fails', async () => {
    const notes = scratchFile('notes.txt', 'mine');
    expect(await twinrig('export', record, '--ros2', dirname(notes))).toMatchObject({ status: 2 });
    const bytes = readFileSync(record);
    const damaged = scratchFile(
      'damaged.mcap',
      bytes.fill(7, bytes.length >> 1, (bytes.length >> 1) + 50_000),
    );
    await expect(exportRos2(openRecording(damaged), join(dirname(notes), 'bag'))).rejects.toThrow(/damaged/);
    expect(readdirSync(dirname(notes))).toEqual(['notes.txt']);
  });

  it('has tables that join in pandas', () => {
    const files = (['estimates', 'wheels', 'poses', 'moves'] as const).map((table) => {
      const file = scratchFile(`${table}.csv`);
      writeTable(openRecording(record), table, file);
      return file;
    });
    const script = `
import sys, pandas
estimates, wheels, poses, moves = map(pandas.read_csv, sys.argv[1:])
keys = ["time (s)", "robot", "seat"]
print([len(estimates.merge(wheels, on=keys)) / len(wheels), len(moves.merge(poses, on=keys)) / len(moves)])`;
    expect(python('-c', script, ...files)).toEqual([1, 1]);
  });
});

it('the map of a game in a room is the room, and not the virtual walls', async () => {
  const options = { rig: 'twin', room: roomFile({}), settings: { turns: 60, size: 150, cells: 5 } };
  const record = await recorded(playMaze, options);
  const folder = await exported(record, 'cat');
  const { frames, scanMiss } = readBag(folder);
  expect(frames.room).toBe('map');
  expect(scanMiss).toBeLessThan(0.05);
  await expectItsOwnPoses(record, folder);
  for (const map of [undefined, options.room])
    expect(localizeRecording(openRecording(record), { map }).doubts.slice(2)).not.toContain(true);
});

it('range sensors and a tracker have topics and tables', async () => {
  const rowsOf = (record: string, table) =>
    writeTable(openRecording(record), table, scratchFile('table.csv'));
  const ranged = await recorded(playMaze, { rig: 'twin-ranges', settings: { turns: 10 } });
  const { topics, frames } = readBag(await exported(ranged, 'cat'));
  expect(topics['/range_1']).toMatchObject({ type: 'Range', frame: 'range_1' });
  expect(topics['/range_1'].least).toBeLessThan(0.5);
  expect(frames.range_1).toBe('base_link');
  expect(rowsOf(ranged, 'ranges')).toBeGreaterThan(4 * topics['/range_1'].count);

  const tracked = await recorded(playSoccer, { rig: 'twin-soccer', settings: { turns: 5 } });
  const [{ id, start }] = openRecording(tracked).run.rig.robots;
  const seen = [...openRecording(tracked).entries('tracker')].filter(({ of }) => of === id);
  expect(distance(seen[0].pose, start)).toBeLessThan(0.04);
  expect(readBag(await exported(tracked, id)).topics['/tracker_pose']).toMatchObject({ count: seen.length });
  expect(rowsOf(tracked, 'tracker')).toBeGreaterThan(9 * seen.length);
});
