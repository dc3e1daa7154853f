import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkOutputsSpareBots, sourcesOf } from '../../src/bots/sources.js';
import { writeCalibration } from '../../src/config/write-calibration.js';
import { checkOutputs } from '../../src/files/outputs.js';
import { openRecording } from '../../src/record/open-recording.js';
import { startService, startTwinrig } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const TRACE = '{"turn":1,"bodies":[]}\n';
const EARLIER = { 'run.mcap': 'first', 'run.jsonl': TRACE, 'run.2.mcap': 'second', 'run.2.jsonl': TRACE };
const OUTPUTS = ['--record', 'run.mcap', '--trace', 'run.jsonl'];

function folderOf(files: Record<string, string>) {
  const cwd = scratchFolder();
  const at = (name: string) => join(cwd, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return {
    cwd,
    at,
    run: (...args: string[]) => startTwinrig(args, { cwd }).finished,
    contents: () =>
      Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(at(name), 'latin1')])),
  };
}

describe('a run that played nothing touches no file', () => {
  it.each([
    ['SIGTERM', []],
    ['SIGKILL', ['--rig', 'twin']],
  ] as const)('a server that gets %s while it waits', async (signal, rig) => {
    const { cwd, contents } = folderOf(EARLIER);
    const service = await startService(['serve', '--port', '0', ...rig, ...OUTPUTS], { cwd });
    service.child.kill(signal);
    await service.finished;
    expect(contents()).toEqual(EARLIER);
  });

  it.each(['maze', 'droidwarz'])('%s with a bot that does not compile', async (game) => {
    const { run, contents } = folderOf({ 'bad.ts': 'export default (' });
    await run('play', game, '--bot', 'still', '--bot', 'still', '--turns', '2', ...OUTPUTS);
    const before = contents();
    const { stdout } = await run('play', game, '--bot', 'bad.ts', '--bot', 'still', ...OUTPUTS);
    expect(stdout).toContain('could not be loaded');
    expect([Object.keys(before).length, contents()]).toEqual([3, before]);
  });
});

it('a game that goes on without a bot that never started is kept beside the earlier one', async () => {
  const { run, contents } = folderOf({ 'bad.ts': 'export default (', 'run.jsonl': TRACE });
  await run('play', 'soccer', '--bot', 'team1.1=bad.ts', '--turns', '5', '--trace', 'run.jsonl');
  expect(contents()).toMatchObject({
    'run.jsonl': TRACE,
    'run-2.jsonl': expect.stringContaining('"turn":5'),
  });
});

describe('a name that twinrig made up replaces no file', () => {
  it("a later round's", async () => {
    const { run, at, contents } = folderOf(EARLIER);
    const bots = ['--bot', 'cat=still', '--bot', 'rat=still'];
    const { stderr } = await run(
      'serve',
      '--port',
      '0',
      '--rounds',
      '2',
      '--turns',
      '3',
      ...bots,
      ...OUTPUTS,
    );
    expect(stderr).toContain('goes to run.2-2.mcap');
    expect(contents()).toMatchObject({ 'run.2.mcap': 'second', 'run.2.jsonl': TRACE });
    for (const name of ['run.mcap', 'run.2-2.mcap'])
      expect([...openRecording(at(name)).entries('turn')].at(-1).turn).toBe(3);
  });

  it("a tournament's game's", async () => {
    const { run, contents } = folderOf({ '1.mcap': 'first' });
    await run(
      'tournament',
      'maze',
      '--bot',
      'still',
      '--bot',
      'still',
      '--games',
      '2',
      '--turns',
      '2',
      '--record',
      '.',
    );
    expect(Object.keys(contents())).toEqual(['1-2.mcap', '1.mcap', '2.mcap']);
    expect(contents()['1.mcap']).toBe('first');
  });

  it("a previous calibration's", () => {
    const { at, contents } = folderOf({ 'a.yaml': 'version: 1\n', 'a.previous.yaml': 'older' });
    expect(writeCalibration(at('a.yaml'), [], ['cat'])).toBe(at('a.previous-2.yaml'));
    expect(contents()).toMatchObject({ 'a.previous.yaml': 'older', 'a.previous-2.yaml': 'version: 1\n' });
  });
});

describe('no output overwrites an input', () => {
  const { at } = folderOf({
    'my bot.py': 'import helper',
    'helper.py': 'SPEED = 1',
    'bot.ts': "import speed from './lib/speed.js'; export default () => speed;",
    'lib/speed.ts': 'export default 1;',
    'old.jsonl': TRACE,
  });
  const program = `exec:python3 "${at('my bot.py')}"`;

  it.each([
    ["a program's script", program, 'my bot.py'],
    ["a program's argument", `${program} --path=${at('old.jsonl')}`, 'old.jsonl'],
    ['what a program may load', program, 'helper.py'],
    ["a module's import", at('bot.ts'), 'lib/speed.ts'],
  ])('%s', (_, bot, output) => {
    expect(() => checkOutputsSpareBots([at(output)], [bot])).toThrow('Write to another file');
  });

  it('but an earlier trace may be replaced', () => {
    expect(() => checkOutputsSpareBots([at('old.jsonl')], [program])).not.toThrow();
  });

  it.each([linkSync, symlinkSync])('through a link: %o', (link) => {
    link(at('bot.ts'), at(link.name));
    expect(() => checkOutputs([at(link.name)], [at('bot.ts')])).toThrow('already uses');
  });

  it.each([
    ['play', 'maze', '--arena', 'map.yaml', '--trace'],
    ['tournament', 'maze', '--bot', 'cat', '--bot', 'rat', '--arena', 'map.yaml', '--csv'],
    ['serve', '--port', '0', '--entrants', 'teams.csv', '--arena', 'map.yaml', '--report'],
    ['arena', 'map.yaml', '--svg'],
  ])("a map's image, in %s", async (...args) => {
    const { run } = folderOf({
      'map.yaml': 'image: map.pgm\nresolution: 0.1\norigin: [0, 0, 0]',
      'map.pgm': `P2 20 20 255 ${'254 '.repeat(400)}`,
      'teams.csv': 'name\na\nb',
    });
    expect(await run(...args, 'map.pgm')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already uses'),
    });
  });
});

it.each([
  [
    "import { join } from 'node:path'; const process = (x) => x; export default () => process(join('a'));",
    true,
  ],
  ["export default () => process.stderr.write('process.env');", true],
  ["import { readFileSync } from 'node:fs'; export default () => readFileSync('a');", false],
  ["module.exports = () => require('fs');", false],
  ['export default () => process.env.SPEED;', false],
  ['export default (name) => import(name);', false],
  ['export default (name) => import("a" + name);', false],
])('whether all that a module loads is known: %s', (code, complete) => {
  expect(sourcesOf(folderOf({ 'bot.js': code }).at('bot.js')).complete).toBe(complete);
});
