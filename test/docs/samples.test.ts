import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { programFor } from '../../src/cli/program.js';
import { CLI, startTwinrig, twinrig } from '../support/cli.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFolder } from '../support/scratch.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** These go on until they are stopped, so they pass once they have printed something. */
const KEEPS_RUNNING = /^twinrig (serve|view|emulate)\b|--view\b/;

function blocksOf(page: string) {
  const fences = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm);
  const blocks = [...fences].map(([, language, label, text]) => ({ language, label, text }));
  // A diagram is no sample.
  return blocks.filter(({ language }) => language !== 'mermaid');
}

/** What the reference pages take for granted: the README's bot, a rig of one uncalibrated twin, and the examples. */
function projectFolder(): string {
  const folder = dirname(rigFile([CAT], { calibration: undefined }));
  writeFileSync(join(folder, 'bot.ts'), blocksOf('README.md').find(({ label }) => label === 'bot.ts').text);
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  return folder;
}

/** A user's folder, with twinrig installed. A guide must make all else that it needs. */
function userFolder(page: string): string {
  const folder = page.startsWith('docs/guide-') ? scratchFolder() : projectFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/twinrig'));
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(folder, 'node_modules/vitest'));
  symlinkSync(join(ROOT, 'node_modules/rxjs'), join(folder, 'node_modules/rxjs'));
  symlinkSync(CLI, join(folder, 'node_modules/.bin/twinrig'));
  return folder;
}

async function run(line: string, cwd: string): Promise<void> {
  const PATH = [join(cwd, 'node_modules/.bin'), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(
    delimiter,
  );
  const child = spawn('sh', ['-c', `exec ${line}`], { cwd, env: { ...process.env, PATH } });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  if (KEEPS_RUNNING.test(line)) child.stdout.once('data', () => setTimeout(() => child.kill('SIGINT'), 500));
  const [status] = await once(child, 'close');
  expect([0, ...(KEEPS_RUNNING.test(line) ? [130] : [])], `${line}\n${printed}`).toContain(status);
}

const helps = new Map<string, string>();

/** In this process, since each command would otherwise load its libraries again. */
async function helpOf(words: string[]): Promise<string> {
  let command = await programFor(words);
  for (const word of words) command = command.commands.find((one) => one.name() === word);
  let help = '';
  command?.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help;
}

/** For a command that cannot be run here. */
async function expectKnown(line: string): Promise<void> {
  const [, script] = /^npm (?:run )?(?!link)(\w+)/.exec(line) ?? [];
  if (script)
    expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).scripts).toHaveProperty(script);
  const [, command] = /^twinrig ((?:fit )?\w+)/.exec(line) ?? [];
  if (command === undefined) return;
  if (!helps.has(command)) helps.set(command, await helpOf(command.split(' ')));
  expect(helps.get(command)).toContain(`Usage: twinrig ${command}`);
  for (const flag of line.split('#')[0].match(/--[\w-]+/g) ?? [])
    expect(helps.get(command), line).toContain(`  ${flag} `);
}

it.each(PAGES.filter((page) => blocksOf(page).length > 0))(
  'the samples of %s run as written',
  { timeout: 300_000 },
  async (page) => {
    const folder = userFolder(page);
    for (const { language, label, text } of blocksOf(page)) {
      if (language === 'sh') {
        for (const line of text.trim().split('\n')) await (label ? expectKnown(line) : run(line, folder));
      } else if (label) {
        writeFileSync(join(folder, label), text);
        if (label.endsWith('.mts')) await run(`tsx ${label}`, folder);
        if (label.endsWith('.test.ts'))
          await run(`vitest run --exclude 'examples/**' --exclude 'node_modules/**' ${label}`, folder);
      }
    }
    expect.hasAssertions();
  },
);

it.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    if (!existsSync(target) || !anchor) return !existsSync(target);
    const headings = readFileSync(target, 'utf8').match(/^#+ .*/gm);
    return !headings.some(
      (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .trim()
          .replaceAll(' ', '-') === anchor,
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("the README's manual lists every page", () => {
  const manual = readFileSync(join(ROOT, 'README.md'), 'utf8').split('## Manual')[1];
  expect(PAGES.slice(1).filter((page) => !manual.includes(`](${page})`))).toEqual([]);
});

it.each(['src/index.ts', 'src/testing.ts'])('the API page names every export of %s', (file) => {
  const words = readFileSync(join(ROOT, 'docs/api.md'), 'utf8').match(/\w+/g);
  const lists = readFileSync(join(ROOT, file), 'utf8').match(/(?<=^export (type )?\{)[^}]+/gm);
  const names = lists.flatMap((list) => list.match(/\w+(?=\s*(,|$))/g));
  expect(names.filter((name) => !words.includes(name))).toEqual([]);
});

it('every command is listed under a job, and its help has an example with flags that it has', async () => {
  const { stdout } = await twinrig('--help');
  const groups = stdout.split('\n\n').filter((part) => /^(?!Options|Examples).*:\n/.test(part));
  // Commander's heading for commands that are in no group.
  expect(stdout).not.toContain('Commands:');
  expect(groups[0]).toMatch(/^Start here:\n {2}demo /);
  const commandsByJob = groups.map((group) => group.match(/(?<=^ {2})\w+/gm));
  for (const commands of commandsByJob) expect(commands.length).toBeLessThanOrEqual(8);
  const listed = commandsByJob.flat();
  expect(listed.length).toBeGreaterThan(20);
  for (const command of [...listed.filter((name) => name !== 'help'), 'fit odometry', 'fit motors']) {
    await expectKnown(`twinrig ${command}`);
    const examples = helps.get(command).match(/(?<=^ {2})twinrig .*/gm) ?? [];
    expect(
      examples.some((example) => example.startsWith(`twinrig ${command}`)),
      command,
    ).toBe(true);
    for (const example of examples) await expectKnown(example);
  }
});

it('the help loads no library but commander', async () => {
  // V8's coverage report names every script that the process loaded.
  const folder = scratchFolder();
  await startTwinrig(['--help'], { env: { ...process.env, NODE_V8_COVERAGE: folder } }).finished;
  const report = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
  expect([...new Set(report.match(/(?<=\/node_modules\/)[^/]+/g))]).toEqual(['commander']);
});
