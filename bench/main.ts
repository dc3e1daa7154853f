// npm run bench -- [--json] [ROW…]: measures each row, one at a time, and exits 1 if a target is missed.
import { fork } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { suggest } from '../src/core/suggest.js';
import { isMet, verdict } from './check.js';
import type { Figure } from './row.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const names = readdirSync(join(HERE, 'rows')).map((file) => basename(file, '.ts'));

/** A process for each row keeps one row's heap and JIT state out of the next one's figure. */
function measure(name: string): Promise<Figure[]> {
  return new Promise((resolve, reject) => {
    let figures: Figure[] | undefined;
    fork(join(HERE, 'run-row.ts'), [join(HERE, 'rows', `${name}.ts`)], { stdio: ['ignore', 2, 2, 'ipc'] })
      .on('message', (message: Figure[]) => {
        figures = message;
      })
      .on('close', () => (figures ? resolve(figures) : reject(new Error(`The row "${name}" failed.`))));
  });
}

const unknown = positionals.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". ${suggest(unknown, names)}`);
  process.exit(2);
}

const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}`;
if (!values.json) console.log(machine);
const rows: (Figure & { met: boolean })[] = [];
for (const name of positionals.length > 0 ? positionals : names) {
  for (const figure of await measure(name)) {
    const { work, value, unit, target, detail } = figure;
    rows.push({ ...figure, met: isMet(value, target) });
    if (!values.json) console.log(`${verdict(work, value, target, unit)}\n       ${detail}`);
  }
}
if (values.json) console.log(JSON.stringify({ machine, rows }));
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
