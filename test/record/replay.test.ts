import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { McapRecordBuilder } from '@mcap/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitMotorFile } from '../../src/commands/fit/files.js';
import { InputError, playMaze, serveMaze } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { diffRuns } from '../../src/record/diff/diff.js';
import { openRecording } from '../../src/record/open-recording.js';
import { RecordingFile } from '../../src/record/recording-file.js';
import { startTwinrig, twinrig, twinrigJson } from '../support/cli.js';
import { simulated } from '../support/planted.js';
import { textOfRecording } from '../support/recordings.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';

const kept = (name: string) => fileURLToPath(new URL(`kept/${name}`, import.meta.url));

/** A copy of a recording, with its description or its entries changed. */
function altered(path: string, changeRun, changeEntry = (entry) => entry): string {
  const copy = scratchFile('altered.mcap');
  const [recording, file] = [openRecording(path), new RecordingFile(copy)];
  file.begin(changeRun(recording.run));
  for (const entry of recording.entries('turn', 'end')) file.write(changeEntry(entry));
  file.publish();
  file.close();
  return copy;
}

describe('with no rig, a replay is exact', () => {
  it.each([
    ['maze', '--seed', '14'],
    ['soccer'],
    ['maze', '--rig', 'twin-mqtt', '--turns', '30'],
    [
      'maze',
      '--rig',
      'twin',
      '--turns',
      '120',
      '--fault',
      'reboot,at=1s',
      '--fault',
      'drop',
      '--fault',
      'throw,at=5s',
    ],
    ['soccer', '--rig', 'twin-soccer', '--truth', 'robot', '--turns', '30', '--set', 'extraTurns=0'],
  ])('for %s %s %s', async (...args) => {
    const [first, second] = [scratchFile('a.mcap'), scratchFile('b.mcap')];
    const { winner, ending, turns, botFailures } = await twinrigJson('play', ...args, '--record', first);
    const again = await replay(first, { record: second });
    expect(again).toMatchObject({ winner, ending, turns, botFailures, exact: true });
    expect(diffRuns(openRecording(first), openRecording(second), 0)).toMatchObject({
      rms: 0,
      max: 0,
      firstDivergence: null,
    });
  });

  it('and the commands say so', async () => {
    const [first, second] = [await simulated(1, 10), scratchFile('b.mcap')];
    expect(await twinrig('replay', first, '--record', second)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('exactly'),
    });
    expect(await twinrigJson('diff', first, second, '--max-error', '0')).toMatchObject({
      rms: 0,
      max: 0,
      firstDivergence: null,
    });
  });

  it('for a served round that the wall clock ended, and no password is kept', async () => {
    const record = scratchFile('served.mcap');
    const reports = [];
    const options = {
      port: 0,
      bots: ['still', 'rat'],
      settings: { roundSeconds: 0.3 },
      passwords: { cat: 'hunter22' },
    };
    await serveMaze({ ...options, record, onOpen() {}, onResult: (report) => reports.push(report) });
    const [{ winner, turns, gap }] = reports;
    expect(await replay(record)).toMatchObject({ winner, turns, gap, ending: 'time', exact: true });
    expect(textOfRecording(record)).not.toContain('hunter22');
  });

  it('for as many turns as are asked', async () => {
    expect(await twinrigJson('replay', await simulated(1, 10), '--turns', '4')).toMatchObject({
      turns: 4,
      ending: 'unfinished',
      exact: true,
    });
  });

  it('and says so when it is not', async () => {
    const nudged = (entry) =>
      entry.turn === 5
        ? { ...entry, bodies: entry.bodies.map((body) => ({ ...body, x: body.x + 1e-9 })) }
        : entry;
    const file = altered(await simulated(1, 10), (run) => run, nudged);
    expect(await twinrig('replay', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('altered'),
    });
  });
});

it('a simulated round stays within 1 unit RMS as a path on mock serial', async () => {
  const [sim, floor] = [await simulated(4, 400), scratchFile('floor.mcap')];
  const { robots } = await twinrigJson('replay', sim, '--rig', 'mock-serial', '--record', floor);
  for (const robot of robots)
    expect(robot).toMatchObject({ contacts: 0, trackingRms: expect.toSatisfy((rms) => rms < 1) });
  const { rms } = await twinrigJson('diff', sim, floor);
  expect(rms).toBeGreaterThan(0.01);
  expect(rms).toBeLessThan(1);
});

describe('as a bot', () => {
  it('plays from the recorded start, in an arena whose file is gone', async () => {
    const [record, again] = [scratchFile('a.mcap'), scratchFile('b.mcap')];
    const arena = scratchFile('maze.txt', 'o---o---o\n|       |\no   o   o\n|   |   |\no---o---o\n');
    await playMaze({ arena, record, settings: { turns: 50 } });
    writeFileSync(arena, '');
    await replay(record, { as: 'bot', record: again });
    expect(await twinrigJson('diff', record, again)).toMatchObject({ max: 0 });
    await replay(record, { bots: ['rat=still'], record: again });
    expect(await twinrigJson('diff', record, again)).toMatchObject({ firstDivergence: 1 });
  });

  it('refuses a setting that would reshape the arena, and takes any other', async () => {
    const record = await simulated(1, 5);
    await expect(replay(record, { as: 'bot', settings: { size: 500 } })).rejects.toThrow(
      'keeps the recorded arena, so its size cannot change',
    );
    expect(
      await replay(record, { as: 'bot', settings: { catchGap: 1000, catchThroughWalls: true } }),
    ).toMatchObject({ ending: 'catch' });
  });

  it('never runs what a recording names', async () => {
    const bot = scratchFile('bot.js', 'export default () => ({ left_motor: 0, right_motor: 0 })');
    for (const named of [bot, `exec:node ${bot}`]) {
      const file = altered(await simulated(1, 5), (run) => ({
        ...run,
        game: { ...run.game, bots: [named, 'rat'] },
      }));
      await expect(replay(file, { as: 'bot' })).rejects.toThrow(/never runs code.*--bot cat=BOT/);
    }
  });
});

describe('a recording', () => {
  it('keeps no secret of the environment or of a command', async () => {
    const record = scratchFile('run.mcap');
    const env = { ...process.env, TWINRIG_MQTT_PASSWORD: 'opensesame' };
    const args = [
      'play',
      'maze',
      '--bot',
      `exec:KEY=t0ps3cret; read start; echo '{"title":"move","left_motor":1,"right_motor":1}'; read view; echo "$TWINRIG_MQTT_PASSWORD" >&2`,
      '--record',
      record,
    ];
    expect((await startTwinrig(args, { env }).finished).stderr).toContain('opensesame');
    const held = textOfRecording(record);
    expect(['opensesame', 't0ps3cret', '[secret]'].map((text) => held.includes(text))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('opens after SIGKILL, with all but its last second', async () => {
    const record = scratchFile('run.mcap');
    const bot = scratchFile(
      'bot.js',
      'let n = 0; export default async () => { await new Promise((go) => setTimeout(go, 50)); console.log(++n); return { left_motor: 1, right_motor: 2 } }',
    );
    const { child, printed, finished } = startTwinrig(['play', 'maze', '--bot', bot, '--record', record]);
    await until(() => printed.stderr.includes('[cat] 45'));
    child.kill('SIGKILL');
    const asked = (await finished).stderr.match(/\[cat\]/g).length;
    const { status, stdout, stderr } = await twinrig('replay', record, '--json');
    expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.stringContaining('cut short') });
    expect(JSON.parse(stdout)).toMatchObject({ exact: true, ending: 'unfinished' });
    expect(JSON.parse(stdout).turns).toBeGreaterThanOrEqual(asked - 20);
  });

  it('is not overwritten by its own replay, or by a run that is refused', async () => {
    const sim = await simulated(1, 5);
    const { size } = statSync(sim);
    expect(await twinrig('replay', sim, '--record', sim)).toMatchObject({ status: 2 });
    expect(await twinrig('play', 'maze', '--bot', 'nobody', '--record', sim)).toMatchObject({ status: 2 });
    expect(statSync(sim).size).toBe(size);
  });

  it('that is none, or is newer, gets a clear message', async () => {
    const bytes = readFileSync(await simulated(1, 5));
    expect(() => openRecording(scratchFile('notes.mcap', 'hello'))).toThrow(
      /notes\.mcap: This is not a recording/,
    );
    expect(() => openRecording(scratchFile('empty.mcap', ''))).toThrow(/not a recording/);
    bytes.write('3', bytes.indexOf('version') + 11);
    expect(() => openRecording(scratchFile('new.mcap', bytes))).toThrow(/version "3".*Update twinrig/);
  });

  it("that is another program's, or is cut before its first turn, is not called damaged or exact", async () => {
    const foreign = new McapRecordBuilder();
    foreign.writeMagic();
    foreign.writeHeader({ profile: 'ros2', library: 'other' });
    const times = { messageStartTime: 0n, messageEndTime: 0n };
    foreign.writeChunk({
      ...times,
      uncompressedSize: 9n,
      uncompressedCrc: 0,
      compression: 'zstd',
      records: new Uint8Array(4),
    });
    await expect(replay(scratchFile('bag.mcap', foreign.buffer))).rejects.toThrow(/not a twinrig recording/);

    const bytes = readFileSync(await simulated(1, 5));
    const cut = (length: number) => replay(scratchFile('cut.mcap', bytes.subarray(0, length)));
    await expect(cut(300)).rejects.toThrow(/cut short before its run begins/);
    await expect(cut(bytes.indexOf('zstd'))).rejects.toThrow(/nothing to replay/);
  });

  it('that is missing or is none is not taken for another format', async () => {
    expect((await twinrig('localize', scratchFile('gone.mcap'))).stderr).toContain('no such recording');
    expect(() => fitMotorFile(scratchFile('notes.mcap', 'hello'))).toThrow(/not an MCAP file/);
  });

  it("is not replayed with a bot's fault that could not strike", async () => {
    await expect(replay(await simulated(1, 5), { faults: ['throw'] })).rejects.toThrow(/Add --as bot/);
  });

  it('gives a replay or a message, however it is cut or damaged', async () => {
    const bytes = readFileSync(await simulated(1, 8));
    const place = fc.nat(bytes.length - 1);
    const path = scratchFile('damaged.mcap');
    const damage = fc.asyncProperty(place, fc.option(fc.nat(255)), async (at, byte) => {
      writeFileSync(
        path,
        byte === null ? bytes.subarray(0, at) : Uint8Array.from(bytes).fill(byte, at, at + 1),
      );
      const outcome = await replay(path).catch((error) => error);
      expect(outcome instanceof InputError || outcome.turns <= 8, String(outcome.stack)).toBe(true);
    });
    await fc.assert(damage, { seed: 1, numRuns: 150 });
  });

  it.each(['v1-maze-twin.mcap', 'v1-soccer.mcap', 'v1-droidwarz.mcap', 'v2-maze-twin.mcap'])(
    'of format %s still replays',
    async (name) => {
      expect(await replay(kept(name))).toMatchObject({ exact: true, turns: 8 });
    },
  );
});
