import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/core/errors.js';
import { distance } from '../../src/core/geometry.js';
import { FORWARD, hostMazeBot, PATIENCE, play } from '../match/fixtures.js';

vi.setConfig({ testTimeout: 60_000 });

const root = mkdtempSync(join(tmpdir(), 'twinrig bots '));
afterAll(() => rmSync(root, { recursive: true }));

const MOVE = JSON.stringify(FORWARD);
const SAY_MOVE = `echo '${JSON.stringify({ title: 'move', ...FORWARD })}'`;

/** Saves a file in a new folder, beside any `others`. */
function save(name, text, others = {}) {
  const folder = mkdtempSync(join(root, 'bot'));
  for (const [file, content] of Object.entries({ [name]: text, ...others })) {
    writeFileSync(join(folder, file), content);
  }
  return join(folder, name);
}

async function failureOf(source, options = {}) {
  const result = await play([source, 'still'], options);
  expect(result).toMatchObject({ winner: 'rat', ending: 'forfeit' });
  return result.botFailures[0];
}

async function expectGone(pid) {
  expect(pid).toBeGreaterThan(1);
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  await vi.waitFor(() => expect(state()).toMatch(/^(Z.*)?$/), PATIENCE);
}

it.each([
  ['stil', 'Did you mean "still"?'],
  ['constructor', 'no bundled bot'],
  ['missing.ts', 'there is no file'],
  ['bot.py', '"exec:python3 bot.py"'],
  ['exec: ', 'no command'],
  [{}, 'act method'],
])('the bot %j is refused with a fix', async (source, fix) => {
  const error = await hostMazeBot(source, { seat: 0, timeLimit: 1 }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(fix);
});

describe('a module', () => {
  const esm = { 'package.json': '{"type":"module"}' };
  const helper = { 'move.ts': `export const move: object = ${MOVE};` };
  const importing = `import { move } from './move.js'; export default (_: unknown): object => move;`;
  it.each([
    ['a function', 'bot.ts', importing, helper],
    ['a function in an ES package', 'bot.ts', importing, { ...helper, ...esm }],
    ['an async object', 'bot.mjs', `export default { move: ${MOVE}, async act() { return this.move; } };`],
    ['a class', 'bot.js', `export default class { act = () => (${MOVE}); }`],
    ['CommonJS', 'bot.js', `module.exports = () => (${MOVE});`],
    ['awaiting at its top level', 'bot.ts', `const move: object = await ${MOVE}; export default () => move;`],
  ])('may be %s', async (_, name, text, others = {}) => {
    const result = await play([save(name, text, others), 'still']);
    expect(result).toMatchObject({ botFailures: [], ending: 'time', turns: 5 });
  });

  it('sees what an object sees, and prints to the log', async () => {
    const summary = ({ position, odometry, distances, ranges }) =>
      JSON.stringify([position, odometry, distances[7], ranges instanceof Float64Array]);
    const [printed, seen] = [[], []];
    const text = `export default (view) => { console.log((${summary})(view)); return ${MOVE}; };`;
    await play([save('bot.mjs', text), 'still'], { log: (line) => printed.push(line) });
    await play([{ act: (view) => seen.push(summary(view)) && FORWARD }, 'still']);
    expect(printed).toHaveLength(5);
    expect(printed).toEqual(seen);
  });

  it.each([
    ['throw new Error("lost")', 'threw: lost'],
    ['process.exit(3)', 'exited with status 3'],
    ['return { left_motor: NaN }', 'returned { left_motor: NaN }, not'],
    ['for (;;) console.log("x".repeat(999))', 'made no move within 2 s'],
    ['return new Promise(() => {})', 'made no move within 2 s'],
  ])('fails on the turn where it does: %s', async (fault, reason) => {
    const text = `let turn = 0;
      export default () => { if (++turn < 3) return ${MOVE}; console.error('oops'); ${fault}; };`;
    const failure = await failureOf(save('bot.mjs', text), { timeLimit: 2 });
    expect(failure).toMatchObject({ seat: 'cat', turn: 3, reason: expect.stringContaining(reason) });
    expect(failure.stderr).toMatch(/oops|xxx/);
    expect(failure.stderr.length).toBeLessThanOrEqual(8192);
  });

  it.each([
    ['export const act = 1;', 'default export must be'],
    ['export default (', 'could not be loaded'],
  ])('fails its first turn if it reads: %s', async (text, reason) => {
    expect(await failureOf(save('bot.ts', text))).toMatchObject({
      turn: 1,
      reason: expect.stringContaining(reason),
    });
  });
});

describe('a program', () => {
  it('is sent the socket’s messages, down to the response to its last move', async () => {
    const titles = [];
    const script = `read l; echo "$l" >&2; echo '{"title":"move"}'; echo hello; ${SAY_MOVE}
      while read l; do echo "$l" >&2; case $l in *move_response*) ${SAY_MOVE};; esac; done`;
    const log = (line) => titles.push(/"title":"(\w+)"/.exec(line)[1]);
    const result = await play([`exec:${script}`, 'still'], { turns: 2, log });
    expect(result.botFailures).toEqual([]);
    expect(titles.join(' ')).toBe(
      'game_started wrong_velocity_type bad_message move_response move_response game_ended',
    );
  });

  it('gets extra time to start', async () => {
    const result = await play([`exec:sleep 0.5; ${SAY_MOVE}`, 'still'], { turns: 1, timeLimit: 0.1 });
    expect(result.botFailures).toEqual([]);
  });

  it.each([
    [`${SAY_MOVE}; exit 7`, 2, 'exited with status 7'],
    [`${SAY_MOVE}; sleep 100`, 2, 'made no move within 1 s'],
    ['no-such-program-here', 1, 'exited with status 127'],
    ['yes', 1, 'over 100 lines'],
    ["yes ''", 1, 'over 100 lines'],
    ['cat /dev/zero', 1, 'over 64 KiB'],
  ])('fails if it is: %s', async (command, turn, reason) => {
    expect(await failureOf(`exec:${command}`, { timeLimit: 1 })).toMatchObject({
      turn,
      reason: expect.stringContaining(reason),
    });
  });

  it('fails if it never reads its stdin', async () => {
    const failure = await failureOf(`exec:while ${SAY_MOVE}; do sleep 0.02; done`, { turns: 6000 });
    expect(failure.reason).toContain('4 MiB unread');
  });

  it('cannot flood the log or steer the terminal', async () => {
    const lines = [];
    const noise = `printf '\\033[2Jhi\\007\\n'; yes ${'x'.repeat(999)} | head -n 5000; echo last`;
    const failure = await failureOf(`exec:(${noise}) >&2`, { log: (line) => lines.push(line) });
    expect(lines[0]).toBe('hi');
    expect(lines.length).toBeLessThan(1200);
    expect(failure.stderr).toMatch(/last\n$/);
  });
});

describe('a bot’s process group', () => {
  const stubborn = `exec:trap '' TERM INT; sleep 100 & echo $! >&2; ${SAY_MOVE}; wait`;

  it('ends with the game', async () => {
    const log = vi.fn();
    await play([stubborn, 'still'], { turns: 1, log });
    await expectGone(Number(log.mock.calls[0][0]));
  });

  it.each(['SIGINT', 'SIGKILL'])('ends when the host dies of %s', async (signal) => {
    const script = `import { playMaze } from ${JSON.stringify(resolve('dist/index.js'))};
      await playMaze({ bots: [${JSON.stringify(stubborn)}], onBotLog: (_, line) => console.log(line) });`;
    const host = spawn(process.execPath, [save('host.mjs', script)]);
    onTestFinished(() => host.kill('SIGKILL'));
    const [pid] = await once(host.stdout, 'data');
    host.kill(signal);
    await expectGone(Number(String(pid)));
  });
});

it.each(['examples/wall-follower.ts', 'exec:python3 examples/maze_program.py'])(
  '%s roams',
  async (source) => {
    const path = [];
    const result = await play([source, 'still'], {
      turns: 300,
      onTurn: ({ bodies: [cat] }) => path.push(cat),
    });
    expect(result.botFailures).toEqual([]);
    expect(Math.max(...path.map((point) => distance(point, path[0])))).toBeGreaterThan(20);
  },
);
