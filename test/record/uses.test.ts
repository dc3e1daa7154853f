import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { fitMotorFile, fitOdometryFiles } from '../../src/commands/fit/files.js';
import { loadRig } from '../../src/config/load.js';
import { playMaze } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { diffRuns } from '../../src/record/diff/diff.js';
import { bodyTable } from '../../src/record/diff/reports.js';
import { explainDiff } from '../../src/record/diff/summary.js';
import { openRecording } from '../../src/record/open-recording.js';
import { writeTable } from '../../src/record/tables.js';
import { trueParametersOf } from '../../src/twin/true-parameters.js';
import { calibrateTwins } from '../support/calibration-drills.js';
import { startTwinrig, twinrig, twinrigJson } from '../support/cli.js';
import { namedCauses, PLANTED, simulated } from '../support/planted.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { trueResponse } from '../twin/bench.js';

const diffOf = (a: string, b: string) => diffRuns(openRecording(a), openRecording(b));

describe('diff', () => {
  let sim: string;
  beforeAll(async () => {
    sim = await simulated(1, 400);
  });

  it.each(PLANTED)('with %s planted in the twin names %s', async (kind, cause) => {
    for (const as of ['path', 'commands'] as const)
      expect(await namedCauses(sim, as, kind)).toEqual(cause ? [`cat: ${cause}`] : []);
  });

  it('does not take walls that are off their map for slip', async () => {
    const [game, record] = [await simulated(2, 300), scratchFile('twin.mcap')];
    await replay(game, { rig: 'twin', as: 'commands', record });
    expect(diffOf(game, record).causes).toEqual([]);
  });

  it('compares a replay of the first turns with only those, and any other short run with them all', async () => {
    const [start, again] = [scratchFile('start.mcap'), scratchFile('again.mcap')];
    await replay(sim, { settings: { turns: 20 }, record: start });
    await replay(start, { record: again });
    for (const pair of [
      [sim, start],
      [again, sim],
    ])
      expect(diffOf(...pair)).toMatchObject({ max: 0, turns: [20, 20], partial: true });
    const short = diffOf(sim, await simulated(1, 20));
    expect(short).toMatchObject({ turns: [400, 20], firstDivergence: 21 });
    expect(explainDiff(short).join()).toContain('staying where it ended');
  });

  it('lists only the worst of many bodies', () => {
    const war = fileURLToPath(new URL('kept/v1-droidwarz.mcap', import.meta.url));
    const rows = bodyTable(diffOf(war, war));
    expect([rows.length, rows.at(-1)[0]]).toEqual([14, expect.stringMatching(/^\d+ more$/)]);
  });

  it('finds a wrong track between two simulations', async () => {
    const bots = () => {
      let turn = 0;
      return [
        {
          act: () =>
            ++turn % 40 < 8 ? { left_motor: -10, right_motor: 10 } : { left_motor: 3, right_motor: 3 },
        },
        'still',
      ];
    };
    const [a, b] = [scratchFile('a.mcap'), scratchFile('b.mcap')];
    await playMaze({ bots: bots(), settings: { turns: 200, cells: 2 }, record: a });
    await playMaze({ bots: bots(), settings: { turns: 200, cells: 2, track: 12 }, record: b });
    expect(await twinrigJson('diff', a, b)).toMatchObject({
      firstDivergence: 8,
      causes: [{ cause: 'turn rate' }],
      notes: [expect.stringContaining('track')],
    });
  });

  it('exits with 1 past --max-error, and its reports keep names as text', async () => {
    const [other, report, junit] = [
      scratchFile('<b>&.mcap'),
      scratchFile('diff.html'),
      scratchFile('diff.xml'),
    ];
    await playMaze({ bots: ['cat', 'still'], settings: { turns: 5 }, record: other });
    expect(
      await twinrig('diff', sim, other, '--max-error', '2', '--report', report, '--junit', junit),
    ).toMatchObject({ status: 1 });
    expect(readFileSync(junit, 'utf8')).toMatch(/tests="2" failures="2"/);
    for (const file of [report, junit]) expect(readFileSync(file, 'utf8')).toContain('&#60;b&#62;&#38;.mcap');
  });
});

describe('a recorded game', () => {
  const record = scratchFile('twin.mcap');
  const trace = scratchFile('trace.jsonl');
  const noisy = scratchFile(
    'bot.js',
    'console.log("=1+1"); export default () => ({ left_motor: 0, right_motor: 0 })',
  );
  beforeAll(() => playMaze({ rig: 'twin', bots: ['cat', noisy], settings: { turns: 500 }, record, trace }));
  const last = () => JSON.parse(readFileSync(trace, 'utf8').trim().split('\n').at(-1)).bodies[0];

  it('is exported as CSV, in which text stays text', async () => {
    const table = async (name: string) => {
      const out = scratchFile('table.csv');
      await twinrigJson('export', record, '--table', name, '--out', out);
      return parse(readFileSync(out), { columns: true });
    };
    expect((await table('poses')).at(-2)).toMatchObject({
      turn: '500',
      body: 'cat',
      'x (units)': String(last().x),
    });
    expect(await table('moves')).toHaveLength(500 * 4);
    expect(await table('events')).toContainEqual(
      expect.objectContaining({ source: 'rat', message: "'=1+1" }),
    );
  });

  it('is localised again from its wheels and scans', async () => {
    const [x, y] = (await twinrigJson('localize', record)).poses.at(-1);
    // The robot rolls a little way on after the last turn.
    expect(Math.hypot(x - last().true.x / 100, y - last().true.y / 100)).toBeLessThan(0.04);
  });

  it("gives the true wheel sizes to 2%, of which the lidar's range scale is half", async () => {
    const { wheelDiameter } = trueParametersOf(loadRig('twin').robots[0], 1);
    const { leftDiameter, rightDiameter } = await twinrigJson('fit', 'odometry', record);
    expect(leftDiameter / wheelDiameter.left).toBeCloseTo(1, 1.4);
    expect(rightDiameter / wheelDiameter.right).toBeCloseTo(1, 1.4);
  });
});

it('a simulation has no wheels to export', async () => {
  const sim = openRecording(await simulated(1, 5));
  expect(() => writeTable(sim, 'wheels', scratchFile('wheels.csv'))).toThrow(/simulation, with no wheels/);
});

it('a recorded calibration is fitted again', async () => {
  const record = scratchFile('calibration.mcap');
  await twinrigJson(
    'calibrate',
    '--rig',
    'twin-raw',
    '--robot',
    'rat',
    '--out',
    scratchFile('c.yaml'),
    '--record',
    record,
  );
  const rat = loadRig('twin-raw').robots[1];
  const { track, lidar } = trueParametersOf(rat, 1);
  // Its lengths are in the lidar's own measure.
  expect((await twinrigJson('fit', 'odometry', record)).track / track / lidar.scale).toBeCloseTo(1, 2);
  const { left, voltage } = await twinrigJson('fit', 'motors', record);
  const { curve } = left;
  // The curve holds for the battery as it was, which runs down during a calibration.
  const topRpm = (trueResponse(rat, 1).topRpm * voltage) / rat.nominal.battery.reference;
  expect(Math.max(...curve.map((point) => Object.values(point)[1])) / topRpm).toBeCloseTo(1, 1);
});

it('a calibration by tape is fitted again with no sensor to place', async () => {
  const record = scratchFile('tape.mcap');
  const { robots } = await calibrateTwins(rigFile([CAT], { calibration: undefined }), 1, {
    with: 'tape',
    record,
  });
  const { track, sensor } = fitOdometryFiles([record]).json;
  expect(sensor).toBeUndefined();
  expect(track / robots[0].truth.track).toBeCloseTo(1, 2);
});

it.each(['drive', 'wiring'])('%s is recorded', async (command) => {
  const record = scratchFile('run.mcap');
  const { child, finished } = startTwinrig([command, '--rig', 'twin', '--record', record]);
  child.stdin.end('w');
  expect(await finished).toMatchObject({ status: 0 });
  expect(
    [...openRecording(record).entries('command')].some(({ wheels }) => wheels?.left || wheels?.right),
  ).toBe(true);
  expect(await twinrig('replay', record)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds no game'),
  });
  expect(() => fitMotorFile(record)).toThrow(/Record "twinrig calibrate"/);
});
