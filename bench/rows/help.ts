import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { mediansInTurn, type Row } from '../row.js';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const ROUNDS = 21;

// Node reads any extra certificates as it starts, which would slow both sides and flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function millisecondsFor(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env });
  return performance.now() - start;
}

const row: Row = async () => {
  const [help, bare] = mediansInTurn(
    ROUNDS,
    () => millisecondsFor(CLI, '--help'),
    () => millisecondsFor('-e', ''),
  );
  const detail = `${help.toFixed(0)} ms against ${bare.toFixed(0)} ms, medians of ${ROUNDS}`;
  return [{ work: 'twinrig --help', value: help / bare, unit: '× bare node', target: { atMost: 2 }, detail }];
};
export default row;
