import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { readServerMessage } from '../../src/bots/ituro/server-messages.js';
import { wrapAngle } from '../../src/core/geometry.js';
import { HardwareError, InputError, joinMaze, serveMaze } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { twinrig } from '../support/cli.js';
import { type ContestOptions, contestServer, PASSWORD } from '../support/contest-server.js';
import { servedTracking } from '../support/join-drills.js';
import { textOfRecording } from '../support/recordings.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';

const curving = { act: () => ({ left_motor: 9, right_motor: 10 }) };
const usual = { password: PASSWORD, bot: curving };
const servers: { close(): Promise<unknown> }[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function contest(options: ContestOptions) {
  const server = await contestServer(options);
  servers.push(server);
  return { ...server, cat: `${server.url}/cat` };
}

describe('join, on a server made from the rules alone', () => {
  it.each(['examples', 'text'] as const)(
    'plays with the names of their %s, and works out a heading',
    async (wording) => {
      const { cat, seen } = await contest({ moves: 30, wording });
      const views = [];
      const bot = { act: (view) => views.push(view) && curving.act() };
      const report = await joinMaze(cat, { ...usual, bot });
      expect(report).toMatchObject({ turns: 30, winner: 'rat', ending: 'time', robots: [], botFailures: [] });
      const { x, z, heading } = seen.served[20];
      expect(views[20].position).toEqual({ x, y: 0.5, z });
      expect(views[20].distances[90]).toMatchObject({ angle: 90, pickedMesh: 'ground' });
      expect(views[20].ranges[0]).toBeLessThan(300);
      expect(wrapAngle(views[20].odometry.heading - heading)).toBeCloseTo(0, 6);
    },
  );

  it('drives a twin to the first position, and then within 1.5 units RMS of the served ones', async () => {
    const { cat, seen } = await contest({ moves: 150 });
    const tracking = servedTracking();
    const report = await joinMaze(cat, { password: PASSWORD, rig: 'twin', observers: [tracking.observer] });
    expect(report.robots).toMatchObject([{ id: 'cat', contacts: 0 }]);
    expect(tracking.truths).toHaveLength(150);
    expect(tracking.rms(seen.served.map(({ x, z }) => ({ x, y: z })))).toBeLessThan(1.5);
  });

  it('moves on in time while the robot is held up, and the robot catches up', async () => {
    const { cat, seen } = await contest({ moves: 40, start: { x: -130, z: -130, heading: 0 } });
    // The robot gets nothing until the server has had three moves, which only impatience can send.
    const onTurn = () => until(() => seen.served.length >= 3).then(() => undefined);
    const report = await joinMaze(cat, { ...usual, rig: 'twin', settings: { moveTimeout: 0.2 }, onTurn });
    expect(report).toMatchObject({ turns: 40, robots: [{ contacts: 0 }] });
    expect(report.robots[0].trackingRms).toBeLessThan(1.5);
    expect(seen.forfeited).toBe(false);
  });

  it('plays the round out when the robot fails for good, and then reports the fault', async () => {
    const { cat, seen } = await contest({ moves: 60, start: { x: -135, z: -135, heading: 0.5 } });
    const joined = joinMaze(cat, { ...usual, rig: 'twin', faults: ['unplug,at=1s,for=60s'] });
    await expect(joined).rejects.toThrow(HardwareError);
    expect(seen).toMatchObject({ forfeited: false, served: { length: 60 } });
  });

  it('stops the robot when the server goes quiet', async () => {
    const start = { x: -135, z: -135, heading: 0.5 };
    const { cat, seen } = await contest({ moves: 99, start, silence: 99, meddle: (made) => made === 30 });
    const [stop, tracking] = [new AbortController(), servedTracking()];
    const joined = joinMaze(cat, {
      ...usual,
      rig: 'twin',
      signal: stop.signal,
      observers: [tracking.observer],
    });
    await until(() => tracking.truths.length === 30);
    const { clock, twin } = tracking.session();
    const since = clock.now();
    await until(() => clock.now() > since + 0.6);
    const [{ board, body }, last] = [twin.robots[0], seen.served[29]];
    expect(board.duty).toEqual({ left: 0, right: 0 });
    expect(Math.hypot(100 * body.pose.x - last.x, 100 * body.pose.y - last.z)).toBeLessThan(1.5);
    stop.abort();
    expect(await joined).toMatchObject({ ending: 'interrupted', turns: 30 });
  });

  it('repeats a move that it was told to wait with, and skips what it cannot read', async () => {
    const tricks = ['{"title":"wait_for_move"}', '{"title":"move_response","position":{"x":null}}'];
    const meddle = (made, socket) => {
      socket.send('[not JSON');
      if (made !== 3 || tricks.length === 0) return false;
      socket.send(tricks.shift());
      return true;
    };
    const { cat } = await contest({ moves: 8, meddle });
    const warnings = [];
    const options = { ...usual, settings: { moveTimeout: 0.2 }, onWarning: (line) => warnings.push(line) };
    expect(await joinMaze(cat, options)).toMatchObject({ turns: 8, ending: 'time' });
    expect(warnings).toHaveLength(2);
  });

  it.each([
    ['drops the socket', (socket) => socket.terminate(), /closed the connection/],
    ['sends a huge message', (socket) => socket.send('x'.repeat(300_000)), /payload/],
    ['floods', (socket) => Array.from({ length: 300 }, () => socket.send('{}')), /over 100 messages/],
  ])('leaves a server that %s', async (_, misdeed, message) => {
    const { cat } = await contest({
      moves: 99,
      meddle: (made, socket) => made === 5 && !!(misdeed(socket) ?? 1),
    });
    const report = await joinMaze(cat, usual);
    expect(report).toMatchObject({
      turns: 5,
      ending: 'disconnected',
      message: expect.stringMatching(message),
    });
  });

  it('does not follow a position off the floor', async () => {
    const { cat } = await contest({ moves: 5, start: { x: 120, z: 0, heading: 0 } });
    const joined = joinMaze(cat, { ...usual, rig: 'twin', settings: { size: 200 } });
    await expect(joined).rejects.toThrow(/off the floor.*--set size/);
  });

  it('refuses a bad address, password or bot', async () => {
    const { cat, url, seen } = await contest({ moves: 5 });
    await expect(joinMaze(url, usual)).rejects.toThrow(/Add \/cat or \/rat/);
    await expect(joinMaze(cat, { password: 'two words' })).rejects.toThrow(/subprotocol/);
    await expect(joinMaze(cat, { password: 'wrong' })).rejects.toThrow(InputError);
    await expect(joinMaze(cat, { ...usual, bot: 'cta' })).rejects.toThrow(/no bundled bot/);
    expect(seen.connections).toBe(0);
  });

  it('plays a program from the command line, and keeps the password out of a recording that replays', async () => {
    const farewell = JSON.stringify({ title: 'game_ended', content: `${PASSWORD} is spent. Rat won!` });
    const meddle = (made, socket) => made === 20 && !socket.send(farewell);
    const { url, seen } = await contest({ moves: 99, start: { x: 120, z: 120, heading: 3 }, meddle });
    const program = scratchFile(
      'rat.cjs',
      `require('readline').createInterface(process.stdin).on('line', () => console.log('{"title":"move","left_motor":8,"right_motor":8}'));`,
    );
    const record = scratchFile('joined.mcap');
    const { status, stdout, stderr } = await twinrig(
      ...['join', `${url}/rat`, '--password', PASSWORD, '--bot', `exec:node ${program}`],
      ...['--rig', 'twin', '--record', record, '--json'],
    );
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      turns: 20,
      winner: 'rat',
      robots: [{ id: 'rat', contacts: 0 }],
    });
    expect(seen.served[19].x).toBeLessThan(106);
    expect(stdout + stderr + textOfRecording(record)).not.toContain(PASSWORD);
    expect(await replay(record)).toMatchObject({ exact: true, turns: 20 });
    const { robots } = await replay(record, { rig: 'twin' });
    expect(robots[0].trackingRms).toBeLessThan(1.5);
  });
});

it('joins our own server, and the twin follows the cat through its maze', async () => {
  const served = [];
  let joined: ReturnType<typeof joinMaze>;
  const tracking = servedTracking();
  await serveMaze({
    port: 0,
    rounds: 1,
    bots: { rat: 'still' },
    settings: { turns: 150 },
    onTurn: (_, [cat]) => void served.push(cat),
    onOpen({ url, passwords }) {
      joined = joinMaze(`${url}/cat`, {
        password: passwords.cat,
        rig: 'twin',
        observers: [tracking.observer],
      });
    },
  });
  expect(await joined).toMatchObject({ turns: 150, winner: 'rat', robots: [{ contacts: 0 }] });
  expect(tracking.rms(served)).toBeLessThan(1.5);
});

it('reads any message without throwing, and gives only finite positions and 360 rays', () => {
  const value = fc.oneof(fc.jsonValue(), fc.double());
  const rays = fc.array(fc.oneof(value, fc.record({ distance: value, angle: value, pickedMesh: value })));
  const position = fc.oneof(value, fc.record({ x: fc.double(), z: fc.double() }));
  fc.assert(
    fc.property(position, fc.oneof(value, rays), (position, distances) => {
      const message = readServerMessage(JSON.stringify({ title: 'move_response', position, distances }));
      if (message.kind !== 'answer') return message.kind === 'unreadable answer';
      const { ranges, position: read } = message.answer;
      return Number.isFinite(read.x + read.y + read.z) && ranges.length === 360 && !ranges.some((r) => r < 0);
    }),
    { seed: 1 },
  );
});
