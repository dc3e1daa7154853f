import { readdirSync, readFileSync } from 'node:fs';
import os from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { checkHardware } from '../../src/commands/doctor/index.js';
import { SetupContext } from '../../src/commands/setup/context.js';
import { wifi } from '../../src/commands/setup/steps/wifi.js';
import { bundledRig } from '../../src/config/load.js';
import { every, WallClock } from '../../src/core/clock.js';
import { startBroker } from '../../src/links/mqtt/broker.js';
import { reachFromRobot } from '../../src/links/mqtt/reach.js';
import { openPty } from '../../src/links/pty.js';
import { scratchFile } from '../support/scratch.js';

/** More of loopback stands in for this computer's other addresses. */
const [WIFI, DOCKER] = ['127.0.0.2', '127.0.0.3'];

beforeEach(() => {
  const on = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];
  vi.spyOn(os, 'networkInterfaces').mockReturnValue({
    lo: on('127.0.0.1', true),
    docker0: on(DOCKER),
    wlan0: on(WIFI),
  });
  vi.stubEnv('TWINRIG_MQTT_USER', 'rig');
  vi.stubEnv('TWINRIG_MQTT_PASSWORD', 'broker secret');
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The ESP32 template, with a broker on 127.0.0.1 and on these. */
async function rigWithBroker(...hosts: string[]) {
  const broker = await startBroker('127.0.0.1:0');
  const { port } = new URL(broker.url);
  for (const { close } of [
    broker,
    ...(await Promise.all(hosts.map((host) => startBroker(`${host}:${port}`)))),
  ])
    onTestFinished(close);
  const text = readFileSync(bundledRig('esp32-mqtt'), 'utf8')
    .replace(':1883', `:${port}`)
    .replace('# lidar: {', 'lidar: {');
  return { rig: scratchFile('rig.yaml', text), url: broker.url, port };
}

/** Runs the step with a board on a pty, which says `afterwards` once it has its settings. */
async function runStep(rig: string, afterwards: string) {
  const clock = new WallClock();
  const port = scratchFile('usb');
  const board = await openPty(port, clock);
  let [heard, status] = ['', 'unset: It has no Wi-Fi settings.'];
  const speaking = every(clock, 0.05).subscribe(() => board.send(Buffer.from(`twinrig ${status}\r\n`)));
  onTestFinished(board.close);
  onTestFinished(() => speaking.unsubscribe());
  board.bytes$.subscribe((bytes) => {
    heard += bytes;
    if (!/settings \w+\n/.test(heard)) return;
    board.send(Buffer.from('twinrig saved: It restarts.\r\n'));
    status = afterwards;
  });
  const said: string[] = [];
  const dialogue = {
    request: async () => {},
    say: (text) => said.push(text),
    choose: async (question, _, defaultAnswer) => (question.includes('port') ? port : defaultAnswer),
    ask: async (question, read, { secret }) =>
      read(secret ? 'wifi secret' : question.includes('port') ? port : 'Kulüp 2'),
  };
  const setup = new SetupContext(rig, dialogue, { seed: 1 });
  said.push(await wifi.run(setup, setup.rig.robots[0]));
  return {
    said: said.join('\n'),
    fields: Buffer.from(/settings (\w+)/.exec(heard)[1], 'hex')
      .toString()
      .split('\0'),
  };
}

it('set-up gives an ESP32 its Wi-Fi, and the broker as the robot must use it, and keeps no secret', async () => {
  const { rig, port } = await rigWithBroker(DOCKER, WIFI);
  const { said, fields } = await runStep(rig, 'connected: cat');
  expect(fields.slice(0, 12).join('|')).toBe(
    `cat|twinrig/cat|Kulüp 2|wifi secret|${WIFI}|${port}|rig|broker secret||230400|35|13`,
  );
  expect(said).toContain(`connected to mqtt://${WIFI}:${port}`);
  const files = readdirSync(dirname(rig)).map((name) => readFileSync(join(dirname(rig), name), 'utf8'));
  expect([said, ...files].join()).not.toContain('secret');
});

it('set-up passes on why the board is not connected', async () => {
  const { rig } = await rigWithBroker(WIFI);
  await expect(runStep(rig, 'login: The broker refuses it.')).rejects.toThrow(
    'It says: The broker refuses it.',
  );
});

it('set-up and doctor blame a broker that listens only on loopback, and not the board', async () => {
  const { rig, port } = await rigWithBroker();
  const words = new RegExp(`only on loopback.*${WIFI}.*"listener ${port}"`);
  await expect(runStep(rig, '')).rejects.toThrow(words);
  const checks = await checkHardware({ rig });
  expect(checks.filter(({ status }) => status === 'fault')).toMatchObject([
    { check: 'address', detail: expect.stringMatching(words) },
  ]);
});

it.each([
  [{}, { problem: expect.stringContaining('listen: 0.0.0.0:1883') }],
  [{ broker: 'mqtts://broker.example' }, { brokers: ['mqtts://broker.example'] }],
  [{ listen: '192.0.2.7:1884' }, { brokers: ['mqtt://192.0.2.7:1884'] }],
])('a robot reaches the broker of %j so', async (link, reach) => {
  expect(await reachFromRobot(link)).toMatchObject(reach);
});
