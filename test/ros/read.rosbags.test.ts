import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Database } from 'node-sqlite3-wasm';
import { beforeAll, describe, expect, it } from 'vitest';
import { localizeBag } from '../../src/commands/localize/bag.js';
import { readScans } from '../../src/commands/logs/read-scans.js';
import { bagAsRecording } from '../../src/console/bag-recording.js';
import { playbackOf } from '../../src/console/playback.js';
import { InputError } from '../../src/core/errors.js';
import { distance, ORIGIN, relative, wrapAngle } from '../../src/core/geometry.js';
import { replayBag } from '../../src/match/replay/replay-bag.js';
import { openRecording } from '../../src/record/open-recording.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import {
  drive,
  EPOCH,
  header,
  odometryAt,
  renamed,
  roomFile,
  SCAN_TIMES,
  SECONDS,
  START,
  tf,
  truthAt,
  without,
  writeBags,
} from './drive.js';

const MOUNT = { x: 0.1, y: -0.05, heading: 2 };
const plain = drive({ mount: MOUNT });
const edited = (topic: string, change: object) =>
  plain.map((message) =>
    message[0] === topic ? [...message.slice(0, 3), { ...message[3], ...change }] : message,
  );

/** Each holds the same drive. */
const ALIKE = {
  sqlite: { messages: plain },
  mcap: { messages: plain, storage: 'mcap', distribution: 'jazzy' },
  foxy: { messages: plain, distribution: 'foxy' },
  'zstd chunks': { messages: plain, storage: 'mcap', compression: 'storage' },
  'lz4 chunks': { messages: plain, storage: 'mcap', compression: 'lz4' },
  'zstd messages in SQLite': { messages: plain, compression: 'message' },
  'zstd messages in MCAP': { messages: plain, storage: 'mcap', compression: 'message' },
  'a zstd SQLite file': { messages: plain, compression: 'file' },
  'a zstd MCAP file': { messages: plain, storage: 'mcap', compression: 'file' },
  'a namespace': { messages: drive({ mount: MOUNT, namespace: '/fleet/one', stampedTwists: true }) },
  'an upside-down lidar': { messages: drive({ mount: MOUNT, upsideDown: true }) },
  'odometry only in /tf': {
    messages: [...without(plain, '/odom'), tf('/tf', EPOCH + 5, EPOCH, 'map', 'odom', MOUNT)],
  },
  "another lidar's scans on its topic": {
    messages: [
      ...plain,
      ...renamed(drive(), '/scan', '/scan').map(([topic, type, time, scan]) => [
        topic,
        type,
        time + 0.1,
        { ...scan, header: header(time, 'rear') },
      ]),
    ],
  },
  'no /tf': { messages: without(plain, '/tf') },
  'one topic after another': { messages: plain.toSorted(([a], [b]) => b.localeCompare(a)) },
  'a base whose clock is an hour out': {
    messages: drive({ mount: MOUNT, baseClock: (time) => time - 3600 }),
  },
  'a lidar that stamps nothing': { messages: drive({ mount: MOUNT, lidarClock: () => 0 }) },
  'a clock that is set back': {
    messages: drive({ mount: MOUNT, baseClock: (time) => (time > EPOCH + 2 ? time - 60 : time) }),
  },
  'a clock that is set forward': {
    messages: drive({ mount: MOUNT, baseClock: (time) => (time < EPOCH + 2 ? time - EPOCH : time) }),
  },
  'odometry that was held up': {
    messages: drive({ mount: MOUNT, delay: (time) => (time > 1 && time < 3 ? 3 - time : 0) }),
  },
};

const OTHERS = {
  firstHalf: { messages: plain.filter(([, , time]) => time < EPOCH + 2) },
  secondHalf: { messages: plain.filter(([, , time]) => time >= EPOCH + 2) },
  twoRobots: {
    messages: [
      ...drive({ namespace: '/a' }),
      ...drive({ namespace: '/b', mount: MOUNT }),
      ...without(drive({ namespace: '/c' }), '/c/scan'),
    ],
  },
  filtered: {
    messages: [
      ...plain,
      ...renamed(drive(), '/scan', '/scan_filtered'),
      ...renamed(drive(), '/scan', '/camera/scan'),
    ],
  },
  unmounted: { messages: without(plain, '/tf_static') },
  scansAlone: { messages: without(plain, '/odom', '/tf') },
  commandsAlone: { messages: renamed(plain, '/cmd_vel', '/cmd_vel') },
  tooManyBeams: { messages: edited('/scan', { ranges: new Array(10_001).fill(1) }).slice(0, 12) },
  degrees: { messages: edited('/scan', { angle_increment: 3 }) },
  notANumber: { messages: edited('/cmd_vel', { linear: { x: 'nan' } }) },
  overAnHour: {
    messages: [...plain, [...plain.find(([topic]) => topic === '/cmd_vel').slice(0, 2), EPOCH + 4000, {}]],
  },
};

let bags: Record<keyof typeof ALIKE | keyof typeof OTHERS, string>;
beforeAll(() => {
  bags = writeBags({ ...ALIKE, ...OTHERS });
});

const fileOf = (folder: string) =>
  join(
    folder,
    readdirSync(folder).find((name) => name !== 'metadata.yaml'),
  );
const scansOf = async (path: string, options = {}) => [...(await readScans(path, options))];

async function expectTheDrive(path: string, options = {}) {
  const scans = await scansOf(path, options);
  const { poses, doubts } = await localizeBag(path, {
    map: roomFile(),
    start: truthAt(SCAN_TIMES[0]),
    ...options,
  });
  expect(doubts).toEqual(SCAN_TIMES.map(() => false));
  for (const [at, time] of SCAN_TIMES.entries()) {
    expect(distance(scans[at].odometry, odometryAt(time))).toBeLessThan(1e-3);
    expect(scans[at].ranges.slice(0, 4)).toEqual([0, 0, 0, 0]);
    expect(distance(poses[at], truthAt(time))).toBeLessThan(0.005);
    expect(Math.abs(wrapAngle(poses[at].heading - truthAt(time).heading))).toBeLessThan(0.005);
  }
}

describe('localize finds the true path in a bag', () => {
  it.each(Object.keys(ALIKE))('with %s', (name) => expectTheDrive(bags[name]));

  it('given as one file, or as its metadata.yaml, and writes nothing beside it', async () => {
    for (const folder of [bags.sqlite, bags['a zstd MCAP file']]) {
      const before = readdirSync(folder);
      for (const path of [fileOf(folder), join(folder, 'metadata.yaml')]) await expectTheDrive(path);
      expect(readdirSync(folder)).toEqual(before);
    }
  });

  it('that is split, in the order of its numbers, with no metadata.yaml', async () => {
    const [folder, warnings] = [scratchFolder(), []];
    copyFileSync(fileOf(bags.firstHalf), join(folder, 'run_9.db3'));
    copyFileSync(fileOf(bags.secondHalf), join(folder, 'run_10.db3'));
    await expectTheDrive(folder, { warn: expect.unreachable });
    renameSync(join(folder, 'run_10.db3'), join(folder, 'run_11.db3'));
    await scansOf(folder, { warn: (warning) => warnings.push(warning) });
    expect(warnings).toEqual([expect.stringContaining('lacks one of its numbered files')]);
    renameSync(join(folder, 'run_11.db3'), join(folder, 'other_10.db3'));
    await expect(scansOf(folder)).rejects.toThrow(/not parts of one bag/);
  });

  it('once, where playing it left an unpacked copy', async () => {
    const folder = scratchFolder();
    cpSync(bags['a zstd SQLite file'], folder, { recursive: true });
    copyFileSync(fileOf(bags.sqlite), fileOf(folder).replace('.zstd', ''));
    await expectTheDrive(folder);
  });

  it("with what a killed recorder left in SQLite's write-ahead log", async () => {
    const [path, left] = [scratchFile('run_0.db3'), scratchFile('run_0.db3')];
    copyFileSync(fileOf(bags.sqlite), path);
    const database = new Database(path);
    const rows = database.all('SELECT * FROM messages');
    database.exec('DELETE FROM messages; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; BEGIN');
    for (const row of rows) database.run('INSERT INTO messages VALUES (?, ?, ?, ?)', Object.values(row));
    database.exec('COMMIT');
    for (const ending of ['', '-wal']) copyFileSync(path + ending, left + ending);
    database.close();
    await expectTheDrive(left);
    rmSync(`${left}-wal`);
    await expect(scansOf(left)).rejects.toThrow(/no sensor_msgs\/LaserScan/);
  });
});

describe('of several topics', () => {
  it('the one with the usual name is read, and that is said', async () => {
    const warnings = [];
    await expectTheDrive(bags.filtered, { warn: (warning) => warnings.push(warning) });
    expect(warnings[0]).toMatch(/\/scan is read.*--scan-topic/);
  });

  it("a flag chooses a robot's lidar, and its own odometry and transforms follow", async () => {
    await expect(scansOf(bags.twoRobots)).rejects.toThrow(/\(\/a\/scan, \/b\/scan\).*--scan-topic/);
    await expect(scansOf(bags.twoRobots, { scanTopic: '/b/scna' })).rejects.toThrow(
      'Did you mean "/b/scan"?',
    );
    for (const scanTopic of ['/a/scan', 'b/scan']) await expectTheDrive(bags.twoRobots, { scanTopic });
    await expectTheDrive(bags.twoRobots, { odomTopic: '/b/tf' });
  });
});

describe('a bag is refused', () => {
  it('with no transform to its lidar, until --mount gives one', async () => {
    const args = ['localize', bags.unmounted, '--map', roomFile(), '--start', `${START.x},${START.y},0`];
    expect(await twinrig(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"laser".*--mount/),
    });
    const { poses } = await twinrigJson(...args, '--mount', '10cm,-5cm,2');
    expect(poses.at(-1)[0]).toBeCloseTo(truthAt(SCAN_TIMES.at(-1)).x, 2);
  });

  it.each([
    ['scansAlone', /no odometry.*Record \/odom or \/tf/],
    ['commandsAlone', /no sensor_msgs\/LaserScan/],
    ['tooManyBeams', /10001 beams, and the limit is 10000/],
    ['degrees', /radians/],
  ])('as %s', (name, message) => expect(scansOf(bags[name])).rejects.toThrow(message));

  it('with neither a map nor a start of its own', () =>
    expect(localizeBag(bags.sqlite, {})).rejects.toThrow('Add --map FILE and --start X,Y,HEADING.'));
});

describe('a bag that is cut short or damaged', () => {
  it('is called so if it holds no whole chunk', () =>
    expect(
      scansOf(scratchFile('cut.mcap', readFileSync(fileOf(bags.mcap)).subarray(0, 2000))),
    ).rejects.toThrow(/ends before any whole message/));

  it('gives what it holds', async () => {
    const [bytes, warnings] = [readFileSync(fileOf(bags.sqlite)), []];
    const path = scratchFile('cut.db3', bytes.subarray(0, 0.8 * bytes.length));
    const scans = await scansOf(path, { warn: (warning) => warnings.push(warning) });
    expect(scans.length).toBeGreaterThan(5);
    expect(scans.slice(0, -1)).toEqual((await scansOf(bags.sqlite)).slice(0, scans.length - 1));
    expect(warnings).toEqual([expect.stringContaining('cut short')]);
  });

  it.each([
    'sqlite',
    'mcap',
    'zstd chunks',
    'lz4 chunks',
    'zstd messages in SQLite',
    'a zstd SQLite file',
    'a zstd MCAP file',
  ])('gives scans or a message, as %s', async (name) => {
    const bytes = readFileSync(fileOf(bags[name]));
    const path = scratchFile(fileOf(bags[name]).split(/[\\/]/).at(-1));
    const damage = fc.asyncProperty(fc.nat(999), fc.option(fc.nat(255), { freq: 2 }), async (place, byte) => {
      const at = Math.floor((bytes.length * place) / 1000);
      writeFileSync(
        path,
        byte === null ? bytes.subarray(0, at) : Uint8Array.from(bytes).fill(byte, at, at + 4),
      );
      const outcome = await scansOf(path).catch((error) => error);
      expect(outcome instanceof InputError || outcome.length > 0, String(outcome.stack)).toBe(true);
    });
    await fc.assert(damage, { seed: 1, numRuns: 12 });
  });
});

describe('replay', () => {
  const endOf = (record: string) => [...openRecording(record).entries('pose')].at(-1).pose;
  const travelled = relative(odometryAt(0), odometryAt(SECONDS));

  it.each([
    ['sqlite', 'path', 0.01],
    ['odometry only in /tf', undefined, 0.01],
    ['commandsAlone', undefined, 0.04],
    ['a namespace', 'commands', 0.04],
  ] as const)('drives a twin as the robot of %s went, --as %s', async (name, as, tolerance) => {
    const record = scratchFile('run.mcap');
    const report = await replayBag(bags[name], { rig: 'twin', as, record });
    expect(report).toMatchObject({ ending: 'done', robots: [{ id: 'cat', contacts: 0 }] });
    expect(distance(endOf(record), travelled)).toBeLessThan(tolerance);
  });

  it('skips no command while a cable is out', async () => {
    const record = scratchFile('run.mcap');
    const faults = ['unplug,at=1s,for=2s'];
    const { rigSeconds, pathSeconds } = await replayBag(bags.commandsAlone, { rig: 'twin', faults, record });
    expect(rigSeconds).toBeGreaterThan(pathSeconds + 1.8);
    expect(distance(endOf(record), travelled)).toBeLessThan(0.08);
  });

  it('starts from where the robot stands in a room', async () => {
    const record = scratchFile('run.mcap');
    const flags = ['--rig', 'twin', '--robot', 'rat', '--room', roomFile(), '--record', record];
    expect(await twinrigJson('replay', bags.mcap, ...flags)).toMatchObject({ robots: [{ id: 'rat' }] });
    const { start } = openRecording(record).run.rig.robots[0];
    expect(distance(ORIGIN, start)).toBeGreaterThan(1);
    expect(distance(relative(start, endOf(record)), travelled)).toBeLessThan(0.1);
  });

  it.each([
    ['notANumber', /is not a number/],
    ['overAnHour', /over 3600 s/],
  ])('refuses %s before a robot is connected', (name, message) =>
    expect(
      replayBag(bags[name], { rig: 'twin', as: 'commands' }, { connected: expect.unreachable }),
    ).rejects.toThrow(message),
  );

  it('records over no file of the bag', () =>
    expect(replayBag(bags.mcap, { rig: 'twin', record: fileOf(bags.mcap) })).rejects.toThrow(
      /already uses this file/,
    ));
});

it('view draws the robot and its scans by odometry', async () => {
  const { frames } = playbackOf(await bagAsRecording(bags['an upside-down lidar'], {}, expect.unreachable));
  const [{ bodies, scans }, time] = [frames.at(-1), SCAN_TIMES.at(-1)];
  expect(bodies[0].x / 100).toBeCloseTo(odometryAt(time).x, 2);
  // The room's wall along y = 0 is where the last scan's lowest points are.
  const heights = scans[0].points.flatMap((x, at, all) =>
    at % 2 ? [] : START.y + relative(odometryAt(0), { x: x / 100, y: all[at + 1] / 100, heading: 0 }).y,
  );
  expect(heights.filter((height) => Math.abs(height) < 0.005).length).toBeGreaterThan(20);
});
