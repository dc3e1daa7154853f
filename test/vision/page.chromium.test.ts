import { once } from 'node:events';
import { type Browser, chromium, type Page } from 'playwright-core';
import { firstValueFrom, map, take, timer } from 'rxjs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { checkCamera } from '../../src/commands/doctor/camera.js';
import { loadRig } from '../../src/config/load.js';
import { LiveConsole } from '../../src/console/live.js';
import { distance } from '../../src/core/geometry.js';
import { openRecording } from '../../src/record/open-recording.js';
import { openLoadedRig } from '../../src/session/open-rig.js';
import { CameraPage } from '../../src/vision/camera-page.js';
import { MarkerDetector } from '../../src/vision/detector.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { fitSquare } from '../../src/vision/quad.js';
import { readPicture } from '../../src/vision/read-picture.js';
import { cameraRig, emulateUnderCamera, LAYOUT } from '../support/camera-rigs.js';
import { twinrigJson } from '../support/cli.js';
import { textOfRecording } from '../support/recordings.js';
import { RenderedCamera, y4mOf } from '../support/rendered-camera.js';
import { scratchFile } from '../support/scratch.js';
import { until, WAIT_LIMIT_MS } from '../support/until.js';

const TRUTH = [
  { id: 10, x: -0.45, y: 0.2, heading: 0.5 },
  { id: 11, x: 0.6, y: -0.3, heading: -2 },
];

let browser: Browser;
beforeAll(async () => {
  const video = y4mOf(new RenderedCamera(await loadOpenCv(), LAYOUT, { width: 1280 }).render(TRUTH));
  const args = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${scratchFile('floor.y4m', video)}`,
  ];
  browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args });
});
afterAll(() => browser.close());

/** Any error that the page logs fails the test. */
async function open(url: string, options = {}): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(WAIT_LIMIT_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

describe("the camera's page, with a video file as its camera", () => {
  it('gives the bridge the true poses, shares its view only when told, and says why it goes blind', async () => {
    const devices = await emulateUnderCamera();
    const live = await LiveConsole.open({ host: '127.0.0.1', port: 0 }, 1);
    const record = scratchFile('run.mcap');
    let opening: Promise<Page>;
    const options = {
      record,
      onCameraPage: (url) => {
        opening = open(url);
      },
    };
    const { rig, session } = await openLoadedRig(loadRig(devices.rig), options, live.rigHooks({}));
    onTestFinished(async () => {
      await rig.close().catch(() => undefined);
      await Promise.all([live.close(), devices.stop()]);
    });
    const page = await opening;
    for (const [at, id] of ['cat', 'rat'].entries()) {
      const pose = await firstValueFrom(rig.robot(id).pose$);
      expect(distance(pose, TRUTH[at])).toBeLessThan(0.005);
      expect(pose.heading).toBeCloseTo(TRUTH[at].heading, 1);
    }
    await page.getByText(/8 of 8 markers fit to [0-3]\.\d mm/).waitFor();
    expect(checkCamera(session.camera)).toMatchObject([{ check: 'floor', status: 'ok' }]);

    const spectator = await open(live.server.spectatorUrl);
    await spectator.locator('#arena').waitFor();
    expect(session.camera.sharedPicture).toBeUndefined();
    await page.check('#share');
    await spectator.waitForFunction(
      () => document.querySelector<HTMLImageElement>('#picture').naturalWidth === 1280,
    );
    await page.uncheck('#share');
    await spectator.locator('#picture').waitFor({ state: 'hidden' });

    // The video shows robots that stand still, so to one that drives it is frozen.
    const cat = rig.robot('cat');
    const command$ = timer(0, 50).pipe(
      take(40),
      map(() => ({ forward: 0.25, turn: 0 })),
    );
    await cat.drive(command$);
    expect((await firstValueFrom(cat.odometry$)).x).toBeLessThan(0.15);

    // A headless browser hides no page, so this one is told that it is.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await until(() => session.camera.findings[0]?.message.includes('is hidden'));
    await page.close();
    await until(() => session.camera.findings[0]?.message.includes('is not open'));
    expect(checkCamera(session.camera)).toMatchObject([{ check: 'camera', status: 'fault' }]);
    await rig.close().catch(() => undefined);
    expect([...openRecording(record).entries('tracker')].length).toBeGreaterThan(0);
    expect(textOfRecording(record)).not.toMatch(/token=|image\/jpeg/);
  });

  it('takes poses only from a page with the token, and from one page at a time', async () => {
    const camera = await CameraPage.open({ port: 0 });
    onTestFinished(() => camera.close());
    camera.setLayout(LAYOUT);
    const times = [];
    camera.reports$.subscribe(({ time }) => times.push(time));
    const connect = async (url: string, time: number) => {
      const socket = new WebSocket(url.replace('http', 'ws'));
      const closed = once(socket, 'close');
      await once(socket, 'open');
      for (const bad of ['{', '{"type":"report"}']) socket.send(bad);
      socket.send(
        JSON.stringify({
          type: 'report',
          layoutVersion: 1,
          time,
          age: 0,
          repeated: false,
          poses: TRUTH,
          findings: [],
        }),
      );
      return { closed };
    };
    const withoutToken = camera.url.split('?')[0];
    await (await connect(withoutToken, 1)).closed;
    const first = await connect(camera.url, 2);
    await until(() => times.length > 0);
    await connect(camera.url, 3);
    await first.closed;
    await until(() => times.length > 1);
    expect(times).toEqual([2, 3]);
    await (await open(withoutToken)).getByText('This link is not that of the present run').waitFor();
  });
});

describe('the pages of markers', () => {
  it('print one to a sheet of A4 or Letter, at true size and facing the way that the camera takes them to', async () => {
    const rig = cameraRig((file) => Object.assign(file.robots[0].marker, { x: '20 mm', size: '150 mm' }));
    const { out, pages } = await twinrigJson('markers', '--rig', rig, '--out', scratchFile('markers.html'));
    const page = await open(`file://${out}`);
    for (const format of ['A4', 'Letter'])
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(pages);

    const detector = new MarkerDetector(await loadOpenCv(), '4x4_50');
    for (const [sheet, id, millimetres] of [
      [1, 10, 150],
      [2, 11, 80],
      [10, 7, 100],
    ]) {
      const shot = await page.locator('svg').nth(sheet).screenshot();
      const found = detector.search(readPicture(scratchFile('sheet.png', shot)));
      const { size, heading } = fitSquare(found[0].corners.map(({ x, y }) => ({ x, y: -y })));
      expect(found.map((marker) => marker.id)).toEqual([id]);
      expect((size / 96) * 25.4).toBeCloseTo(millimetres, 0);
      expect(heading).toBeCloseTo(0, 2);
    }
  });
});
