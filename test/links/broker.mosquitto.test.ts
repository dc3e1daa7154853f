import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { connectAsync } from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { WallClock } from '../../src/core/clock.js';
import { MqttDevice } from '../../src/links/mqtt/device.js';
import { MqttLink } from '../../src/links/mqtt/host-link.js';
import { startService, startTwinrig, twinrigJson } from '../support/cli.js';
import { openFloor } from '../support/maze-drills.js';
import { startMosquitto } from '../support/mosquitto.js';
import { mqttPair } from '../support/mqtt-pair.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';
import { describeLinkContract, expectNothingQueued, heardOn } from './contract.js';

async function broker(settings?: string[]) {
  const started = await startMosquitto(settings);
  onTestFinished(started.stop);
  return started;
}

async function pairOn(url: string) {
  const pair = await mqttPair(url);
  onTestFinished(() => pair.host.close().then(pair.close));
  return pair;
}

function mqttRig(url: string) {
  const link = { type: 'mqtt', broker: url };
  return rigFile([{ ...CAT, twin: undefined, link, lidar: { ...CAT.lidar, link } }], { arena: openFloor() });
}

describeLinkContract('Mosquitto', async () => {
  const { url, stop } = await startMosquitto();
  const pair = await mqttPair(url);
  return { ...pair, close: () => pair.close().then(stop) };
});

it('reconnects after the broker restarts, with nothing queued', async () => {
  const { url, start, stop } = await broker();
  const { host, device } = await pairOn(url);
  await expectNothingQueued(host, stop, () => start().then(() => device));
});

it('keeps a retained command from a device', async () => {
  const { url } = await broker();
  const stranger = await connectAsync(url);
  await stranger.publishAsync('twinrig/cat/board/in', 'old', { retain: true, qos: 1 });
  await stranger.endAsync();
  const { host, device } = await pairOn(url);
  const heard = heardOn(device);
  host.send(Buffer.from('new'));
  await until(() => heard.bytes.length > 0);
  expect(String(heard.bytes)).toBe('new');
});

it('gives a robot to one host at a time, and lists who has it', async () => {
  const { url } = await broker();
  const { host } = await pairOn(url);
  const second = () =>
    MqttLink.open({ broker: url, base: 'twinrig/cat', stream: 'board', exclusive: true }, new WallClock());
  await expect(second()).rejects.toThrow('is being driven by another host');
  const { devices } = await twinrigJson('ports', '--broker', url);
  expect(devices).toMatchObject([{ topic: 'twinrig/cat', presence: 'online', owner: expect.any(String) }]);
  await host.close();
  await (await second()).close();
});

it('says so when two devices share a client id', async () => {
  const { url } = await broker();
  const { host } = await pairOn(url);
  const twinName = await MqttDevice.open({ broker: url, base: 'twinrig/cat' }, new WallClock());
  onTestFinished(() => twinName.close());
  expect(await until(() => /two devices/i.test(host.problem ?? '') && host.problem)).toContain('twinrig/cat');
});

it('plays through a gateway with TLS and a password, and the doctor names what is wrong with either', async () => {
  const folder = scratchFolder();
  const [key, certificate, passwords] = ['key.pem', 'certificate.pem', 'passwords'].map((name) =>
    join(folder, name),
  );
  execFileSync(
    'openssl',
    [
      ...[
        'req',
        '-x509',
        '-newkey',
        'ec',
        '-pkeyopt',
        'ec_paramgen_curve:prime256v1',
        '-nodes',
        '-subj',
        '/CN=test',
      ],
      ...['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', certificate],
    ],
    { stdio: 'ignore' },
  );
  execFileSync('mosquitto_passwd', ['-c', '-b', passwords, 'rig', 'right-secret'], { stdio: 'ignore' });
  const { port } = await broker([`keyfile ${key}`, `certfile ${certificate}`, `password_file ${passwords}`]);
  const url = `mqtts://127.0.0.1:${port}`;
  const env = {
    ...process.env,
    TWINRIG_MQTT_USER: 'rig',
    TWINRIG_MQTT_PASSWORD: 'right-secret',
    TWINRIG_MQTT_CA: certificate,
  };
  const rig = mqttRig(url);
  const run = (args: string[], changes = {}) =>
    startTwinrig([...args, '--rig', rig], { env: { ...env, ...changes } }).finished;

  const refused = await run(['doctor'], { TWINRIG_MQTT_PASSWORD: 'wrong-secret' });
  expect(refused).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('refused the user name or password'),
  });
  expect(refused.stdout + refused.stderr).not.toContain('wrong-secret');
  expect((await run(['doctor'], { TWINRIG_MQTT_CA: '' })).stdout).toContain('is not trusted');

  const twin = await startService(['emulate', '--rig', rigFile([CAT]), '--arena', openFloor()]);
  onTestFinished(twin.stop);
  const [board, lidar] = ['cat.tty', 'cat.lidar.tty'].map((name) => join(dirname(twin.ready.rig), name));
  const gateway = await startService(
    ['gateway', '--broker', url, '--id', 'cat', '--board', board, '--lidar', lidar],
    { env },
  );
  onTestFinished(gateway.stop);
  expect(await run(['play', 'maze', '--turns', '30'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('30 turns'),
  });

  gateway.child.kill('SIGKILL');
  await until(async () => (await run(['doctor'])).stdout.includes('twinrig/cat is offline'));
});

it('carries ten robots through a game of soccer on the wall clock', async () => {
  const { url } = await broker();
  const twins = await startService(['emulate', '--rig', 'twin-soccer', '--link', url]);
  onTestFinished(twins.stop);
  const report = await twinrigJson('play', 'soccer', '--rig', twins.ready.rig, '--turns', '40');
  expect([report.turns, report.robots.length]).toEqual([40, 10]);
  expect(Math.max(...report.robots.map(({ trackingRmsClear }) => trackingRmsClear))).toBeLessThan(1);
});
