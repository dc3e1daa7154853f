import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { derivedSeed } from '../../src/match/competition/schedule.js';
import { startService, startTwinrig } from '../support/cli.js';
import { textOfRecording } from '../support/recordings.js';
import { scratchFolder } from '../support/scratch.js';

const MOVE = `echo '{"title":"move","left_motor":1,"right_motor":1}'`;

function club() {
  const cwd = scratchFolder();
  const save = (name: string, text: string) => writeFileSync(join(cwd, name), text);
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  save('teams.csv', 'name\na\nb');
  save(
    'bot.ts',
    "import { speed } from './speed.js'; export default () => ({ left_motor: speed, right_motor: 1 });",
  );
  save('speed.ts', 'export const speed = 1;');
  save('bot.sh', '. ./helper.sh');
  save('helper.sh', `while read line; do ${MOVE}; done`);
  const run = (...args: string[]) => startTwinrig([...args, '--json'], { cwd }).finished;
  return { cwd, save, read, run, saved: () => JSON.parse(read('teams.results.json')) };
}

const TOURNAMENT = [
  'tournament',
  'maze',
  '--games',
  '2',
  '--turns',
  '2',
  '--results',
  'r.jsonl',
  '--bot',
  'still',
];
const EVENT = ['serve', '--port', '0', '--entrants', 'teams.csv', '--turns', '2'];
const HOSTED = [...EVENT, '--bot', 'b=still'];

describe.each([
  ['a tournament', TOURNAMENT],
  ['an event', HOSTED],
])('%s', (_, command) => {
  it('reuses games until a file that a bot imports changes', async () => {
    const { run, save } = club();
    const again = () => run(...command, '--bot', 'a=bot.ts');
    await again();
    expect((await again()).stderr).toContain('Resuming after');
    save('speed.ts', 'export const speed = 2;');
    expect(await again()).toMatchObject({ status: 2, stderr: expect.stringContaining('other bots') });
  });

  it("plays a program's games again, since what it loads cannot be seen", async () => {
    const { run, save } = club();
    const failures = async () => {
      const { stdout } = await run(...command, '--bot', 'a=exec:sh bot.sh');
      return JSON.parse(stdout.trim().split('\n').at(-1)).standings.find(({ bot }) => bot === 'a').failures;
    };
    expect(await failures()).toBe(0);
    save('helper.sh', 'exit 1');
    expect(await failures()).toBe(2);
  });
});

it.each([
  ['walls', 2, 'other bots'],
  ['wrap', 0, 'Resuming after'],
])(
  "reuses 0.1.0's soccer only where the bundled bots still play the same: edges=%s",
  async (edges, status, said) => {
    const { run, save } = club();
    const bots = [{ name: 'striker', source: 'striker' }];
    const plan = { game: 'soccer', seed: 1, games: 1, bots, settings: { edges, turns: 2 } };
    const lineUp = Array(10).fill(0);
    const game = {
      number: 1,
      seed: 1,
      lineUp,
      winner: null,
      ending: 'time',
      turns: 2,
      winningSeats: [],
      failedSeats: [],
    };
    save('r.jsonl', `${JSON.stringify({ version: 1, plan })}\n${JSON.stringify(game)}\n`);
    const flags = `--games 1 --turns 2 --bot striker --set edges=${edges} --results r.jsonl`;
    expect(await run('tournament', 'soccer', ...flags.split(' '))).toMatchObject({
      status,
      stderr: expect.stringContaining(said),
    });
  },
);

it('a results file that is in use is refused, and an event that has played nothing keeps an earlier report', async () => {
  const { cwd, run, save, read } = club();
  save('bracket.html', 'last year');
  const first = await startService([...EVENT, '--results', 'r.jsonl', '--report', 'bracket.html'], { cwd });
  onTestFinished(() => first.stop());
  const refusal = { status: 2, stderr: expect.stringContaining('Another twinrig is using') };
  expect(
    await Promise.all([run(...EVENT, '--results', 'r.jsonl'), run(...TOURNAMENT, '--bot', 'cat')]),
  ).toMatchObject([refusal, refusal]);
  await first.stop();
  expect(read('bracket.html')).toBe('last year');
});

describe("an event's seed", () => {
  it('is drawn anew, and is only in the results file', async () => {
    const seeds = [];
    for (const rig of [[], ['--rig', 'twin']]) {
      const { cwd, run, read, saved } = club();
      const { stdout, stderr } = await run(
        ...HOSTED,
        ...rig,
        '--bot',
        'a=still',
        '--report',
        'r.html',
        '--record',
        'r.mcap',
      );
      const { seed } = saved().event;
      seeds.push(seed);
      expect(stdout + stderr + read('r.html') + textOfRecording(join(cwd, 'r.1.1.mcap'))).not.toContain(
        String(seed),
      );
      expect(statSync(join(cwd, 'teams.results.json')).mode & 0o077).toBe(0);
    }
    expect(seeds[0]).not.toBe(seeds[1]);
    expect(Math.max(...seeds)).toBeGreaterThan(2 ** 32);
  });

  it("is the saved one, also in version 0.1.0's files", async () => {
    const { run, save, saved } = club();
    await run(...HOSTED, '--bot', 'a=still', '--seed', '1');
    const { rounds, ...head } = saved();
    save('teams.results.json', JSON.stringify({ ...head, rounds: [{ ...rounds[0], bots: undefined }] }));
    expect((await run(...HOSTED, '--bot', 'a=still')).stderr).toContain('Resuming after the 1 rounds');
    expect(saved().rounds[1].seed).toBe(derivedSeed(1, 'match 1'));
  });
});
