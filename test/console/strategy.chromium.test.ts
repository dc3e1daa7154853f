// The pages that a bot's author reads: what shows without scrolling.

import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { eventPage, tournamentPage } from '../../src/console/standings-pages.js';
import { randomTeams, roundRobin } from '../../src/match/competition/schedule.js';
import { leaderboardOf } from '../../src/match/competition/tournament-results.js';
import { playMaze } from '../../src/match/play.js';
import { replay } from '../../src/match/replay/replay.js';
import { diffRuns } from '../../src/record/diff/diff.js';
import { diffPage } from '../../src/record/diff/reports.js';
import { openRecording } from '../../src/record/open-recording.js';
import { startService, twinrig } from '../support/cli.js';
import { browser, inView, launchBrowserForFile } from '../support/console-pages.js';
import { simulated } from '../support/planted.js';
import { scratchFile } from '../support/scratch.js';
import { SLIDER, slantedWall } from '../support/sliding.js';
import { WAIT_LIMIT_MS } from '../support/until.js';

launchBrowserForFile();

const [LAPTOP, PROJECTOR, PHONE] = [
  [1280, 800],
  [1920, 1080],
  [390, 844],
].map(([width, height]) => ({ width, height }));

async function shown(source?: string): Promise<Page> {
  const page = await browser.newPage({ viewport: LAPTOP });
  page.setDefaultTimeout(WAIT_LIMIT_MS);
  onTestFinished(() => page.close());
  if (source) await page.setContent(source);
  return page;
}

const fitsAcross = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

function resultsOf(game: string, names: string[], fixtures, outcome, more = {}) {
  const bots = names.map((name) => ({ name, source: `${name}.ts` }));
  const games = fixtures.map((fixture) => ({
    ...fixture,
    ending: 'time',
    turns: 100,
    failedSeats: [],
    ...outcome(fixture),
  }));
  return { plan: { game, seed: 1, games: games.length, bots, settings: {}, ...more }, games };
}

it('a bracket of 17 names its winner and fits a laptop, a projector and a phone', async () => {
  const names = Array.from({ length: 17 }, (_, at) => `team${at + 1}`).with(3, 'Kadıköy Robot Kulübü');
  const strength = (bot: number) => (bot + 4) % 17;
  const results = resultsOf('maze', names, roundRobin(17, 2, 1), ({ lineUp: [a, b] }) =>
    strength(a) > strength(b) ? { winner: 'cat', winningSeats: [0] } : { winner: 'rat', winningSeats: [1] },
  );
  const table = leaderboardOf(results);
  for (const source of [tournamentPage(table, results), eventPage(table)]) {
    const page = await shown(source);
    for (const screen of [LAPTOP, PROJECTOR]) {
      await page.setViewportSize(screen);
      expect(await inView(page, '.winner')).toEqual(['team13 wins']);
      expect(await inView(page, '.match')).toHaveLength(16);
      expect(await inView(page, '.standings td:first-child')).toEqual(
        names.map(() => expect.any(String)).with(0, '1'),
      );
      expect((await page.locator('.beside').boundingBox()).width).toBeGreaterThan(0.95 * screen.width);
    }
    await page.setViewportSize(PHONE);
    expect(await fitsAcross(page)).toBe(true);
    const lines = await page.$$eval('.match > div, .standings td:nth-child(2)', (cells) =>
      cells.map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return range.getBoundingClientRect().height / Number.parseFloat(getComputedStyle(cell).fontSize);
      }),
    );
    expect(Math.max(...lines)).toBeLessThan(2);
  }
});

it('a soccer tournament gives scores, and level bots share a place', async () => {
  const results = resultsOf('soccer', ['a', 'b'], randomTeams(2, 2, 2, 1), ({ number, lineUp }) => {
    const seat = lineUp.indexOf(number - 1);
    return { winner: `team${seat + 1}`, winningSeats: [seat], score: seat === 0 ? 3 : -3 };
  });
  const page = await shown(tournamentPage(leaderboardOf(results), results));
  expect(await inView(page, '.winner, .standings td:first-child')).toEqual([
    'a and b share first place',
    '1',
    '1',
  ]);
  expect((await inView(page, '.games td')).join()).toMatch(/\(b\) beat Team . \(a\) by 3 goals/);
});

it('a tournament on twins opens with who survives, and what cost the games', async () => {
  const won = (seat: number) => ({ winner: ['cat', 'rat'][seat], winningSeats: [seat], failedSeats: [] });
  const results = resultsOf(
    'maze',
    ['slider', '<i>careful'],
    roundRobin(2, 12, 1),
    ({ lineUp }) => ({
      ...won(lineUp.indexOf(1)),
      simulated: won(0),
      twins: 1,
      limited: [0, 0],
      ...(lineUp[0] === 0 ? { blocked: [80, 0], cost: 'sliding' } : { blocked: [0, 0] }),
    }),
    { rig: { path: 'twin', truth: 'robot' } },
  );
  const page = await shown(tournamentPage(leaderboardOf(results), results));
  expect((await inView(page, '.verdicts > li')).join()).toMatch(
    /<i>careful survives.*slider loses on twins.*6 lost to sliding along walls/,
  );
  expect((await inView(page, '.standings tr')).at(-1)).toContain('0%0% to 24%50%25% to 75%');
  await page.setViewportSize(PHONE);
  expect(await fitsAcross(page)).toBe(true);
});

it('a diff report opens with each cause and the plot that bears it out', async () => {
  const opened = (...paths: string[]) => {
    const [a, b] = paths.map((path) => openRecording(path));
    return shown(diffPage(diffRuns(a, b), a, b));
  };
  const [sim, floor, small] = ['sim', 'floor', 'small'].map((name) => scratchFile(`${name}.mcap`));
  const game = { bots: { cat: SLIDER, rat: 'still' }, arena: slantedWall(), settings: { turns: 40 } };
  await playMaze({ ...game, record: sim });
  await playMaze({ ...game, rig: 'twin', record: floor });
  expect(await inView(await opened(sim, floor), '.cause')).toEqual([
    expect.stringMatching(/cat: sliding along walls.*it slid.*● sliding.*● held by a wall/s),
  ]);

  const strategy = await simulated(1, 100);
  await replay(strategy, { rig: 'twin', as: 'commands', faults: ['small-wheels'], record: small });
  const page = await opened(strategy, small);
  expect((await inView(page, 'p'))[0]).toMatch(/units \(\d+ mm\) RMS apart.*a wall held cat's robot/);
  expect(await inView(page, '.cause')).toEqual(
    Array(2).fill(expect.stringMatching(/distance scale.*Distance covered/s)),
  );
  await page.setViewportSize(PHONE);
  expect(await fitsAcross(page)).toBe(true);
});

it('--watch plays again in the same page when an import changes, and a label stays text', async () => {
  const label = (text: string) => `export default ${JSON.stringify(text)};`;
  const words = scratchFile('words.mjs', label('<b>one</b>'));
  const cat = scratchFile(
    'cat.mjs',
    `import text from ${JSON.stringify(words)};
    export default ({ position: { x, z } }, draw) => {
      draw.label(x + 40, z + 20, text);
      return { left_motor: 0, right_motor: 0 };
    };`,
  );
  const service = await startService([
    'play',
    'maze',
    '--bot',
    cat,
    '--turns',
    '5',
    '--no-time-limit',
    '--watch',
  ]);
  onTestFinished(service.stop);
  const page = await shown();
  await page.goto(service.ready.url);
  await page.waitForSelector('#again');
  expect(await inView(page, '.drawing text, #again')).toEqual(['Play again', '<b>one</b>']);

  writeFileSync(words, 'export default (');
  await page.locator('#verdict', { hasText: 'forfeit' }).waitFor();
  writeFileSync(words, label('two'));
  await page.locator('.drawing text', { hasText: 'two' }).waitFor();
  await page.waitForSelector('#again');
  const games = () => service.lines().filter(({ ending }) => ending === 'time').length;
  await expect.poll(games, { timeout: WAIT_LIMIT_MS }).toBe(2);
  await page.click('#again');
  await expect.poll(games, { timeout: WAIT_LIMIT_MS }).toBe(3);
});

it.each([
  [['--bot', 'cat'], 'no file to watch'],
  [['--rig', 'uno-l298n'], 'real robots'],
])('--watch refuses %s', async (flags, problem) => {
  const { status, stderr } = await twinrig('play', 'maze', '--watch', ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(problem)]);
});
