import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playbackOf } from '../../src/console/playback.js';
import { defineGame, play } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { openRecording } from '../../src/record/open-recording.js';
import { mockRig } from '../../src/testing.js';
import { twinrig, twinrigJson } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';
import { example } from './rigs.js';

const body = (x) => [{ id: 'one', x, y: 20, heading: 0 }];
const walk = (rules = {}, rest = {}) =>
  defineGame({
    name: 'walk',
    seats: ['one'],
    field: { width: 100, height: 40 },
    settings: { goal: 30 },
    rules: ({ settings }) => ({
      start: () => 20,
      view: (x) => ({ x }),
      step: (x, [move = 0], measured) => measured?.[0]?.x ?? x + move,
      result: (x) => (x >= settings.goal ? { winner: 'one', ending: 'home' } : undefined),
      bodies: body,
      motion: (_x, _seat, forward) => ({ forward, turn: 0 }),
      ...rules,
    }),
    checkMove: (answer) => (typeof answer === 'number' ? answer : undefined),
    bots: { walker: () => 1 },
    ...rest,
  });

describe("a plug-in's game", () => {
  it('is played as itself or by name, with its settings and a limit on the turns', async () => {
    expect(await play(walk())).toMatchObject({ game: 'walk', winner: 'one', turns: 10 });
    expect(await play('walk', { plugins: [walk()], settings: { goal: '25' } })).toMatchObject({ turns: 5 });
    expect(await play(walk(), { settings: { turns: 3 } })).toMatchObject({ ending: 'time', turns: 3 });
    await expect(play(walk(), { settings: { gaol: 1 } })).rejects.toThrow('Did you mean "goal"');
    await expect(play('walk')).rejects.toThrow(/no game "walk".*--plugin/);
  });

  it('talks JSON lines to a program, and a bad move forfeits', async () => {
    const program = 'exec:while read view; do case $view in *24*) echo true;; *) echo 2;; esac; done';
    const { botFailures } = await play(walk(), { bots: [program] });
    expect(botFailures).toMatchObject([{ turn: 3, reason: 'returned true: this is not a move' }]);
  });

  it('is kept off its walls, whatever its rules say', async () => {
    const options = { truth: 'robot', settings: { goal: 200, turns: 110 }, plugins: [walk()] } as const;
    const rig = scratchFile(
      'rig.yaml',
      readFileSync(example('rig.yaml'), 'utf8').replace(/.*(sensor|board):.*\n/g, ''),
    );
    const { report, pwm } = await mockRig({ rig }).play('walk', options);
    expect(report).toMatchObject({ ending: 'time', turns: 110, robots: [{ contacts: 0 }] });
    expect(report.robots[0].avoidance).toBeGreaterThan(0);
    expect(pwm.cat.at(-1)).toMatchObject({ left: 0, right: 0 });
  });

  it('leaves a recording that is shown with no plug-in', async () => {
    const record = scratchFile('walk.mcap');
    await play(walk(), { record });
    expect(JSON.stringify(playbackOf(openRecording(record)).log)).toContain('one won (home).');
    expect(await twinrigJson('export', record, '--out', scratchFile('poses.csv'))).toMatchObject({
      rows: 11,
    });
    expect(await twinrigJson('diff', record, record)).toMatchObject({ max: 0 });
    expect(await twinrig('replay', record)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"walk".*--plugin FILE/),
    });
  });

  it('is replayed with the moves that it made, though its checkMove converts units', async () => {
    const [game, record] = [walk({}, { checkMove: (answer) => 2 * answer }), scratchFile('walk.mcap')];
    await play(game, { record });
    expect(await replay(record, { plugins: [game] })).toMatchObject({ turns: 5, exact: true });
  });

  it('is blamed, and not its recording, when its checkMove refuses a move of its own making', async () => {
    const game = walk({}, { checkMove: (answer) => answer.speed, bots: { walker: () => ({ speed: 1 }) } });
    const record = scratchFile('walk.mcap');
    await play(game, { record });
    await expect(replay(record, { plugins: [game] })).rejects.toThrow(
      /walk.mcap: Turn 1: The game "walk" refuses a move that it recorded.*Its checkMove must accept/,
    );
  });

  it.each([
    [{ step: () => [][1].x }, {}, /"walk" threw in step: .*\(game.test.ts:\d+\)/],
    [
      { bodies: () => body(Number.NaN) },
      {},
      /returned from bodies is malformed: its "0.x" must be a finite number/,
    ],
    [{ bodies: () => body(-1) }, {}, /starts "one" outside its field/],
    [{ result: () => ({ winner: 'two', ending: '' }) }, {}, /its "winner" must be a seat or null/],
    [{ view: undefined }, {}, /its "view" must be a function/],
    [{}, { seats: ['one', 'One'] }, /its "seats" must be a list of 1 to 64 different names/],
    [{}, { bots: {} }, /its "bots" must be an object with at least one/],
    [{}, { field: undefined }, /its "field" must be/],
  ])('is refused, with its mistake named: %#', (rules, rest, message) =>
    expect((async () => play(walk(rules, rest)))()).rejects.toThrow(message),
  );
});

describe('--plugin', () => {
  const source = readFileSync(example('race.ts'), 'utf8');

  it.each([
    ['list.js', "import race from './race.ts'; export default [await race];"],
    ['list.mjs', "export { default } from './race.ts';"],
  ])('loads %s outside any project, and no output replaces what it imports', async (name, text) => {
    const race = scratchFile('race.ts', source);
    const plugin = join(dirname(race), name);
    writeFileSync(plugin, text);
    const { status, stderr } = await twinrig('play', 'race', '--plugin', plugin, '--trace', race);
    expect([status, stderr]).toEqual([2, expect.stringContaining('already uses this file')]);
    expect(readFileSync(race, 'utf8')).toBe(source);
  });

  it.each([
    ['a.js', 'module.exports = { kind: "sensor", name: "a" };', /a.js: The sensor "a" is malformed/],
    ['b.ts', 'export const b = 1;', /b.ts: This file has no default export/],
    ['c.ts', 'export default {{', /c.ts: This plug-in could not be loaded: .*c.ts:1/],
    ['d.ts', undefined, /d.ts: There is no such plug-in file/],
  ])('refuses %s', async (name, text, message) => {
    const result = await twinrig('doctor', '--rig', 'twin', '--plugin', scratchFile(name, text));
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  it("stops the run in good order when a plug-in's own timer throws", async () => {
    const stray = "(setInterval(() => { throw new Error('stray'); }, 50), { forward: 0, turn: 0 })";
    const plugin = scratchFile('race.ts', source.replace('({ forward: 0, turn: 0 })', stray));
    const flags = ['--rig', 'twin', '--bot', 'still', '--bot', 'still', '--json'];
    const { status, stdout, stderr } = await twinrig('play', 'race', '--plugin', plugin, ...flags);
    expect([status, JSON.parse(stdout).ending]).toEqual([3, 'interrupted']);
    expect(stderr).toMatch(/nothing caught this error: Error: stray\n.*race.ts:\d+/);
  });

  it("reaches a tournament's processes, whose saved games do not outlive a change of the rules", async () => {
    const [race, results] = [scratchFile('race.ts', source), scratchFile('games.jsonl')];
    const args = [
      'tournament',
      'race',
      '--plugin',
      race,
      '--bot',
      'racer',
      '--bot',
      'still',
      '--games',
      '2',
      '--jobs',
      '1',
      '--results',
      results,
    ];
    expect((await twinrigJson(...args)).standings).toMatchObject([
      { bot: 'racer', points: 2 },
      { points: 0 },
    ]);
    expect((await twinrig(...args)).stderr).toContain('Resuming after 2 of 2');
    appendFileSync(race, '// changed');
    expect((await twinrig(...args)).stderr).toContain('a tournament with other plugins');
  });
});
