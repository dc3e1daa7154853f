import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import {
  concat,
  firstValueFrom,
  from,
  interval,
  map,
  NEVER,
  of,
  Subject,
  take,
  takeUntil,
  takeWhile,
  throwError,
  timer,
  toArray,
} from 'rxjs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { distance } from '../../src/core/geometry.js';
import { HardwareError, InputError, openRig } from '../../src/index.js';
import { openRecording } from '../../src/record/open-recording.js';
import { CAT, EXACT_CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { watchTwin } from '../support/watch-twin.js';

const ONE = rigFile([EXACT_CAT]);
const ROOM = scratchFile(
  'room.yaml',
  'version: 1\nunit: m\nboundary: [[0, 0], [3, 0], [3, 2], [0, 2]]\nblocks: [[[2, 0.8], [2.2, 0.8], [2.2, 1.4], [2, 1.4]]]\n' +
    'starts: { cat: { at: [1, 1], heading: 0 deg } }\n',
);
const AHEAD = { forward: 0.2, turn: 0 };

async function open(name = ONE, options = {}) {
  const twin = await watchTwin(name, options);
  onTestFinished(() => twin.rig.close());
  return twin;
}

describe('the streams', () => {
  it('emit while the robot is at rest, in metres, anticlockwise from the front', async () => {
    const { robot } = await open(ONE, { room: ROOM, starts: ['cat=1,0.5,0'] });
    const scans = await firstValueFrom(robot.scan$.pipe(take(5), toArray()));
    const median = (ray: number) =>
      scans.map(({ ranges }) => ranges[ray] || Infinity).sort((a, b) => a - b)[1];
    expect(scans[0].ranges).toHaveLength(360);
    for (const [ray, range] of [
      [0, 2],
      [90, 1.5],
      [180, 1],
      [270, 0.5],
    ])
      expect(Math.abs(median(ray) - range)).toBeLessThan(0.03);
    expect(scans[4].time - scans[0].time).toBeCloseTo(0.4, 1);
    expect(await firstValueFrom(robot.odometry$)).toMatchObject({
      x: 0,
      y: 0,
      heading: 0,
      forward: 0,
      turn: 0,
    });
    expect(distance(await firstValueFrom(robot.pose$), { x: 1, y: 0.5 })).toBeLessThan(0.01);
    expect(await firstValueFrom(robot.status$)).toEqual({ phase: 'armed' });
  });

  it('give NaN where nothing was measured', async () => {
    const { robot } = await open('twin-ranges');
    const { ranges } = await firstValueFrom(robot.scan$.pipe(take(4), toArray())).then((all) => all[3]);
    expect(ranges[0]).toBeCloseTo(1.2, 1);
    expect(ranges.filter(Number.isNaN).length).toBeGreaterThanOrEqual(357);
  });

  it('complete when the rig is closed, as its timers end', async () => {
    const { rig, robot } = await open();
    const poses = firstValueFrom(robot.pose$.pipe(toArray()));
    const ticking = interval(10, rig.scheduler).subscribe();
    await firstValueFrom(timer(1000, rig.scheduler));
    expect(await rig.close()).toEqual({ robots: [{ id: 'cat', contacts: 0 }] });
    expect((await poses).length).toBeGreaterThan(45);
    await expect(robot.drive(of(AHEAD))).rejects.toThrow(/closed/);
    ticking.unsubscribe();
  });
});

describe('drive', () => {
  it.each([
    [{ forward: 0.2, turn: 0 }, 0.2, 0],
    [{ left_motor: 10, right_motor: 10 }, 0.2, 0],
    [{ left_motor: -5, right_motor: 5 }, 0, 2],
    [{ forward: 1e300, turn: 0 }, 0.4, 0],
  ])('obeys %o, and resolves at rest', async (command, forward, turn) => {
    const { rig, robot, truth, commands } = await open();
    const speeds = firstValueFrom(robot.odometry$.pipe(takeUntil(timer(1000, rig.scheduler)), toArray()));
    await robot.drive(commands(command, 1));
    const steady = (await speeds).slice(-20);
    expect(steady.reduce((sum, one) => sum + one.forward, 0) / 20).toBeCloseTo(forward, 1);
    expect(Math.abs(steady.reduce((sum, one) => sum + one.turn, 0) / 20 - turn)).toBeLessThan(0.1);
    const { pose, duty } = truth();
    expect(duty).toEqual({ left: 0, right: 0 });
    await firstValueFrom(timer(1000, rig.scheduler));
    expect(distance(truth().pose, pose)).toBeLessThan(0.001);
  });

  it('repeats exactly for one seed', async () => {
    const ends = [];
    for (const seed of [3, 3, 4]) {
      const { robot, truth, commands } = await open(ONE, { seed });
      await robot.drive(commands({ forward: 0.2, turn: 1 }, 0.5));
      await robot.drive(commands(AHEAD, 0.5));
      ends.push(truth().pose);
    }
    expect(ends[1]).toEqual(ends[0]);
    expect(ends[2]).not.toEqual(ends[0]);
  });

  it.each([
    ['goes quiet', NEVER],
    ['ends', from([])],
    ['throws', throwError(() => new Error('a bug'))],
    ['asks for NaN', of({ forward: Number.NaN, turn: 0 })],
    ['gives no command', of(undefined)],
  ])('stops the motors within 250 ms when the stream %s', async (what, tail$) => {
    const { rig, robot, commands, lastDrivenAt } = await open();
    const began = rig.scheduler.now();
    const driving = robot
      .drive(concat(commands({ forward: 0.4, turn: 0 }, 1), tail$))
      .catch((error) => error);
    await firstValueFrom(timer(2500, rig.scheduler));
    expect(lastDrivenAt() - began).toBeGreaterThan(950);
    expect(lastDrivenAt() - began).toBeLessThanOrEqual(1250);
    await rig.close();
    const outcome = await driving;
    if (what === 'throws') expect(outcome.message).toBe('a bug');
    else if (what === 'goes quiet' || what === 'ends') expect(outcome).toBeUndefined();
    else expect(outcome).toBeInstanceOf(InputError);
  });

  it('drops a stream that another replaces', async () => {
    const { rig, robot, truth, commands } = await open();
    const first$ = new Subject();
    const first = robot.drive(first$);
    await firstValueFrom(timer(100, rig.scheduler));
    const second = robot.drive(commands({ forward: -0.1, turn: 0 }, 1));
    await first;
    expect(first$.observed).toBe(false);
    await second;
    expect(truth().pose.x).toBeCloseTo(-0.1, 1);
  });

  it('sends at most one command in 10 ms, however many are given', async () => {
    const { rig, robot, session } = await open();
    let sent = 0;
    session.activity$.subscribe(({ action }) => (sent += Number(action === 'drive')));
    await robot.drive(
      interval(0, rig.scheduler).pipe(
        take(1000),
        map(() => AHEAD),
      ),
    );
    expect(sent).toBeGreaterThan(90);
    expect(sent).toBeLessThan(115);
  });

  it('pauses for a fault, says why, and goes on with the same subscription', async () => {
    const warnings = [];
    const faults = ['unplug,at=0.5s,for=1s'];
    const { robot, truth, commands } = await open(ONE, { faults, onWarning: (text) => warnings.push(text) });
    const problems = [];
    robot.status$.subscribe(({ problem }) => problems.push(problem));
    await robot.drive(commands(AHEAD, 3));
    expect(warnings).toEqual([
      expect.stringContaining('is not open'),
      expect.stringContaining('the run goes on'),
    ]);
    expect(problems).toContainEqual(expect.stringContaining('is not open'));
    expect(truth().pose.x).toBeGreaterThan(0.3);
    expect(truth().pose.x).toBeLessThan(0.45);
  });

  it.each([
    ['emergency-stop,at=0.3s,for=50ms', /emergency stop/],
    ['stalled-wheel,at=0.3s', /does not turn/],
    ['silent-lidar,at=0.3s,for=60s', /no usable scans/],
  ])('rejects for %s, with the motors off', async (fault, why) => {
    const { rig, robot, truth, commands } = await open(ONE, { faults: [fault] });
    const error = await robot.drive(commands(AHEAD, 60)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HardwareError);
    expect(error.message).toMatch(why);
    await firstValueFrom(timer(250, rig.scheduler));
    expect(truth().duty).toEqual({ left: 0, right: 0 });
    await expect(robot.drive(of(AHEAD))).rejects.toThrow(why);
  });

  it('stops on a signal', async () => {
    const stop = new AbortController();
    const { rig, robot, commands, lastDrivenAt } = await open(ONE, { signal: stop.signal });
    const began = rig.scheduler.now();
    rig.scheduler.schedule(() => stop.abort(), 500);
    await robot.drive(commands(AHEAD, 60));
    await rig.close();
    expect(lastDrivenAt() - began).toBeLessThan(550);
  });
});

describe('keeping clear', () => {
  it.each([
    ['a lidar', 'twin-raw', {}],
    ['sonars', 'twin-ranges', {}],
    ['a map and a tracker', 'twin-tracker', { room: ROOM }],
  ])('stops a robot with %s short of a wall, and rests its motors', async (_, name, options) => {
    const { rig, robot, truth, commands, lastDrivenAt } = await open(name, { seed: 2, ...options });
    const began = rig.scheduler.now();
    await robot.drive(commands({ forward: 1, turn: 0 }, 10));
    expect(truth().contacts).toBe(0);
    expect(truth().pose.x - (options.room ? 0.8 : 0)).toBeGreaterThan(1);
    expect(lastDrivenAt() - began).toBeLessThan(8000);
  });

  it('sees another robot with no map', async () => {
    const facing = (x, heading) => ({ x: `${x} m`, y: '0 m', heading: `${heading} deg` });
    const pair = rigFile([
      { ...CAT, start: facing(0, 0) },
      { ...CAT, id: 'rat', start: facing(1.5, 180) },
    ]);
    const { rig, commands } = await open(pair);
    await Promise.all(rig.robots.map((robot) => robot.drive(commands({ forward: 1, turn: 0 }, 5))));
    for (const robot of rig.robots) expect((await firstValueFrom(robot.odometry$)).x).toBeGreaterThan(0.55);
    expect((await rig.close()).robots).toMatchObject([{ contacts: 0 }, { contacts: 0 }]);
  });
});

describe('follow', () => {
  const circle = (time: number) => ({
    x: 1 + 0.3 * Math.sin(time / 2),
    y: 1.3 - 0.3 * Math.cos(time / 2),
    heading: time / 2,
  });

  it.each([10, 50, 200])(
    'keeps up with poses that come every %i ms, and ends on the last',
    async (period) => {
      const { rig, robot, truth } = await open(ONE, { room: ROOM });
      const errors = [];
      const pose$ = timer(0, period, rig.scheduler).pipe(
        map((count) => (count * period) / 1000),
        takeWhile((time) => time <= 6),
        map((time) => {
          errors.push(distance(truth().pose, circle(time)));
          return circle(time);
        }),
      );
      await robot.follow(pose$);
      expect(Math.max(...errors)).toBeLessThan(0.15 * (0.3 + period / 1000));
      expect(distance(truth().pose, circle(6))).toBeLessThan(0.01);
      expect(Math.abs(truth().pose.heading - 3)).toBeLessThan(0.05);
    },
  );

  it('sets out at once when it was put down by hand near the first pose', async () => {
    const { rig, robot, truth } = await open(rigFile([CAT]), { room: ROOM });
    void robot.follow(timer(0, 50, rig.scheduler).pipe(map((count) => circle(count / 20))));
    await firstValueFrom(timer(1000, rig.scheduler));
    expect(distance(truth().pose, circle(1))).toBeLessThan(0.05);
  });

  it('keeps to a path that is given all at once', async () => {
    const { robot, truth } = await open();
    const reached = [];
    robot.pose$.subscribe(({ x, y }) => reached.push({ x, y }));
    const corners = [
      [0, 0],
      [0.4, 0],
      [0.4, 0.4],
      [0, 0.4],
    ].map(([x, y]) => ({ x, y, heading: 0 }));
    await robot.follow(corners);
    for (const corner of corners)
      expect(Math.min(...reached.map((place) => distance(place, corner)))).toBeLessThan(0.03);
    expect(distance(truth().pose, corners[3])).toBeLessThan(0.03);
  });

  it('finds a way round a mapped block to the first pose', async () => {
    const { robot, truth } = await open(ONE, { room: ROOM });
    await robot.follow(of({ x: 2.6, y: 1.1, heading: 1 }));
    expect(distance(truth().pose, { x: 2.6, y: 1.1 })).toBeLessThan(0.01);
    expect(truth().contacts).toBe(0);
  });

  it('stops when the poses do, even far from the last one', async () => {
    const { rig, robot, lastDrivenAt } = await open();
    const began = rig.scheduler.now();
    void robot.follow(concat(of({ x: 1, y: 0, heading: 0 }), NEVER));
    await firstValueFrom(timer(2000, rig.scheduler));
    expect(lastDrivenAt() - began).toBeGreaterThan(300);
    expect(lastDrivenAt() - began).toBeLessThan(550);
  });

  it('gives up on a pose behind a wall that it has no map of, and touches nothing', async () => {
    const { robot, truth } = await open();
    await expect(robot.follow(of({ x: 2, y: 0, heading: 0 }))).rejects.toThrow(/cannot reach/);
    expect(truth().contacts).toBe(0);
  });

  it.each([
    [[{ x: 1e12, y: 0, heading: 0 }]],
    [
      [
        { x: 0, y: 0, heading: 0 },
        { x: 500, y: 300, heading: 0 },
      ],
    ],
  ])('refuses poses that cannot be in metres, or in its frame: %j', async (poses) => {
    const { robot, lastDrivenAt } = await open();
    await expect(robot.follow(poses)).rejects.toThrow(/over 200 m away.*in metres/);
    expect(lastDrivenAt()).toBe(-Infinity);
  });
});

it.each([
  ['twin-tracker', undefined, [expect.stringContaining('nothing keeps "cat", "rat" off the walls')]],
  ['twin-tracker', ROOM, []],
  ['twin-ranges', undefined, []],
])('warns only of robots with neither sensors nor a map: %s, case %#', async (name, room, expected) => {
  const warnings = [];
  await open(name, { room, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual(expected);
});

describe('a recording', () => {
  it('has the room, the commands, the poses and the scans', async () => {
    const record = scratchFile('run.mcap');
    const { rig, robot, commands } = await open(ONE, { record, room: ROOM });
    await robot.drive(commands(AHEAD, 1));
    await rig.close();
    const recording = openRecording(record, (warning) => expect.unreachable(warning));
    expect(recording.run.room.faces).toHaveLength(8);
    expect([...recording.entries('pose')].at(-1).pose.x).toBeCloseTo(1.2, 1);
    expect([...recording.entries('scan')].length).toBeGreaterThan(10);
    expect([...recording.entries('command')].some(({ wheels }) => wheels?.left === 0.2)).toBe(true);
  });

  it('of a run in which nothing moved replaces no other', async () => {
    const record = scratchFile('run.mcap');
    writeFileSync(record, 'earlier');
    const { rig, robot } = await open(ONE, { record });
    await firstValueFrom(robot.scan$);
    await rig.close();
    expect(readFileSync(record, 'utf8')).toBe('earlier');
    expect(existsSync(record.replace('.mcap', '-2.mcap'))).toBe(true);
  });
});

it.each([
  [{ rooom: ROOM }, /Did you mean "room"/],
  [{ room: ROOM, record: ROOM }, /already uses this file/],
  [{ room: scratchFile('maze.txt', 'o---o---o\n|       |\no---o---o\n') }, /no true size/],
  [{ room: ROOM, starts: ['cat=5,1,0'] }, /cannot stand at/],
  [{ starts: ['cat=1,1,0'] }, /Name the room/],
  [{ faults: ['throw'] }, /this run has none/],
])('refuses %o', async (options, why) => {
  await expect(openRig(ONE, options)).rejects.toThrow(why);
});

it('names the robots that there are', async () => {
  const rig = await openRig('twin');
  onTestFinished(() => rig.close());
  expect(rig.robot().id).toBe('cat');
  expect(() => rig.robot('cut')).toThrow(/Did you mean "cat"/);
});
