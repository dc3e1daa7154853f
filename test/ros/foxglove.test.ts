import { once } from 'node:events';
import { FoxgloveClient } from '@foxglove/ws-protocol';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { FoxgloveFeed } from '../../src/console/foxglove-server.js';
import { openRecording } from '../../src/record/open-recording.js';
import { startService, twinrig } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';

const RUN = { twinrig: '', started: '', seed: 1, scale: 0.01 };
const line = (message: string) => ({ kind: 'log', time: 1, level: 'info', source: 'test', message }) as const;

/** Foxglove's own client, subscribed to every topic. */
function watch(url: string) {
  const socket = new WebSocket(url, [FoxgloveClient.SUPPORTED_SUBPROTOCOL]);
  const client = new FoxgloveClient({ ws: socket });
  const seen = { info: undefined, schemas: {}, messages: {} };
  const topics = new Map<number, string>();
  client.on('serverInfo', (info) => (seen.info = info));
  client.on('advertise', (channels) => {
    for (const { id, topic, schemaName } of channels) {
      seen.schemas[topic] = schemaName;
      seen.messages[topic] = [];
      topics.set(client.subscribe(id), topic);
    }
  });
  client.on('message', ({ subscriptionId, data }) =>
    seen.messages[topics.get(subscriptionId)].push(JSON.parse(new TextDecoder().decode(data))),
  );
  onTestFinished(() => socket.terminate());
  return { socket, client, seen };
}

async function openFeed() {
  const feed = await FoxgloveFeed.open(0);
  onTestFinished(() => feed.close());
  feed.begin(RUN);
  return feed;
}

/** Resolves once its subscriptions have been heard. */
async function watchLog(feed: FoxgloveFeed) {
  const watcher = watch(feed.url);
  await until(() => {
    feed.write(line('hello'));
    return watcher.seen.messages['/log']?.length > 0;
  });
  return watcher;
}

it("--foxglove serves a run's topics on loopback, and a late client gets the walls and the mounts", async () => {
  const record = scratchFile('run.mcap');
  const flags = ['--rig', 'twin', '--foxglove-port', '0', '--host', '0.0.0.0', '--record', record];
  const service = await startService(['play', 'maze', ...flags]);
  onTestFinished(service.stop);
  expect(service.ready).toEqual({ foxgloveUrl: expect.stringMatching(/^ws:\/\/127\.0\.0\.1:\d+$/) });
  const first = watch(service.ready.foxgloveUrl).seen;
  await until(() => first.messages['/turn']?.length > 2);
  const late = watch(service.ready.foxgloveUrl).seen;
  await until(() =>
    ['/arena', '/tf_static', '/cat/status', '/cat/scan', '/tf'].every(
      (topic) => late.messages[topic]?.length > 0,
    ),
  );
  expect(late.info.capabilities).toEqual(['time']);
  expect(late.schemas).toMatchObject({
    '/cat/scan': 'foxglove.LaserScan',
    '/tf': 'foxglove.FrameTransforms',
  });

  const busy = await twinrig('play', 'maze', '--foxglove-port', service.ready.foxgloveUrl.split(':')[2]);
  expect(busy).toMatchObject({ status: 2, stderr: expect.stringMatching(/in use.*--foxglove-port/) });
  await service.stop();
  await until(() => first.messages['/end'].length === 1);
  const turns = [...openRecording(record).entries('turn')].slice(first.messages['/turn'][0].turn);
  expect(first.messages['/turn'].map(({ bodies }) => bodies)).toEqual(turns.map(({ bodies }) => bodies));
});

describe('a client', () => {
  it('that does not read misses messages, while another gets them all', async () => {
    const feed = await openFeed();
    const [slow, quick] = [await watchLog(feed), await watchLog(feed)];
    const long = ({ seen }) => seen.messages['/log'].filter(({ message }) => message.length > 100).length;
    slow.socket.pause();
    for (let sent = 1; sent <= 60; sent++) {
      feed.write(line('x'.repeat(500_000)));
      while (long(quick) < sent) await once(quick.socket, 'message');
    }
    slow.socket.resume();
    await until(() => {
      feed.write(line('back'));
      return slow.seen.messages['/log'].at(-1).message === 'back';
    });
    expect(long(slow)).toBeLessThan(40);
  });

  it('can publish nothing, and its nonsense harms nobody', async () => {
    const feed = await openFeed();
    const { client, socket, seen } = await watchLog(feed);
    const channel = client.advertise({ topic: '/cmd_vel', encoding: 'json', schemaName: 'Twist' });
    client.sendMessage(channel, Buffer.from('{}'));
    for (const nonsense of ['{', 'null', '{"op":"subscribe"}', Buffer.from([9])]) socket.send(nonsense);
    socket.ping();
    await once(socket, 'pong');
    feed.write(line('still here'));
    await until(() => seen.messages['/log'].at(-1).message === 'still here');
    expect(Object.keys(seen.schemas)).toEqual(['/log', '/end']);
  });

  it.each([
    ['https://app.foxglove.dev', true],
    ['file://', true],
    ['http://localhost:8080', true],
    ['https://foxglove.dev.example.com', false],
    ['null', false],
  ])('in a page from %s is let in: %s', async (origin, admitted) => {
    const socket = new WebSocket((await openFeed()).url, [FoxgloveClient.SUPPORTED_SUBPROTOCOL], { origin });
    expect(await once(socket, 'open').then(Boolean, () => false)).toBe(admitted);
  });
});
