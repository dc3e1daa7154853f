import { execSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { commandFor } from '../../src/console/standings.js';
import { CLI, startTwinrig, twinrig, twinrigJson } from '../support/cli.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const bots = (...names: string[]) => names.flatMap((name) => ['--bot', name]);
const MAZE = ['tournament', 'maze', ...bots('still', 'cat', 'rat'), '--games', '2', '--turns', '900'];
const SOCCER = [
  'tournament',
  'soccer',
  ...bots('striker', 'keeper', 'winger'),
  '--games',
  '7',
  '--turns',
  '200',
];
const WAR = ['tournament', 'droidwarz', ...bots('still', 'swarm-ts'), '--games', '4'];

it.each([[MAZE], [SOCCER]])('the standings are the same with one job, two, and shards: %j', async (args) => {
  const whole = await twinrigJson(...args, '--jobs', '1');
  expect(whole.standings[0].points).toBeGreaterThan(whole.standings.at(-1).points);
  expect(await twinrigJson(...args, '--jobs', '2')).toEqual(whole);
  const files = [scratchFile('1.jsonl'), scratchFile('2.json')];
  await twinrigJson(...args, '--shard', '1/2', '--results', files[0]);
  expect(await twinrig('merge', files[0])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from game 2'),
  });
  writeFileSync(files[1], JSON.stringify(await twinrigJson(...args, '--shard', '2/2'), null, 2));
  expect(await twinrigJson('merge', ...files)).toEqual(whole);

  const last = whole.games.at(-1);
  const again = execSync(
    `${commandFor(whole.plan, last).replace('twinrig', `"${process.execPath}" "${CLI}"`)} --json`,
  );
  expect(JSON.parse(String(again))).toMatchObject({ winner: last.winner, turns: last.turns });
});

it('carries on after it is killed, with no file named', async () => {
  const cache = scratchFolder();
  const args = [...MAZE, '--turns', '150', '--games', '8', '--jobs', '1', '--json'];
  const run = () => startTwinrig(args, { env: { ...process.env, XDG_CACHE_HOME: cache } });
  const folder = join(cache, 'twinrig');
  const first = run();
  const saved = await until(
    () => existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.jsonl')),
  );
  await until(() => readFileSync(join(folder, saved), 'utf8').split('\n').length > 5);
  first.child.kill('SIGKILL');
  await first.finished;
  appendFileSync(join(folder, saved), '{"number":5');

  const { stdout, stderr } = await run().finished;
  expect(stderr).toMatch(/Resuming after \d+ of 24 games/);
  expect(stdout).toBe((await run().finished).stdout);
  expect(readdirSync(folder)).toEqual([]);
});

it('refuses results from other settings, and leaves them whole', async () => {
  const results = scratchFile('results.jsonl');
  await twinrigJson(...WAR, '--results', results);
  const before = readFileSync(results, 'utf8');
  expect(await twinrig(...WAR, '--seed', '2', '--results', results)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other seed'),
  });
  expect(readFileSync(results, 'utf8')).toBe(before);
});

it('a bot that crashes, hangs or floods loses only its own games, and leaves no process', async () => {
  const pids = scratchFile('pids');
  const noted = (name: string, body: string) =>
    `${name}=exec:echo $$ >> ${pids}; sleep 600 & echo $! >> ${pids}; ${body}`;
  const firstMove = `read a; echo '{"title":"move","left_motor":1,"right_motor":1}'`;
  const entrants = bots(
    'still',
    'cat',
    noted('crash', 'exit 3'),
    noted('hang', `${firstMove}; wait`),
    noted('flood', 'yes'),
  );
  const { standings } = await twinrigJson(
    'tournament',
    'maze',
    ...entrants,
    '--games',
    '2',
    '--turns',
    '20',
    '--set',
    'moveTimeout=0.3',
  );
  for (const { bot, points, failures } of standings) {
    if (bot === 'still' || bot === 'cat') expect({ points, failures }).toEqual({ points: 7, failures: 0 });
    else expect(failures).toBeGreaterThanOrEqual(4);
  }
  const isAlive = (pid: string) =>
    existsSync(`/proc/${pid}`) && !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  const started = readFileSync(pids, 'utf8').trim().split('\n');
  expect(started.length).toBeGreaterThan(20);
  await until(() => !started.some(isAlive));
});

it('names stay text in the page and in a spreadsheet', async () => {
  const [csv, report] = [scratchFile('s.csv'), scratchFile('s.html')];
  await twinrigJson(
    'tournament',
    'maze',
    ...bots('<b>x</b>=cat', '=1+1=still'),
    '--games',
    '2',
    '--set',
    'cells=3',
    '--csv',
    csv,
    '--report',
    report,
  );
  expect(
    parse(readFileSync(csv), { bom: true, columns: true })
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["'=1+1", '<b>x</b>']);
  expect(readFileSync(report, 'utf8')).toContain('&#60;b&#62;x&#60;/b&#62;');
  expect(readFileSync(report, 'utf8')).not.toContain('<b>x');
  expect(readFileSync(report, 'utf8')).toContain('&#60;/b&#62; beat =1+1');
});

it('refuses a bot that cannot be found before it plays or saves any game', async () => {
  const results = scratchFile('results.jsonl');
  const refusal = await twinrig(...WAR, ...bots('typo.ts'), '--results', results);
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('typo.ts') });
  expect(existsSync(results)).toBe(false);
});
