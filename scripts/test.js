// Runs vitest, after installing the system packages that some suites need. Arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { condaCommand, NEEDS, tryToInstall } from './needs.js';
import { fail, ROOT } from './project.js';

/** @typedef {import('./needs.js').Need} Need */

/**
 * @param {Need} need
 * @returns {string[]}
 */
function suitesWith({ name }) {
  return readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(`.${name}.test.ts`))
    .map((file) => `test/${file.replaceAll('\\', '/')}`);
}

/**
 * @param {Need[]} needs
 * @returns {string}
 */
function describeLeftOut(needs) {
  const packages = needs.flatMap((need) => need.packages);
  return [
    'These suites need system packages that are missing:',
    ...needs.flatMap(suitesWith).map((suite) => `  ${suite}`),
    ...(packages.length > 0 ? [`To add them: sudo apt-get install ${packages.join(' ')}`] : []),
    ...needs
      .filter(({ conda }) => conda)
      .map(
        (need) =>
          `To add ${need.name}: ${condaCommand(need)
            .join(' ')
            .replace(/\S*<\S*/, "'$&'")}`,
      ),
  ].join('\n');
}

const wanted = NEEDS.filter((need) => suitesWith(need).length > 0 && !need.isMet());
if (wanted.length > 0) tryToInstall(wanted);
const missing = wanted.filter((need) => !need.isMet());
const inCi = !['', '0', 'false'].includes(process.env.CI ?? '');
if (missing.length > 0 && inCi) fail(`${describeLeftOut(missing)}\nWith CI set, no suite may be left out.`);

const exclusions = missing.flatMap(suitesWith).map((suite) => `--exclude=${suite}`);
const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...exclusions, ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;

if (missing.length > 0) console.error(`Left out. ${describeLeftOut(missing)}`);
if (!process.env.TWINRIG_DATASETS) {
  console.error(
    'Skipped: the tests on outside recordings and mazes. Set TWINRIG_DATASETS to their folder to run them.',
  );
}
