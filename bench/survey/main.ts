// npm run survey -- --help. It exits with 1 if a target is missed.
import { fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../../src/cli/shared/arguments.js';
import { EFFECTS, type Effect, FAMILIES, type Family } from '../../src/config/twin-schema.js';
import { suggest } from '../../src/core/suggest.js';
import { familyOf, LINKS, type LinkKind } from './draw.js';
import { type Order, type Outcome, RUNS, type RunKind, STAGES, type Stage } from './trial.js';
import { type Cell, shortfalls, summarise } from './verdict.js';

interface Flags {
  readonly count?: number;
  readonly seed?: number;
  readonly family?: Family[];
  readonly link?: LinkKind;
  readonly runs?: RunKind[];
  readonly stage?: Stage[];
  readonly without?: Effect[];
  readonly jobs?: number;
  readonly keep?: string;
  readonly json?: boolean;
}

function listOf(known: readonly string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const unknown = text.split(',').find((name) => !known.includes(name));
    if (unknown !== undefined) throw new InvalidArgumentError(suggest(unknown, known));
    return [...new Set([...earlier, ...text.split(',')])];
  };
}

const flags = new Command('npm run survey --')
  .description('Plays drawn robots before and after calibration, and judges them by their true state.')
  .option('--count <n>', 'how many robots (default: 100, or 1 with --seed)', wholeNumber(1, 100_000))
  .option('--seed <n>', 'the first seed; a seed is always the same robot', wholeNumber(1, 2 ** 31))
  .option('--family <names>', `only seeds of these: ${FAMILIES.join(',')}`, listOf(FAMILIES))
  .addOption(new Option('--link <link>', 'put every robot on this link').choices(LINKS))
  .option('--runs <names>', `only these: ${RUNS.join(',')}`, listOf(RUNS))
  .option('--stage <names>', `only these: ${STAGES.join(',')}`, listOf(STAGES))
  .option('--without <effects>', 'switch these off, such as coasting,backlash', listOf(EFFECTS))
  .option('--jobs <n>', 'how many at once (default: one for each core)', wholeNumber(1, 256))
  .option('--keep <folder>', "keep each robot's rig file, calibration and recordings there")
  .option('--json', 'print the table and every run as JSON')
  .parse()
  .opts<Flags>();
const { link, without = [], runs = RUNS, stage: stages = STAGES, family: families = FAMILIES } = flags;

const seeds: number[] = [];
for (let seed = flags.seed ?? 1; seeds.length < (flags.count ?? (flags.seed ? 1 : 100)); seed++)
  if (families.includes(familyOf(seed))) seeds.push(seed);
const root = flags.keep === undefined ? mkdtempSync(join(tmpdir(), 'twinrig-survey-')) : resolve(flags.keep);
if (flags.keep === undefined) process.on('exit', () => rmSync(root, { recursive: true, force: true }));

const outcomes: Outcome[] = [];
const waiting = [...seeds];

function orderFor(seed: number): Order {
  const folder = join(root, `seed-${seed}`);
  mkdirSync(folder, { recursive: true });
  // A calibration that is there already could be kept in place of the new one.
  for (const name of ['calibration.yaml', 'taped.yaml']) rmSync(join(folder, name), { force: true });
  return { seed, link, without, runs, stages, folder, record: flags.keep !== undefined };
}

/** A worker that dies leaves its seed with no outcome, and another takes over. */
function work(): Promise<void> {
  return new Promise((done) => {
    const worker = fork(new URL('worker.ts', import.meta.url), { serialization: 'advanced' });
    let seed: number | undefined;
    worker.on('message', (message: Outcome | 'ready') => {
      if (message !== 'ready') outcomes.push(message);
      if (process.stderr.isTTY) process.stderr.write(`${outcomes.length} of ${seeds.length}\r`);
      seed = waiting.shift();
      if (seed === undefined) worker.disconnect();
      else worker.send(orderFor(seed));
    });
    worker.on('exit', () => done(seed === undefined ? undefined : work()));
  });
}

function printTable(stage: Stage, columns: Record<string, Record<string, Cell>>): void {
  const line = (name: string, cells: string[]): void =>
    console.log((name.padEnd(30) + cells.map((cell) => cell.padStart(11)).join('')).trimEnd());
  line(
    stage === 'raw' ? 'NOT CALIBRATED' : 'CALIBRATED',
    Object.keys(columns).map((name) => `${name} `),
  );
  for (const row of Object.keys(columns.all)) {
    const cells = Object.values(columns).map((column): Cell | undefined => column[row]);
    line(
      row,
      cells.map((cell) => `${cell?.text ?? '-'}${cell?.met === false ? '!' : ' '}`),
    );
  }
  console.log();
}

function printRuns({ runs }: Outcome): void {
  for (const { stage, kind, metres, topSpeed, signChanges, warnings } of runs) {
    const figures = `${metres.toFixed(2)} m, ${(100 * topSpeed).toFixed(0)}% of the limit, ${signChanges.toFixed(1)} sign changes a second`;
    console.log([`${stage} ${kind}: ${figures}`, ...new Set(warnings)].join('\n  '));
  }
  console.log();
}

await Promise.all(Array.from({ length: Math.min(flags.jobs ?? availableParallelism(), seeds.length) }, work));
outcomes.sort((a, b) => a.seed - b.seed);
const groups = [...families, ...LINKS, 'all']
  .map((name) => ({ name, members: outcomes.filter((one) => [one.family, one.link, 'all'].includes(name)) }))
  .filter(({ name, members }) => name === 'all' || members.length > 0);
const tables = stages.map((stage) => ({
  stage,
  columns: Object.fromEntries(groups.map(({ name, members }) => [name, summarise(members, stage)])),
}));
const failures = seeds.flatMap((seed) => {
  const outcome = outcomes.find((one) => one.seed === seed);
  const reasons = outcome ? shortfalls(outcome) : ['its process crashed'];
  return reasons.length > 0 ? { seed, family: familyOf(seed), link: outcome?.link, reasons } : [];
});

if (flags.json) console.log(JSON.stringify({ tables, failures, robots: outcomes }));
else {
  for (const { seed, family, link, reasons } of failures)
    console.log([`seed ${seed}, ${family} on ${link ?? 'its link'}`, ...reasons].join('\n  '));
  if (failures.length > 0) console.log();
  if (outcomes.length === 1) printRuns(outcomes[0]);
  for (const { stage, columns } of tables) printTable(stage, columns);
  console.log('Each figure is the worst run\'s, and "!" marks a missed target.');
  const same = `${link ? ` --link ${link}` : ''}${without.length > 0 ? ` --without ${without.join(',')}` : ''}`;
  console.log(`Repeat a robot, and keep its files, with: npm run survey -- --seed N${same} --keep FOLDER`);
}
const missed = tables.some(({ columns }) => Object.values(columns.all).some(({ met }) => met === false));
process.exitCode = missed || outcomes.length < seeds.length ? 1 : 0;
