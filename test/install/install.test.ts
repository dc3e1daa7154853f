import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { SHORT_CHASE } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const COMPILERS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make', 'python', 'python3'];
const SLOW = 400_000;

const base = join(scratchFolder(), 'a path with spaces');
const [source, noCompiler] = [join(base, 'twinrig source'), join(scratchFolder(), 'bin')];
// What `npm test` hands down would point the inner npm at this checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle|config_(local_|global_)?prefix)|INIT_CWD|VITEST)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: [noCompiler, dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
  BROWSER: 'none',
  NODE_EXTRA_CA_CERTS: process.env.TWINRIG_EXTRA_CA_CERTS,
};
let tarball: string;

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

function install(cwd: string, ...args: string[]): Promise<string> {
  return run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);
}

beforeAll(async () => {
  for (const folder of [source, noCompiler]) mkdirSync(folder, { recursive: true });
  for (const name of COMPILERS)
    writeFileSync(join(noCompiler, name), '#!/bin/sh\nexit 127\n', { mode: 0o755 });

  // The working tree as a repository and as a package. Neither builds here, where other tests are running.
  const files = (
    await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(source, file));
  await run(source, 'git', 'init', '-q');
  await run(source, 'git', 'add', '-A');
  await run(
    source,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '-qm',
    'Install test',
  );
  cpSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  await run(source, 'npm', 'pack', '--pack-destination', base);
  tarball = join(base, `twinrig-${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}.tgz`);
}, SLOW);

async function expectWorking(twinrig: string, cwd: string) {
  const json = async (...args: string[]) => JSON.parse(await run(cwd, twinrig, ...args, '--json'));
  expect(await json('demo', '--seed', SHORT_CHASE)).toMatchObject({ game: 'maze' });
  await run(cwd, twinrig, 'init', 'my robot');
  expect(existsSync(join(cwd, 'my robot/rig.yaml'))).toBe(true);
  const round = await json(
    'play',
    'maze',
    '--rig',
    'mock-serial',
    '--turns',
    '40',
    '--bot',
    'my robot/bot.ts',
    '--record',
    'run.mcap',
  );
  expect(round).toMatchObject({ turns: 40, botFailures: [] });
}

describe.each(['a tarball', 'a git URL'])('with no compiler, from %s', (from) => {
  const spec = () => (from === 'a tarball' ? tarball : `git+${pathToFileURL(source)}`);
  const folder = (name: string) => mkdirSync(join(base, `${name} from ${from}`), { recursive: true });

  it('it installs globally', { timeout: SLOW }, async () => {
    const prefix = folder('global');
    await install(prefix, '--global', '--prefix', prefix, spec());
    await expectWorking(join(prefix, 'bin/twinrig'), prefix);
    // johnny-five travels inside the package, and the real ports' addon comes prebuilt.
    const load =
      "await import('./dist/drivers/firmata/index.js'); console.log(typeof (await import('serialport')).SerialPort)";
    expect(
      await run(join(prefix, 'lib/node_modules/twinrig'), 'node', '--input-type=module', '-e', load),
    ).toBe('function\n');
  });

  it('it installs into a project, and imports with its types', { timeout: SLOW }, async () => {
    const project = folder('project');
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await install(project, spec());
    await expectWorking(join(project, 'node_modules/.bin/twinrig'), project);
    const program = [
      "import { type MazeView, playMaze } from 'twinrig';",
      "import { mockRig } from 'twinrig/testing';",
      'const act = ({ ranges }: MazeView) => ({ left_motor: ranges[0] / 100, right_motor: 0 });',
      'const { turns } = await playMaze({ bots: [{ act }], settings: { turns: 3 } });',
      "const { pwm } = await mockRig().play('maze', { settings: { turns: 3 } });",
      '// @ts-expect-error',
      'turns.length;',
      'console.log(turns, Object.keys(pwm).join());',
    ];
    writeFileSync(join(project, 'use.ts'), program.join('\n'));
    await run(
      project,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'use.ts',
    );
    expect(await run(project, 'node', 'use.js')).toBe('3 cat,rat\n');
  });
});

describe('the example plug-ins, in the project that installed the tarball', () => {
  const project = join(base, 'project from a tarball');
  const folder = join(project, 'plugins');
  const twinrig = async (...args: string[]) =>
    JSON.parse(await run(folder, join(project, 'node_modules/.bin/twinrig'), ...args, '--json'));

  beforeAll(async () => {
    cpSync(join(project, 'node_modules/twinrig/examples/plugins'), folder, { recursive: true });
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
    await run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'race.ts', 'drive.ts');
  }, SLOW);

  it('the game plays in simulation and on twins, and replays exactly', async () => {
    expect(await twinrig('play', 'race', '--plugin', 'race.ts', '--bot', 'still')).toMatchObject({
      winner: 'blue',
    });
    const onTwins = ['--rig', 'twin', '--truth', 'robot', '--record', 'race.mcap'];
    const { winner, turns, ...rest } = await twinrig('play', 'race', '--plugin', 'race.js', ...onTwins);
    expect(rest).toMatchObject({ ending: 'finish', robots: [{ contacts: 0 }, { contacts: 0 }] });
    expect(await twinrig('replay', 'race.mcap', '--plugin', 'race.ts')).toMatchObject({
      winner,
      turns,
      exact: true,
    });
  });

  it('the driver drives a fake board over a pty, and the sensor corrects its pose', async ({ skip }) => {
    skip(spawnSync('socat', ['-V']).status !== 0, 'socat is not installed');
    const fake = spawn('node', ['fake-robot.mjs'], { cwd: folder, env });
    const truth = once(fake.stdout, 'data').then(([text]) => JSON.parse(text));
    let printed: string;
    try {
      await until(() => ['board.pty', 'beacon.pty'].every((port) => existsSync(join(folder, port))));
      printed = await run(folder, 'node', 'drive.js');
    } finally {
      fake.kill();
    }
    const [{ byWheels, bySensor }, { x, duty }] = [JSON.parse(printed), await truth];
    expect(duty).toEqual([0, 0]);
    expect(x).toBeGreaterThan(0.1);
    expect(byWheels / x).toBeCloseTo(1 / 0.9, 1);
    expect(Math.abs(bySensor - x)).toBeLessThan((byWheels - x) / 2);
  });
});

it('the example project passes, and points at the cause when its calibration is 10% wrong', {
  timeout: SLOW,
}, async () => {
  const project = join(base, 'example');
  cpSync(join(ROOT, 'examples/ci'), project, { recursive: true });
  copyFileSync(tarball, join(project, 'twinrig.tgz'));
  await install(project);
  expect(await run(project, 'npm', 'test', '--', '--reporter=json')).toContain('"numPassedTests":3');
  await run(
    project,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'strategy.test.ts',
  );

  const calibration = join(project, 'calibration.yaml');
  writeFileSync(
    calibration,
    readFileSync(calibration, 'utf8').replace(
      /(left|right): ([\d.]+) mm/g,
      (_, side, size) => `${side}: ${(1.1 * size).toFixed(3)} mm`,
    ),
  );
  const { stderr } = await run(project, 'npm', 'test').then(
    () => ({ stderr: 'It passed.' }),
    (error) => error,
  );
  expect(stderr).toMatch(
    /drive it blind.*Likely cause for cat: distance scale.*wheel diameter is probably too large/s,
  );
});
