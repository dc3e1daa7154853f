import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { MockBinding } from '@serialport/binding-mock';
import { expect, it } from 'vitest';
import { VirtualClock } from '../../src/core/virtual-clock.js';
import { SerialLink } from '../../src/links/serial-link.js';
import { timersOf } from '../support/timers.js';
import { until } from '../support/until.js';

const SOAK = fileURLToPath(new URL('../support/soak.ts', import.meta.url));
const USE_BUILD = new URL('../../bench/use-build.js', import.meta.url).href;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 4);

it(`${MINUTES} minutes of rig time, recorded and with an unplug in each, leak nothing`, {
  timeout: 900_000,
}, async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--expose-gc',
    '--import',
    'tsx',
    '--import',
    USE_BUILD,
    SOAK,
    String(MINUTES),
  ]);
  const { unplugs, samples, robots, listenersLeft } = JSON.parse(stdout);
  const [early, last] = [samples[1], samples.at(-1)];
  expect(unplugs).toBe(MINUTES);
  expect(robots).toMatchObject([{ contacts: 0 }, { contacts: 0 }]);
  // The file's index grows by about 1 MB an hour.
  expect(last.megabytes - early.megabytes).toBeLessThan(2 + MINUTES / 30);
  for (const held of ['handles', 'listeners', 'timers'])
    expect(last[held], held).toBeLessThanOrEqual(early[held] + 3);
  expect(listenersLeft).toBe(0);
});

it('a serial link that is unplugged sixty times holds one port', async () => {
  const clock = new VirtualClock();
  const ports = [];
  const open = async (options) => {
    MockBinding.createPort(options.path);
    ports.push(await MockBinding.open(options));
    return ports.at(-1);
  };
  const link = await SerialLink.open(
    { list: MockBinding.list, open },
    { port: 'cable', baud: 115_200 },
    clock,
  );
  let up = true;
  link.up$.subscribe((now) => {
    up = now;
  });
  for (let unplug = 0; unplug < 60; unplug++) {
    ports.at(-1).write = () => Promise.reject(new Error('disconnected'));
    link.send(Uint8Array.of(1));
    await until(() => !up);
    await clock.advance(1);
    await until(() => up);
  }
  expect(ports.map(({ isOpen }) => isOpen)).toEqual([...Array(60).fill(false), true]);
  await link.close();
  expect(timersOf(clock)).toBe(0);
});
