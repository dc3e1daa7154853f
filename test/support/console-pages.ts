import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { LiveConsole } from '../../src/console/live.js';
import { gameCalled } from '../../src/match/games/index.js';
import { play } from '../../src/match/play.js';
import { until, WAIT_LIMIT_MS } from './until.js';

export let browser: Browser;

/** Each test file must call this itself: a worker loads this module only once, for all the files that it runs. */
export function launchBrowserForFile(): void {
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
  });
  afterAll(() => browser.close());
}

/** Any error that the page logs fails the test, and so does any request to another origin. */
export async function open(url: string, options = {}, ready = '[data-body]'): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.setDefaultTimeout(WAIT_LIMIT_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()),
  );
  page.on(
    'request',
    (request) => new URL(request.url()).origin !== new URL(url).origin && errors.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await page.waitForSelector(ready);
  return page;
}

/** A game with a console, in this process so that the twin's true outputs can be read. */
export async function live(game: string, options = {}, port = 0) {
  const served = await LiveConsole.open({ host: '127.0.0.1', port }, 1);
  const interrupt = new AbortController();
  const now = { turn: -1, bodies: [], twin: undefined };
  const noting = {
    start: (_, adapter) => void Object.assign(now, { twin: adapter?.session.twin }),
    turn: ({ turn, bodies }) => void Object.assign(now, { turn, bodies }),
  };
  const hooks = {
    observers: [noting],
    watch: () => served.watch(),
    emergencyStop: served.runControl.emergencyStop,
    signal: interrupt.signal,
  };
  const ended = play(gameCalled(game), { ...options, ...hooks }).catch((error) => error);
  const close = async () => {
    interrupt.abort();
    await ended;
    await served.close();
  };
  onTestFinished(close);
  const isDriven = (robot = 0) => Object.values(now.twin?.truth(robot).duty ?? {}).some(Boolean);
  return { ...served.server, runControl: served.runControl, now, ended, isDriven, close };
}

/** Where a body is on the screen, in game units, judged by the ground's corners on the screen. */
export function drawnAt(page: Page, id: string, [left, right, top]: readonly number[]) {
  return page.evaluate(
    ([id, left, right, top]) => {
      const path = document.querySelector('#ground path:not([d=""])');
      const { x, y, width } = path.getBBox();
      const [from, to] = [x, x + width].map((across) =>
        new DOMPoint(across, y).matrixTransform(path.getScreenCTM()),
      );
      const centre = new DOMPoint().matrixTransform(
        document.querySelector(`[data-body="${id}"]`).getScreenCTM(),
      );
      const unit = (to.x - from.x) / (right - left);
      return { x: left + (centre.x - from.x) / unit, y: top - (centre.y - from.y) / unit };
    },
    [id, left, right, top] as const,
  );
}

export const GROUND = { maze: [-151, 151, 151], soccer: [0, 100, 50], droidwarz: [-5, 805, 805] };
export const near = ({ x, y }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

export async function pause(page: Page, now: { turn: number }) {
  await page.click('#pause');
  await page.waitForSelector('#status:has-text("Paused")');
  await sleep(200);
  await page.waitForSelector(`#clock:has-text("turn ${now.turn} ")`);
}

/** Waits until something that matches is wholly on the screen, with no scrolling and nothing cut off. Returns the texts of all that are. */
export function inView(page: Page, selector: string, text: string | RegExp = ''): Promise<string[]> {
  return until(async () => {
    // In one step, since the page replaces its elements with each frame.
    const visible = await page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => {
            const { top, left, bottom, right, width, height } = element.getBoundingClientRect();
            const isCut = element instanceof HTMLElement && element.scrollWidth > element.clientWidth + 1;
            const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
            return width > 0 && height > 0 && isInside && !isCut;
          })
          .map(({ textContent }) => textContent),
      selector,
    );
    const texts = visible.filter((one) => (typeof text === 'string' ? one.includes(text) : text.test(one)));
    return texts.length > 0 ? texts : undefined;
  }).catch((cause) => {
    throw new Error(`Nothing that matches ${selector} ${text} came into view.`, { cause });
  });
}
