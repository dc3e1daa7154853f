import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { startTwinrig, twinrig } from '../support/cli.js';
import { dataset, hasDatasets } from '../support/datasets.js';
import { scratchFile } from '../support/scratch.js';

async function traceOf(...flags) {
  const trace = scratchFile('trace.jsonl');
  const run = await twinrig('play', 'maze', '--turns', '60', '--trace', trace, '--json', ...flags);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return { report: JSON.parse(run.stdout), text: readFileSync(trace, 'utf8') };
}

it('reports and traces a round in the documented fields', async () => {
  const { report, text } = await traceOf('--rig', 'twin', '--seed', '4');
  const number = expect.any(Number);
  const robot = (id) => ({ id, trackingRms: number, poseErrorRms: number, contacts: 0 });
  expect(report).toMatchObject({ game: 'maze', seed: 4, turns: 60, winner: 'rat', botFailures: [] });
  expect(report).toMatchObject({
    rigSeconds: number,
    wallSeconds: number,
    robots: [robot('cat'), robot('rat')],
  });
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const body = (id) => ({ id, x: number, y: number, heading: number });
  expect(lines).toHaveLength(60);
  expect(lines[59]).toMatchObject({ turn: 60, bodies: [body('cat'), body('rat')] });
});

describe.runIf(hasDatasets)('in a contest maze on mock serial', () => {
  it('gives the same trace for the same seed, and another for another', async () => {
    const flags = ['--rig', 'mock-serial', '--arena', dataset('mazes/mazefiles/classic/apec2018.txt')];
    const [first, again, other] = await Promise.all(
      ['7', '7', '8'].map((seed) => traceOf(...flags, '--seed', seed)),
    );
    expect(again.text).toBe(first.text);
    expect(other.text).not.toBe(first.text);
  });
});

it.each([
  [['--rig', 'twn'], /Did you mean "?twin/],
  [['--set', 'wals=stop'], /Did you mean "?walls/],
  [['--bot', 'missing.ts'], /missing\.ts/],
  [['--rig', 'twin', '--set', 'catchGap=0'], /scale: \d/],
])('refuses %j with status 2 and the fix', async (flags, message) => {
  const run = await twinrig('play', 'maze', '--json', ...flags);
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('ends with status 3 when a port is missing', async () => {
  const port = scratchFile('ttyUSB0');
  const robot = `id: cat, footprint: 96 mm, wheels: { diameter: 34 mm, track: 84 mm }, motors: { topSpeed: 360 rpm }`;
  const rig = `version: 1\nscale: 10 mm\ntick: 50 ms\nrobots:\n  - { ${robot}, encoders: { ticksPerTurn: 600 }, link: { type: serial, port: ${port} } }\n`;
  const run = await twinrig('play', 'maze', '--rig', scratchFile('rig.yaml', rig));
  expect(run).toMatchObject({ status: 3, stderr: expect.stringContaining(port) });
});

it('ends a round on SIGTERM with its result', async () => {
  const bot = scratchFile(
    'bot.mjs',
    `console.error('up'); export default () => ({ left_motor: 1, right_motor: 2 });`,
  );
  const run = startTwinrig(['play', 'maze', '--rig', 'twin', '--bot', bot, '--bot', 'still', '--json']);
  await vi.waitFor(() => expect(run.printed.stderr).toContain('up'), 60_000);
  run.child.kill('SIGTERM');
  const { status, stdout } = await run.finished;
  expect(status).toBe(143);
  expect(JSON.parse(stdout)).toMatchObject({ ending: 'interrupted' });
});
