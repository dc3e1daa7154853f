import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startService, startTwinrig } from '../support/cli.js';
import { startMosquitto } from '../support/mosquitto.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';

let broker: Awaited<ReturnType<typeof startMosquitto>>;
beforeAll(async () => {
  broker = await startMosquitto();
});
afterAll(() => broker.stop());

const SPINNER = scratchFile('spin.js', 'export default () => ({ left_motor: -5, right_motor: 5 })');

/** A twin in one process, and a host in another that has it spinning. */
async function spinning(link: string) {
  const trace = scratchFile('truth.jsonl');
  const emulator = await startService(['emulate', '--rig', rigFile([CAT]), '--link', link, '--trace', trace]);
  const host = startTwinrig([
    'play',
    'maze',
    '--rig',
    emulator.ready.rig,
    '--bot',
    SPINNER,
    '--bot',
    'still',
  ]);
  onTestFinished(async () => {
    host.child.kill('SIGKILL');
    await Promise.all([host.finished, emulator.stop()]);
  });
  const lines = () =>
    readFileSync(trace, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const driven = () =>
    lines()
      .filter(({ robots }) => robots[0].pwm.some(Boolean))
      .map(({ time }) => time);
  await until(() => driven().length > 60 && Date.now() - driven().at(-1) < 30);

  /** Sends the signal, and checks the true motor outputs over the following second. */
  async function expectStopOn(signal: NodeJS.Signals) {
    host.child.kill(signal);
    const sentAt = Date.now();
    await sleep(1000);
    await until(() => lines().at(-1).time > sentAt + 900);
    expect(driven().at(-1) - sentAt).toBeLessThanOrEqual(250);
  }
  return { host, driven, expectStopOn };
}

describe.each(['a pty', 'Mosquitto'])('over %s, the motors stop within 250 ms of', (over) => {
  const link = () => (over === 'a pty' ? 'pty' : broker.url);

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ] as const)('%s to the host', async (signal, status) => {
    const { host, expectStopOn } = await spinning(link());
    await expectStopOn(signal);
    expect(await host.finished).toMatchObject({ status });
  });

  it('SIGSTOP to the host, and the game goes on after SIGCONT', async () => {
    const { host, driven, expectStopOn } = await spinning(link());
    await expectStopOn('SIGSTOP');
    await sleep(500);
    const before = driven().length;
    host.child.kill('SIGCONT');
    await until(() => driven().length > before + 60);
    expect(host.printed.stderr).toMatch(/All robots are stopped.*the game goes on/s);
  });
});
