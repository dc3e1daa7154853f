import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { map, takeWhile } from 'rxjs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { exportRos2 } from '../../src/commands/export/ros2.js';
import { distance } from '../../src/core/geometry.js';
import { openRig } from '../../src/index.js';
import { gameCalled } from '../../src/match/games/index.js';
import { play } from '../../src/match/play.js';
import { openRecording } from '../../src/record/open-recording.js';
import { SHORT_CHASE, startService, startTwinrig } from '../support/cli.js';
import {
  browser,
  drawnAt,
  GROUND,
  launchBrowserForFile,
  live,
  near,
  open,
  pause,
} from '../support/console-pages.js';
import { CAT, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { until } from '../support/until.js';

launchBrowserForFile();

it.each([
  ['maze', ['cat', 'rat']],
  ['soccer', ['team1.1', 'team2.5', 'ball']],
  ['droidwarz', ['PLAYER1', 'PLAYER2', 'PLAYER2.1']],
])('%s draws its bodies in the right places, zoomed too, and steps a turn at a time', async (game, ids) => {
  const { url, now } = await live(game);
  const page = await open(url);
  await until(() => now.turn > 10);
  await pause(page, now);
  await page.press('#arena', '+');
  await page.press('#arena', 'ArrowLeft');
  for (const id of ids)
    expect(await drawnAt(page, id, GROUND[game])).toEqual(near(now.bodies.find((body) => body.id === id)));
  const { turn } = now;
  await page.press('#step', 'Enter');
  await page.waitForSelector(`#clock:has-text("turn ${turn + 1} ")`);
  await sleep(200);
  expect(now.turn).toBe(turn + 1);
});

it("a player's fog hides what it does not see", async () => {
  const page = await open((await live('droidwarz', { bots: ['still', 'still'] })).url);
  await page.selectOption('#fog', 'PLAYER2');
  expect(await page.locator('[data-body]').evaluateAll((all) => all.map((one) => one.dataset.body))).toEqual([
    'PLAYER2',
  ]);
});

it.each([
  ['the stop button', (page: Page) => page.click('#stop')],
  ['the space bar, whatever has the focus,', (page: Page) => page.press('#zoom-in', 'Space')],
])("%s zeroes the twin's PWM", async (_, press) => {
  const { url, now, ended, isDriven } = await live('maze', { rig: 'twin' });
  const page = await open(url);
  await until(() => isDriven(0) && isDriven(1));
  await press(page);
  expect((await ended).message).toContain('emergency stop');
  for (const robot of [0, 1])
    expect(now.twin.truth(robot)).toMatchObject({ duty: { left: 0, right: 0 }, moving: false });
  await page.waitForSelector('[data-card="cat"] [data-phase="emergency"]');
});

it.each([
  ['the key is let go', (page: Page) => page.keyboard.up('a')],
  ['the page loses the focus', (page: Page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['the tab closes', (page: Page) => page.close()],
])('a robot that is driven from the page stops when %s', async (_, letGo) => {
  const { url, now, isDriven } = await live('maze', { rig: 'twin', bots: ['still', 'still'] });
  const page = await open(url);
  await page.selectOption('#steered', 'cat');
  await page.keyboard.down('a');
  await until(() => now.twin.truth(0).pose.heading > 1);
  await letGo(page);
  const { turn } = now;
  await until(() => !isDriven() && !now.twin.truth(0).moving);
  // In rig time, which a busy host does not stretch. A turn is 50 ms.
  expect(now.turn - turn).toBeLessThan(60);
  const { heading } = now.twin.truth(0).pose;
  await sleep(500);
  expect(now.twin.truth(0).pose.heading).toBeCloseTo(heading, 1);
});

it('Enter ticks a box, and the arrows drive a robot that was chosen with the mouse', async () => {
  const { url, isDriven } = await live('maze', { rig: 'twin', bots: ['still', 'still'] });
  const page = await open(url);
  await page.press('#show-rays', 'Enter');
  expect(await page.locator('#marks .ray-wall').count()).toBe(0);
  await page.focus('#steered');
  await page.dispatchEvent('#steered', 'pointerdown');
  await page.selectOption('#steered', 'cat');
  await page.keyboard.down('ArrowUp');
  await until(() => isDriven());
  expect(await page.inputValue('#steered')).toBe('cat');
});

it('scrubbing shows the recorded pose, of both runs, and events lead to their moments', async () => {
  const [floor, sim, trace] = [
    scratchFile('floor.mcap'),
    scratchFile('sim.mcap'),
    scratchFile('trace.jsonl'),
  ];
  await play(gameCalled('maze'), {
    rig: 'twin',
    settings: { turns: 80 },
    record: floor,
    trace,
    faults: ['unplug,robot=cat,at=2s,for=1s'],
  });
  await play(gameCalled('maze'), { bots: ['still', 'still'], settings: { turns: 80 }, record: sim });
  const viewer = await startService(['view', floor, sim]);
  onTestFinished(() => viewer.stop());
  const page = await open(viewer.ready.url);
  const turns = readFileSync(trace, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const place of ['75', '20']) {
    await page.fill('#place', place);
    await page.press('#place', 'Enter');
    const turn = Number(/turn (\d+)/.exec(await page.innerText('#clock'))[1]);
    expect(await drawnAt(page, 'cat', GROUND.maze)).toEqual(near(turns[turn - 1].bodies[0]));
    expect(await drawnAt(page, 'other cat', GROUND.maze)).toEqual(near({ x: -135, y: -135 }));
  }
  await until(async () => {
    await page.press('#events button.warning', 'Enter');
    return (await page.innerText('[data-card="cat"]')).includes('offline');
  });
  await page.press('#scrub', 'Space');
  expect(await page.innerText('#pause')).toBe('Pause');
});

it('names and logs with markup stay text, and the stop is in view on a phone', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const bot = scratchFile(
    `${markup}.js`,
    `console.log("${markup}"); export default () => ({ left_motor: 0, right_motor: 0 })`,
  );
  const service = await startService(['play', 'maze', '--view', '--rig', 'twin', '--bot', bot]);
  onTestFinished(() => service.stop());
  const page = await open(service.ready.url, { viewport: { width: 360, height: 640 }, colorScheme: 'dark' });
  for (const id of ['#log', '#sides']) await until(async () => (await page.textContent(id)).includes(markup));
  expect(await page.locator('img:not(#picture)').count()).toBe(0);
  await page.locator('#poses').scrollIntoViewIfNeeded();
  expect((await page.locator('#stop').boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

it("a projector follows the event's round that is played, by name, and keeps its result up", async () => {
  const entrants = scratchFile('teams.csv', 'name\nAda\nBo\nCy\nDi\n');
  const event = await startService([
    'serve',
    '--port',
    '0',
    '--view',
    '--entrants',
    entrants,
    '--turns',
    '1',
    '--no-time-limit',
  ]);
  onTestFinished(() => event.stop());
  const { url, passwords, cat, rat, view } = await until(() => event.lines()[1]);
  const players = ['cat', 'rat'].map((role) => new WebSocket(`${url}/${role}`, [role, passwords[role]]));
  await Promise.all(players.map((player) => once(player, 'message')));
  const page = await open(view.spectatorUrl);
  expect(await page.locator('#sides b').allTextContents()).toEqual([cat, rat]);

  for (const player of players) player.send('{"title":"move","left_motor":0,"right_motor":0}');
  await page.waitForSelector('#caption:has-text("Waiting to start")');
  expect(await page.locator('#sides b').allTextContents()).toEqual([rat, cat]);
  expect(await page.innerText('#verdict')).toMatch(new RegExp(`^Last round: Time is up.* Winner: ${rat}.$`));
});

it('a projector follows one run after another by itself', async () => {
  const { spectatorUrl, close } = await live('maze');
  // Not `open`, since the browser logs an error for each try that comes too early.
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(spectatorUrl);
  await page.waitForSelector('[data-body="cat"]');
  await close();
  await page.waitForSelector('#status:has-text("The run is over")');
  await live('soccer', {}, Number(new URL(spectatorUrl).port));
  await page.waitForSelector('[data-body="ball"]');
  expect(await page.locator('[data-body="cat"]').count()).toBe(0);
  expect(await page.innerText('#status')).not.toContain('over');
});

it('the demo opens a browser where there is one, and else draws in the terminal', async () => {
  const link = scratchFile('link');
  const opener = scratchFile('open.sh', `#!/bin/sh\necho "$1" > ${link}.new; mv ${link}.new ${link}\n`);
  chmodSync(opener, 0o755);
  const demo = (BROWSER: string) =>
    startTwinrig(['demo', '--speed', '30', '--seed', SHORT_CHASE], { env: { ...process.env, BROWSER } })
      .finished;
  const [inBrowser, inTerminal] = [demo(opener), demo('none')];
  const page = await open((await until(() => existsSync(link) && readFileSync(link, 'utf8'))).trim());
  await page.waitForSelector('#again');
  expect(await page.textContent('#next-step')).toContain('twinrig setup');
  await page.click('#again');
  await page.getByText(`seed ${Number(SHORT_CHASE) + 1}`).waitFor();
  await page.selectOption('#speed', '0');
  await page.waitForSelector('#again');
  await page.close();
  expect((await inBrowser).stdout).not.toContain('Cat (C) and rat (R)');
  expect((await inTerminal).stdout).toContain('Cat (C) and rat (R)');
});

describe('access', () => {
  it('without the token nothing moves, stops or is logged, and the spectator has no controls', async () => {
    const { spectatorUrl, now, isDriven } = await live('maze', {
      rig: 'twin',
      bots: ['still', 'still'],
      faults: ['split'],
    });
    const page = await open(spectatorUrl);
    for (const control of ['#stop', '#pause', '#steered', '#no-control'])
      expect(await page.isVisible(control)).toBe(false);
    const socket = new WebSocket(spectatorUrl.replace('spectate', 'token=guess'));
    const logs = [];
    socket.on('message', (data) => {
      const { sentAt, log = [] } = JSON.parse(String(data));
      logs.push(...log);
      for (const type of ['seen', 'steer', 'pause', 'stop'])
        socket.send(JSON.stringify({ type, robot: 'cat', forward: 0, turn: 1, sentAt }));
    });
    const { turn } = now;
    await until(() => now.turn > turn + 25);
    expect([isDriven(), Math.abs(now.twin.truth(0).pose.heading) < 0.1, logs]).toEqual([false, true, []]);
  });

  it('a page with a stale token says that it only watches, and is told of a pause', async () => {
    const { url } = await live('maze');
    const page = await open(`${url}0`);
    const controller = new WebSocket(url);
    await once(controller, 'open');
    controller.send('{"type":"pause"}');
    await page.waitForSelector('#status:has-text("Paused")');
    expect(await page.isVisible('#no-control')).toBe(true);
  });

  it('an order to steer that was held up is not obeyed', async () => {
    const { url, now } = await live('maze', { rig: 'twin', bots: ['still', 'still'] });
    const socket = new WebSocket(url);
    await once(socket, 'open');
    socket.send('{"type":"pause"}');
    for (let order = 0; order < 10; order++) {
      socket.send(
        JSON.stringify({
          type: 'steer',
          robot: 'cat',
          forward: 0,
          turn: 1,
          sentAt: performance.now() - 1000,
        }),
      );
      await sleep(100);
    }
    expect(Math.abs(now.twin.truth(0).pose.heading)).toBeLessThan(0.1);
  });

  it.each([{ Host: 'elsewhere.example' }, { Origin: 'http://elsewhere.example' }, { Origin: 'null' }])(
    '%j is refused, token or no token',
    async (headers) => {
      const { url } = await live('maze');
      const [response] = await once(get(url, { headers }), 'response');
      const [error] = await once(new WebSocket(url, { headers }), 'error');
      expect([response.resume().statusCode, error.message]).toEqual([403, expect.stringContaining('403')]);
    },
  );

  it('a page that stops answering is sent no more, and the game goes on', async () => {
    const { url, now } = await live('maze');
    const types = [];
    new WebSocket(url).on('message', (data) => types.push(JSON.parse(String(data)).type));
    await until(() => now.turn > 30);
    expect(types).toEqual(['run', 'live', 'live', 'live']);
  });
});

describe('with no game', () => {
  const ROOM = scratchFile('room.yaml', 'version: 1\nunit: m\nboundary: [[0, 0], [3, 0], [3, 2], [0, 2]]\n');

  it("shows a controller's robot, and pauses, steers and stops it", async () => {
    const rig = await openRig(rigFile([CAT]), { view: true });
    onTestFinished(() => rig.close());
    const robot = rig.robot();
    let now = { forward: 0, turn: 0 };
    robot.odometry$.subscribe({ next: (reading) => (now = reading), error: () => undefined });
    const spin$ = robot.scan$.pipe(map(() => ({ forward: 0, turn: 1 })));
    const ended = robot.drive(spin$).catch((error) => error);
    const page = await open(rig.links.url);
    expect(await page.textContent('#title')).toBe('Controller');
    await page.waitForSelector('[data-scan="cat"]');
    await until(() => now.turn > 0.8);
    await page.click('#pause');
    await until(() => now.turn === 0);
    await page.selectOption('#steered', 'cat');
    await page.keyboard.down('w');
    await until(() => now.forward > 0.1);
    await page.keyboard.up('w');
    await until(() => now.forward === 0 && now.turn === 0);
    await page.click('#pause');
    await until(() => now.turn > 0.8);
    await page.click('#stop');
    expect((await ended).message).toMatch(/emergency stop/);
  });

  it("shows a ROS 2 bag's robot and scans on its map", async () => {
    const [record, bag] = [scratchFile('run.mcap'), scratchFile('bag')];
    await play(gameCalled('maze'), { rig: 'twin', settings: { turns: 5 }, record });
    await exportRos2(openRecording(record), bag, 'rat');
    const viewer = await startService(['view', bag]);
    onTestFinished(() => viewer.stop());
    const page = await open(viewer.ready.url);
    await page.locator('#scrub').press('End');
    await page.waitForSelector('[data-scan="robot"]');
    expect(distance(await drawnAt(page, 'robot', [-150, 150, 150]), { x: 135, y: 135 })).toBeLessThan(6);
  });

  it('scrubs a recording, in its room', async () => {
    const record = scratchFile('run.mcap');
    const rig = await openRig(rigFile([CAT]), { room: ROOM, starts: ['cat=1,0.5,0'], record });
    const robot = rig.robot();
    await robot.drive(
      robot.pose$.pipe(
        takeWhile(({ x }) => x < 1.5),
        map(() => ({ forward: 0.2, turn: 0 })),
      ),
    );
    await rig.close();
    const viewer = await startService(['view', record]);
    onTestFinished(() => viewer.stop());
    const page = await open(viewer.ready.url);
    const offFrom = async (x: number) => distance(await drawnAt(page, 'cat', [0, 300, 200]), { x, y: 50 });
    expect(await offFrom(100)).toBeLessThan(2);
    await page.locator('#scrub').press('End');
    expect(await offFrom(152)).toBeLessThan(4);
    await page.waitForSelector('[data-scan="cat"]');
    await page.click('#poses summary');
    await page.waitForSelector('#pose-rows td:text-matches("^1\\\\.5\\\\d+ m$")');
  });
});
