// npm run clubs -- --help. It exits with 1 if a target is missed.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/shared/arguments.js';
import { table } from '../../src/cli/shared/output.js';
import { FAMILIES, type Family } from '../../src/config/twin-schema.js';
import { sum } from '../../src/core/statistics.js';
import { familyOf } from '../survey/draw.js';
import { MISTAKE_NAMES, mistakeOf } from './club.js';
import { type Order, type Outcome, tryClub } from './trial.js';

const TARGET = { share: 48 / 50, setupSeconds: 8 * 60 };

interface Flags extends Omit<Order, 'folder'> {
  readonly count: number;
  readonly family?: Family;
  readonly jobs: number;
  readonly keep?: string;
}

const flags = new Command('npm run clubs --')
  .description(
    'Sets up drawn robots in drawn rooms, each with one gross mistake in its rig file, and plays a round.',
  )
  .option('--count <n>', 'how many rooms', wholeNumber(1, 100_000), 50)
  .option(
    '--seed <n>',
    'the first seed; a seed is always the same robot, room and mistake',
    wholeNumber(1, 2 ** 31),
    1,
  )
  .addOption(new Option('--family <name>', 'only seeds of this family').choices(FAMILIES))
  .addOption(new Option('--mistake <name>', 'this mistake in every rig file').choices(MISTAKE_NAMES))
  .option('--robots <n>', 'how many in each rig; two also play soccer', wholeNumber(1, 2), 1)
  .option('--turns <n>', 'end each round after this many turns', wholeNumber(1, 100_000))
  .option('--pty', 'put the twins behind ptys, on the wall clock; needs socat')
  .option('--jobs <n>', 'how many at once', wholeNumber(1, 256), availableParallelism())
  .option('--keep <folder>', "keep each club's files there")
  .parse()
  .opts<Flags>();

const seeds: number[] = [];
for (let { seed } = flags; seeds.length < flags.count; seed++)
  if ((flags.family ?? familyOf(seed)) === familyOf(seed)) seeds.push(seed);
if (flags.keep !== undefined) mkdirSync(flags.keep, { recursive: true });
const root = flags.keep === undefined ? mkdtempSync(join(tmpdir(), 'twinrig-clubs-')) : resolve(flags.keep);
if (flags.keep === undefined) process.on('exit', () => rmSync(root, { recursive: true, force: true }));

const outcomes: (Outcome & { readonly family: Family })[] = [];

async function work(): Promise<void> {
  for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
    const order = { ...flags, seed, folder: mkdtempSync(join(root, `seed-${seed}-`)) };
    const outcome = { ...(await tryClub(order)), family: familyOf(seed) };
    const { family, fault, setupSeconds, turns, contacts } = outcome;
    outcomes.push(outcome);
    const result = fault ?? `set up in ${setupSeconds?.toFixed(0)} s, then ${turns.join(' and ')} turns`;
    console.log(`seed ${seed}, ${family}, wrong ${mistakeOf(order)}, ${contacts} contacts: ${result}`);
  }
}

function figuresOf(group: readonly Outcome[]): { successes: number; contacts: number; longest: number } {
  return {
    successes: group.filter(({ fault }) => fault === undefined).length,
    contacts: sum(group.map(({ contacts }) => contacts)),
    longest: Math.max(...group.map(({ setupSeconds = 0 }) => setupSeconds)),
  };
}

await Promise.all(Array.from({ length: flags.jobs }, work));
const rows = [...FAMILIES, 'all'].flatMap((name) => {
  const group = outcomes.filter(({ family }) => name === 'all' || name === family);
  const { successes, contacts, longest } = figuresOf(group);
  return group.length > 0
    ? [[name, `${successes} of ${group.length}`, String(contacts), `${longest.toFixed(0)} s`]]
    : [];
});
console.log(`\n${table([['family', 'successes', 'contacts', 'longest set-up'], ...rows])}`);
const { successes, contacts, longest } = figuresOf(outcomes);
const met = successes >= TARGET.share * outcomes.length && contacts === 0 && longest <= TARGET.setupSeconds;
process.exitCode = met ? 0 : 1;
