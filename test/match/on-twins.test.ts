import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { withRandomisedTwins } from '../../src/config/randomised-twins.js';
import { commandFor } from '../../src/console/standings.js';
import { signTest, transfersOf } from '../../src/match/competition/transfer.js';
import { playMaze } from '../../src/match/play.js';
import { diffRuns } from '../../src/record/diff/diff.js';
import { explainDiff } from '../../src/record/diff/summary.js';
import { openRecording } from '../../src/record/open-recording.js';
import { matchers, mockRig } from '../../src/testing.js';
import { scattered } from '../../src/twin/scatter.js';
import { trueParametersOf } from '../../src/twin/true-parameters.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';
import { CAREFUL, SLIDER, slantedWall } from '../support/sliding.js';

expect.extend(matchers);
const settings = { turns: 60 };
const series = (cat, games: number, more = {}) =>
  mockRig({ rig: 'twin' }).series('maze', {
    bots: { cat, rat: 'still' },
    arena: slantedWall(),
    settings,
    games,
    ...more,
  });

describe('a strategy on twins', () => {
  it('loses for sliding along walls, if it lives by that', async () => {
    const played = await series(SLIDER, 6);
    expect(played.standings[0]).toMatchObject({
      winRate: 0,
      simulated: { winRate: 1 },
      differs: true,
      causes: [{ cause: 'sliding', games: 6 }],
    });
    expect(() => expect(played).toWinAtLeast('cat', 0.5)).toThrow(
      /won 0 of 6.*loses on twins.*6 lost to sliding/s,
    );
    expect(() => expect(played).toWinAtLeast('cat', 80)).toThrow('such as 0.8');
  });

  it('survives, if it is careful', async () => {
    const played = await series(CAREFUL, 3);
    expect(played).toWinAtLeast('cat', 1);
    expect(() => expect(played).not.toWinAtLeast('cat', 1)).toThrow('cat survives on twins');
  });

  it('loses to sensor noise, if it needs its rays exact', async () => {
    // Along a straight wall, the reciprocals of three neighbouring rays' ranges lie on a sinusoid.
    const isExact = ({ ranges: r }) =>
      [60, 120, 180].some(
        (a) => Math.abs(1 / r[a - 1] + 1 / r[a + 1] - (2 * Math.cos(Math.PI / 180)) / r[a]) < 1e-12,
      );
    const fussy = {
      act: (view) => (isExact(view) ? CAREFUL.act(view) : { left_motor: 0, right_motor: 0 }),
    };
    expect((await series(fussy, 1)).standings[0].causes).toEqual([{ cause: 'sensor noise', games: 1 }]);
  });

  it.each([
    ['lag', 15, 2, 2.2],
    ['limits', 75, 1, 6.9],
  ])('loses to %s, if it needs each move made in full', async (cause, motor, moves, least) => {
    const punctual = {
      act(view, pen) {
        // Each game has a pen of its own.
        if (pen !== this.pen) Object.assign(this, { pen, from: view.position.x, turn: 0, late: false });
        const turn = this.turn++;
        if (turn < moves) return { left_motor: motor, right_motor: motor };
        if (turn === moves) this.late = view.position.x - this.from < least;
        return this.late ? { left_motor: 0, right_motor: 0 } : { left_motor: 15, right_motor: 15 };
      },
    };
    const arena = scratchFile(
      'open.yaml',
      'version: 1\nunit: cm\nboundary: [[0, 0], [70, 0], [70, 50], [0, 50]]\nstarts: { cat: { at: [15, 25], heading: 0 deg }, rat: { at: [41, 25] } }\n',
    );
    const { standings } = await series(punctual, 1, { arena, settings: { turns: cause === 'lag' ? 15 : 8 } });
    expect(standings[0].causes).toEqual([{ cause, games: 1 }]);
  });
});

it("soccer players whose robots are in each other's way lose to keeping clear", async () => {
  const options = { bots: ['winger', 'striker'], settings: { turns: 300 }, games: 1 };
  const { standings } = await mockRig({ rig: 'twin-camera' }).series('soccer', options);
  expect(standings[1].causes).toEqual([{ cause: 'keeping clear', games: 1 }]);
});

it('one run counts the turns that a wall blocked, and diff names the sliding', async () => {
  const [sim, floor] = [scratchFile('sim.mcap'), scratchFile('floor.mcap')];
  const game = { bots: { cat: SLIDER, rat: 'still' }, arena: slantedWall(), settings };
  await playMaze({ ...game, record: sim });
  const [cat, rat] = (await playMaze({ ...game, rig: 'twin', record: floor })).robots;
  expect(cat.blockedAtWalls).toBeGreaterThan(20);
  expect(cat.limitedTurns).toBeLessThan(5);
  expect([rat.limitedTurns, rat.blockedTurns]).toEqual([0, 0]);
  for (const runs of [
    [sim, floor],
    [floor, sim],
  ]) {
    const diff = diffRuns(...runs.map((path) => openRecording(path)));
    expect(diff.causes).toMatchObject([{ body: 'cat', cause: 'sliding along walls' }]);
    expect(explainDiff(diff).join()).toMatch(/floor.mcap a wall held cat's robot.*sim.mcap it slid .* mm\)/);
  }
  expect(diffRuns(openRecording(sim), openRecording(sim)).causes).toEqual([]);
});

it('a tournament on twins merges from shards, and each game can be played again', async () => {
  const flags = [
    'tournament',
    'maze',
    '--bot',
    'cat',
    '--bot',
    'still',
    '--games',
    '2',
    '--turns',
    '15',
    '--rig',
    'twin-mqtt',
  ];
  const files = [scratchFile('1.jsonl'), scratchFile('2.jsonl')];
  for (const [at, file] of files.entries())
    await twinrigJson(...flags, '--shard', `${at + 1}/2`, '--results', file);
  const csv = scratchFile('standings.csv');
  const { standings, plan, games } = await twinrigJson('merge', ...files, '--csv', csv);
  expect(standings[0]).toMatchObject({ winRate: 0.5, simulated: { winRate: 0.5 }, differs: false });
  expect(readFileSync(csv, 'utf8')).toContain('simulated win rate');
  expect(games[0].twins).not.toBe(games[1].twins);
  expect(games[0].gap).not.toBe(games[0].simulated.gap);
  expect((await twinrigJson(...commandFor(plan, games[0]).split(' ').slice(1))).gap).toBe(games[0].gap);
});

it('a tournament refuses real robots', async () => {
  const { status, stderr } = await twinrig(
    'tournament',
    'maze',
    '--bot',
    'cat',
    '--bot',
    'rat',
    '--rig',
    'uno-l298n',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('is a real robot')]);
});

it("a calibrated twin is scattered about its calibration, and any other over its family's spread", () => {
  const [cat] = withRandomisedTwins(loadRig('twin')).robots;
  const tracks = Array.from(
    { length: 50 },
    (_, seed) => scattered(trueParametersOf(cat, seed), cat, seed).track,
  );
  expect(new Set(tracks).size).toBe(50);
  for (const track of tracks) expect(Math.abs(track / cat.model.track - 1)).toBeLessThan(0.015);
  const rig = loadRig('twin');
  const raw = withRandomisedTwins({
    ...rig,
    robots: rig.robots.map((robot) => ({ ...robot, model: robot.nominal })),
  });
  expect(raw.robots[0].twin).toMatchObject({ flaws: 'seed' });
});

it("a difference is judged by McNemar's exact test", () => {
  expect(signTest(6, 0)).toBeCloseTo(2 / 64, 12);
  expect(signTest(2, 8)).toBeCloseTo(112 / 1024, 12);
  expect([signTest(0, 0), signTest(3000, 3000)]).toEqual([1, 1]);
  expect(signTest(2900, 3100)).toBeCloseTo(0.0102, 3);
  const game = (onTwins: number, inSimulation: number) => ({
    lineUp: [0, 1],
    turns: 10,
    blocked: [0, 0],
    limited: [0, 0],
    winningSeats: [onTwins],
    failedSeats: [],
    simulated: { winningSeats: [inSimulation], failedSeats: [] },
  });
  const [first] = transfersOf(['a', 'b'], [game(1, 0), game(1, 0), game(0, 1), game(0, 0)]);
  expect(first).toMatchObject({ lost: 2, gained: 1, differs: false, simulated: { winRate: 0.75 } });
});
