// What the pages say with no scrolling, at 1280 × 800 unless a test says otherwise.

import { existsSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { calibrationPage } from '../../src/calibrate/report/calibration.js';
import { fitMotorFile } from '../../src/commands/fit/files.js';
import { loadRig } from '../../src/config/load.js';
import { LiveConsole } from '../../src/console/live.js';
import { viewRecordings } from '../../src/console/viewer.js';
import { distance } from '../../src/core/geometry.js';
import { playMaze } from '../../src/index.js';
import { replay } from '../../src/match/replay/replay.js';
import { diffRuns } from '../../src/record/diff/diff.js';
import { openRecording } from '../../src/record/open-recording.js';
import { calibrateTwins } from '../support/calibration-drills.js';
import { startService } from '../support/cli.js';
import {
  drawnAt,
  GROUND,
  inView,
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

const STILL = { rig: 'twin', bots: ['still', 'still'] };
const PHONE = { viewport: { width: 360, height: 640 } };

async function served(...args: string[]) {
  const service = await startService([...args, '--view']);
  onTestFinished(() => service.stop());
  return service;
}

async function view(paths: string[], hash = ''): Promise<Page> {
  const server = await viewRecordings(paths, { host: '127.0.0.1', port: 0 }, () => undefined);
  onTestFinished(() => server.close());
  return open(server.url + hash, {}, '[data-mode="recording"]');
}

describe('a live run', () => {
  it.each([
    ['unplug', 'offline', /Check the cable/],
    ['silent-lidar', 'sensor silent', /lidar/],
  ])('shows the fault %s while it lasts', async (fault, condition, reason) => {
    const faults = [`${fault},robot=rat,at=1s,for=9s`];
    const { url, runControl } = await live('maze', { rig: 'twin', faults });
    const page = await open(url);
    await inView(page, '#status', `rat ${condition}`);
    // The fault lasts for as long as the page is looked at.
    runControl.speed = 0.1;
    await inView(page, '[data-card="rat"] .phase', condition);
    await inView(page, '[data-card="cat"] .phase', 'disarmed');
    await inView(page, '#trouble', reason);
    const [facts] = await inView(page, '[data-card="rat"] .facts');
    expect(facts.includes('PWM')).toBe(fault !== 'unplug');
    runControl.speed = 10;
    await inView(page, '[data-card="rat"] .phase', '● armed');
    expect([await page.textContent('#status'), await page.textContent('#trouble')]).toEqual(['', '']);
  });

  it('keeps the reason of a fault that ended it, and its recording gives it at once', async () => {
    const record = scratchFile('dead.mcap');
    const { url, ended, close } = await live('maze', {
      rig: 'twin',
      record,
      faults: ['dead-encoder,robot=cat,at=2s'],
    });
    const page = await open(url);
    const { message } = await ended;
    await close();
    await inView(page, '#status', /cat faulted.*The run is over\.$/);
    await inView(page, '#verdict', 'A fault ended the run.');
    await inView(page, '[data-card="cat"] .phase', 'faulted');
    expect(await inView(page, '#trouble')).toEqual([message]);
    await inView(await view([record]), '#runs', message);
  });

  it('says that it is out of reach when its process dies, and its recording that it stops short', async () => {
    const record = scratchFile('killed.mcap');
    const { ready, child } = await served('play', 'maze', '--record', record);
    const page = await open(ready.url);
    await until(
      () =>
        existsSync(record) &&
        statSync(record).size > 0 &&
        [...openRecording(record).entries('turn')].length > 1,
    );
    child.kill('SIGKILL');
    expect((await inView(page, '#status', 'Out of reach'))[0]).not.toContain('over');
    await inView(await view([record]), '#runs', 'as after a crash');
  });

  it('says why it never began', async () => {
    const served = await LiveConsole.open({ host: '127.0.0.1', port: 0 }, 1);
    const page = await open(served.server.url, {}, '#title');
    await served.pageOpens(30);
    await served.close('The port is in use.');
    await inView(page, '#title', 'The run did not begin');
    await inView(page, '#trouble', 'The port is in use.');
  });

  it('follows a robot that the arrows drive, after a speed is chosen, with its clock stopped', async () => {
    const { url, now } = await live('maze', STILL);
    const page = await open(url);
    await page.keyboard.press('ArrowUp');
    await inView(page, '#hint', 'Choose a robot');
    await page.selectOption('#steered', 'cat');
    await page.focus('#speed');
    await page.selectOption('#speed', '3');
    await pause(page, now);
    await page.focus('#speed');
    const [[clock], from] = [await inView(page, '#clock'), now.twin.truth(0).pose];
    await page.keyboard.down('ArrowUp');
    await until(() => distance(now.twin.truth(0).pose, from) > 0.04);
    await page.keyboard.up('ArrowUp');
    await until(() => !now.twin.truth(0).moving);
    const { x, y } = now.twin.truth(0).pose;
    await until(
      async () => distance(await drawnAt(page, 'cat', GROUND.maze), { x: 100 * x, y: 100 * y }) < 2.5,
    );
    await page.click('#poses summary');
    const listed = Number(await page.locator('#pose-rows td').first().textContent());
    expect(Math.abs(listed - 100 * x)).toBeLessThan(2.5);
    expect([await page.inputValue('#speed'), await page.textContent('#clock')]).toEqual(['3', clock]);

    const { turn } = now;
    await page.click('#step');
    const seconds = (text: string) => Number(/([\d.]+) s/.exec(text)[1]);
    const [stepped] = await inView(page, '#clock', `turn ${turn + 1} `);
    expect(seconds(stepped) - seconds(clock)).toBeLessThan(0.25);
  });

  it("has the arrows in view on a phone, and advises no flag after a twin's emergency stop", async () => {
    const { url, ended } = await live('maze', STILL);
    const page = await open(url, PHONE);
    for (const way of ['left', 'forward', 'back', 'right']) await inView(page, `[data-way="${way}"]`);
    await page.click('#stop');
    await inView(page, '#verdict', 'The emergency stop ended the run.');
    expect(`${await inView(page, '#trouble', 'twin')} ${(await ended).message}`).not.toContain('--');
  });

  it('tells the room from virtual walls', async () => {
    const room = scratchFile(
      'room.yaml',
      'version: 1\nunit: m\nboundary: [[0, 0], [3, 0], [3, 2], [1, 2], [0, 1.5]]\n',
    );
    const page = await open((await live('maze', { ...STILL, room, settings: { size: 90, cells: 3 } })).url);
    for (const [kind, words] of [
      ['room', 'the room'],
      ['virtual', 'virtual walls'],
    ])
      await inView(page, `.legend li:has(.walls.${kind})`, words);
  });

  it("labels Droid Warz's score, and names no winner by a bot that both sides use", async () => {
    const record = scratchFile('droids.mcap');
    const { ended, runControl } = await live('droidwarz', { record });
    runControl.speed = 0;
    const { winner } = await ended;
    const page = await view([record], '#turn=1000000');
    await inView(page, '#caption', 'Carrier hit points');
    expect((await inView(page, '#verdict', `${winner} won`))[0]).not.toContain('swarm');
  });

  it('shows the task, the progress and the result of a wiring check', async () => {
    const { ready } = await served('wiring', '--rig', rigFile([CAT]));
    const page = await open(ready.url, {}, '#task progress');
    await inView(page, '#task', /"cat": pulsing the (left|right) output/);
    await inView(page, '#task progress');
    await page.selectOption('#speed', '0');
    await inView(page, '#verdict', 'The rig file was right already.');
  });
});

describe('recordings', () => {
  it('draws where the robots went, with the gap and the first divergence that diff gives', async () => {
    const [sim, floor] = [scratchFile('sim.mcap'), scratchFile('floor.mcap')];
    await playMaze({ settings: { turns: 200 }, record: sim });
    const faults = ['weak-wheel,robot=cat,share=70%', 'split,robot=rat,at=0.1s,for=0.1s'];
    await replay(sim, { rig: 'twin', faults, settings: { turns: 40 }, record: floor });
    const { firstDivergence, max, bodies } = diffRuns(openRecording(sim), openRecording(floor));
    const { id, paths, maxAtTurn } = bodies.find((body) => body.max === max);
    expect(max).toBeGreaterThan(1);

    const page = await view([sim, floor], `#turn=${maxAtTurn}`);
    expect(await drawnAt(page, id, GROUND.maze)).toEqual(near(paths[1][maxAtTurn]));
    expect(await drawnAt(page, `other ${id}`, GROUND.maze)).toEqual(near(paths[0][maxAtTurn]));
    expect(await page.locator('#marks .gap').evaluate((line) => line.getTotalLength())).toBeCloseTo(max, 1);
    for (const part of ['#gap', '#greatest'])
      await inView(page, part, `${max.toFixed(2)} units (${(10 * max).toFixed(0)} mm)`);
    for (const part of ['#gaps', '#marks .divergence', '[data-card="cat"] .phase']) await inView(page, part);
    await inView(page, '#runs', /floor\.mcap ends on turn 40\. .*--turns/);

    await page.click('#divergence button');
    await inView(page, '#clock', `turn ${firstDivergence} `);
    await page.fill('#place', '17');
    await page.press('#place', 'Enter');
    await inView(page, '#clock', 'turn 17 ');
    expect(page.url()).toMatch(/#turn=17$/);
    await page.press('#scrub', 'End');
    await inView(page, '#clock', 'turn 200 ');

    const boxes = await Promise.all(
      (await page.locator('#events button').all()).map((one) => one.boundingBox()),
    );
    expect(await page.locator('#events button').first().getAttribute('title')).toMatch(/weak-wheel.*split/s);
    for (const [at, { x }] of boxes.slice(1).entries())
      expect(x).toBeGreaterThanOrEqual(boxes[at].x + boxes[at].width);
  });
});

describe('reports', () => {
  const openReport = (path: string, options = {}) => open(pathToFileURL(path).href, options, 'h1');
  const row = (page: Page, name: string) =>
    page.locator('tr', { hasText: name }).first().locator('th, td').allTextContents();

  it('a calibration opens with its verdict, calls only saved figures "after", and can be scrubbed', async () => {
    const rig = rigFile([{ ...CAT, twin: { flaws: 3 } }], { calibration: undefined });
    const [report, record] = [scratchFile('report.html'), scratchFile('run.mcap')];
    const out = scratchFile('out.yaml', 'version: 1\nrobots: [{ id: cat, wheels: { track: 70 mm } }]\n');
    const { robots } = await calibrateTwins(rig, 1, { out, with: 'tape', report, record });
    const page = await openReport(report);
    await inView(page, 'h1', 'rig.yaml');
    await inView(
      page,
      '.verdict',
      /^Good\..*saved in \S*out\.yaml.*in distance \([\d.]+% is allowed\).*out\.previous\.yaml/s,
    );
    expect(await row(page, 'track')).toEqual(['track', '70.000 mm', expect.any(String)]);
    for (const part of ['distance', 'turn']) {
      const [, before, after] = await row(page, `check run: ${part}`);
      expect(after).toBe(`${(100 * robots[0].after[`${part}Error`]).toFixed(2)}%`);
      expect(await page.textContent(`figure:has-text("The check run: ${part}")`)).toMatch(
        new RegExp(`before: ${before}.*after: ${after}`, 's'),
      );
    }

    const viewer = await view([record], '#time=30');
    for (const part of ['#pause', '#scrub', '#task progress']) await inView(viewer, part);
    await inView(viewer, '#task', /\d+ of \d+ trials by the tape/);
    await viewer.press('#scrub', 'End');
    await inView(viewer, '#verdict', /^Good\./);

    const kept = { ...robots[0], written: false };
    writeFileSync(report, calibrationPage({ robots: [kept], accepted: true, out }, loadRig(rig)));
    const unsaved = await openReport(report, PHONE);
    await inView(unsaved, '.verdict strong', 'no better than');
    expect(await row(unsaved, 'by the tape')).toEqual(['cat, by the tape', 'before', 'not saved']);
    expect(await unsaved.locator('.legend', { hasText: 'after' }).count()).toBe(0);
    expect(await unsaved.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it.each([
    ['pwm (%)', 100, '% of full duty'],
    ['pwm (0-255)', 250, 'PWM counts of 255'],
    ['command', 250, 'PWM counts, up to 250'],
  ])('a sweep headed "%s" names its file and its unit', async (heading, most, unit) => {
    const rows = Array.from(
      { length: 21 },
      (_, at) => `${(most * (at - 10)) / 10},${20 * (at - 10)},${21 * (at - 10)}`,
    );
    const [sweep, report] = [
      scratchFile('sweep.csv', [`${heading},left,right`, ...rows].join('\n')),
      scratchFile('sweep.html'),
    ];
    fitMotorFile(sweep, { report });
    const page = await openReport(report);
    await inView(page, 'p', sweep);
    await inView(page, 'th', `dead band (${unit})`);
    await inView(page, 'svg text', `command (${unit})`);
  });
});
