// npm run wine -- PATH/node.exe: installs the package as for Windows, and tries it under Wine. docs/boards.md has the set-up.

import assert from 'node:assert/strict';
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fail, ROOT } from './project.js';

const LONGEST_MS = 900_000;
const SMALL_MAZE = ['--set', 'size=150', '--set', 'cells=5', '--turns', '40'];
const FILES = {
  'module bot.mjs': 'export default () => ({ left_motor: 5, right_motor: 5 });',
  'typed.ts': 'export default (_view: unknown): object => ({ left_motor: 5, right_motor: 5 });',
  'program.mjs': `import { createInterface } from 'node:readline';
    for await (const line of createInterface(process.stdin))
      if (/game_started|distances/.test(line)) console.log('{"title":"move","left_motor":5,"right_motor":5}');`,
  'hangs.mjs': `import { writeFileSync } from 'node:fs';
    setInterval(() => writeFileSync('alive.txt', String(Date.now())), 50);`,
};

const [given, ...only] = process.argv.slice(2);
const node = given ? resolve(given) : fail('Name a Windows build of Node: npm run wine -- PATH/node.exe');
// With a space, as in most Windows users' home folders.
const cwd = mkdtempSync(join(tmpdir(), 'twinrig wine '));
const prefix = join(cwd, 'prefix');
const env = {
  ...process.env,
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  WINEPATH: `Z:${resolve(node, '..')}`,
  BROWSER: 'none',
};
const running = new Set<ChildProcess>();
let runs = 0;

/** Wine's Node cannot write to a pipe of this system, so its output goes to files. */
function start(...args: string[]): { child: ChildProcess; read(stream: 'out' | 'err'): string } {
  const path = join(cwd, `run-${++runs}`);
  const files = ['out', 'err'].map((stream) => openSync(`${path}.${stream}`, 'w'));
  const main = 'node_modules\\twinrig\\dist\\cli\\main.js';
  const child = spawn('wine', [node, main, ...args], {
    cwd,
    env,
    stdio: ['ignore', ...files],
    timeout: LONGEST_MS,
  });
  for (const file of files) closeSync(file);
  running.add(child.on('exit', () => running.delete(child)));
  return { child, read: (stream) => readFileSync(`${path}.${stream}`, 'utf8') };
}

async function run(status: number, ...args: string[]): Promise<string> {
  const { child, read } = start(...args);
  assert.equal((await once(child, 'exit'))[0], status, read('err') + read('out'));
  return read(status === 0 ? 'out' : 'err');
}

async function play(...args: string[]): Promise<{ turns: number; botFailures: unknown[] }> {
  return JSON.parse(await run(0, 'play', 'maze', '--json', ...args));
}

async function playsThrough(...args: string[]): Promise<void> {
  const { turns, botFailures } = await play(...args);
  assert.deepEqual({ turns, botFailures }, { turns: 40, botFailures: [] });
}

/** The first line of a command that keeps running. */
async function serve(...args: string[]): Promise<Record<string, string>> {
  const { child, read } = start(...args, '--json');
  while (!read('out').includes('\n') && running.has(child)) await setTimeout(200);
  assert.ok(running.has(child), read('err'));
  return JSON.parse(read('out').split('\n')[0]);
}

const CHECKS: Record<string, () => Promise<unknown>> = {
  'mock-serial': () => playsThrough('--rig', 'mock-serial', ...SMALL_MAZE),
  'module bot': () => playsThrough('--bot', '.\\module bot.mjs', '--bot', 'still', ...SMALL_MAZE),
  'TypeScript bot': () => playsThrough('--bot', 'typed.ts', '--bot', 'still', ...SMALL_MAZE),
  'program bot': () => playsThrough('--bot', 'exec:node program.mjs', '--bot', 'still', ...SMALL_MAZE),
  'program bot under cmd.exe': () =>
    playsThrough('--bot', 'exec:cd . && node program.mjs', '--bot', 'still', ...SMALL_MAZE),
  'bot that hangs': async () => {
    assert.equal((await play('--bot', 'exec:node hangs.mjs', '--bot', 'still')).botFailures.length, 1);
    const alive = (): string => readFileSync(join(cwd, 'alive.txt'), 'utf8');
    const last = alive();
    await setTimeout(1000);
    assert.equal(alive(), last, 'The bot is still running');
  },
  'recording and console': async () => {
    await playsThrough('--rig', 'twin', '--record', 'run.mcap', ...SMALL_MAZE);
    await run(0, 'replay', 'run.mcap', '--record', 'again.mcap');
    await run(0, 'diff', 'run.mcap', 'again.mcap', '--max-error', '0.01');
    const { url } = await serve('view', 'run.mcap', '--port', '0');
    const html = await (await fetch(url)).text();
    const parts = [...html.matchAll(/(?:src|href)="([^":]+)"/g)].map(([, path]) => new URL(path, url));
    assert.ok(parts.length > 0, html);
    for (const part of parts) assert.equal((await fetch(part)).status, 200, part.href);
  },
  emulate: async () => {
    const { rig } = await serve('emulate', '--set', 'size=150', '--set', 'cells=5');
    await playsThrough('--rig', rig, ...SMALL_MAZE);
  },
  'missing port': async () => {
    await run(0, 'ports');
    assert.match(await run(3, 'flash', '--rig', 'uno-l298n', '--port', 'com77'), /no serial port com77/);
  },
  setup: async () => {
    await run(0, 'init', 'my robot', '--template', 'twin-raw');
    await run(0, 'setup', '--rig', 'my robot\\rig.yaml', '--yes');
    assert.match(readFileSync(join(cwd, 'my robot/rig.yaml'), 'utf8'), /^calibration: /m);
  },
};

/** esbuild needs one function of a library that Wine 8 lacks, so that is forwarded to its older equivalent. */
function makePrefix(): void {
  const tool = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd, env, stdio: 'ignore' });
  tool('wine', 'winecfg', '-v', 'win10');
  tool('clang', '--target=x86_64-pc-windows-msvc', '-xc', '-c', devNull, '-o', 'empty.obj');
  const library = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
  tool(
    'lld-link',
    '/dll',
    '/noentry',
    '/export:ProcessPrng=advapi32.SystemFunction036',
    'empty.obj',
    `/out:${library}`,
  );
}

const npm = (...args: string[]): string =>
  execFileSync('npm', [...args, '--ignore-scripts', '--loglevel=error'], { cwd, encoding: 'utf8' });
try {
  for (const [name, text] of Object.entries({ ...FILES, 'package.json': '{}' }))
    writeFileSync(join(cwd, name), text);
  makePrefix();
  const packed = npm('pack', ROOT).trim().split('\n').at(-1) ?? '';
  npm('install', `./${packed}`, '--os=win32', '--cpu=x64', '--no-audit', '--no-fund');
  for (const [name, check] of Object.entries(CHECKS)) {
    if (only.length > 0 && !only.includes(name)) continue;
    try {
      await check();
      console.log(`ok      ${name}`);
    } catch (error) {
      console.log(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
    for (const child of running) child.kill();
  }
} finally {
  // It ends only what runs in this prefix.
  spawnSync('wineserver', ['--kill'], { env });
  rmSync(cwd, { recursive: true, force: true });
}
