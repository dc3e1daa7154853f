import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { percentile, type Row } from '../row.js';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

// Node reads any extra certificates as it starts, which would slow both sides and flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function millisecondsFor(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env });
  return performance.now() - start;
}

const row: Row = async () => {
  const pairs = Array.from({ length: 21 }, () => [millisecondsFor(CLI, '--help'), millisecondsFor('-e', '')]);
  const [help, bare] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  const detail = `${help.toFixed(0)} ms against ${bare.toFixed(0)} ms, medians of ${pairs.length}`;
  return [{ work: 'twinrig --help', value: help / bare, unit: '× bare node', target: { atMost: 2 }, detail }];
};
export default row;
