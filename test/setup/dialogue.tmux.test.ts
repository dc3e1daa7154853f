import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { CLI, twinrig } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

/** A shell in a terminal of its own, in an empty folder. */
function terminal() {
  const folder = scratchFolder();
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux'), ...args], {
      encoding: 'utf8',
    });
  tmux('new-session', '-d', '-x', '200', '-y', '200', '-c', folder, 'sh');
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p', '-J');
  const press = (...keys: string[]) => tmux('send-keys', ...keys);
  const see = (pattern: RegExp) =>
    until(async () => pattern.test(await setTimeout(100).then(screen))).catch(() =>
      expect(screen()).toMatch(pattern),
    );
  return {
    folder,
    screen,
    press,
    see,
    start: () => press(`printf '\\033[2J'; '${process.execPath}' '${CLI}' setup; echo "status $?"`, 'Enter'),
    async answer(question: RegExp, ...keys: string[]) {
      await see(question);
      press(...keys);
    },
  };
}

it('asks again after a wrong answer, and writes the rig file from the right ones', async () => {
  const { folder, start, answer, see } = terminal();
  start();
  await answer(/What kind of robot/, 'Down', 'Enter');
  await answer(/How wide/, 'big', 'Enter');
  await answer(/Give a length from 50 mm/, 'BSpace', 'BSpace', 'BSpace', '21 cm', 'Enter');
  await answer(/Which lidar/, 'Enter');
  await answer(/encoders left a +2.*Those are the pins/s, 'Enter');
  await answer(/Which port is its board on/, 'C-c');
  await see(/status 130/);
  expect(loadRig(join(folder, 'rig.yaml')).robots).toMatchObject([
    { model: { radius: 0.105, ticksPerTurn: 40 }, lidar: { model: 'ld06' } },
  ]);
});

it('stops at Ctrl-C while the robot drives, and resumes there', { timeout: 300_000 }, async () => {
  const { folder, start, answer, see, screen } = terminal();
  start();
  await answer(/What kind of robot/, 'Up', 'Enter');
  await answer(/wheels in the air.*Ready\?/, 'Enter');
  await answer(/will pivot.*Ready\?/, 'Enter');
  await answer(/will drive back and forth.*Ready\?/, 'Enter');
  await answer(/\d+ of \d+ trials/, 'C-c');
  await see(/Run this again to resume.*status 130/s);
  expect(existsSync(join(folder, 'calibration.yaml'))).toBe(false);

  start();
  await answer(/Resuming after "The first moves of "cat"".*will drive back and forth.*Ready\?/s, 'Enter');
  await see(/resumes after \d+ of \d+ trials/);
  await answer(/will drive round the room.*Ready\?/s, 'n');
  await see(/calibration.yaml has the rest.*status 130/s);
  expect(screen()).not.toMatch(/What kind of robot|wheels in the air/);
  expect(readFileSync(join(folder, 'rig.yaml'), 'utf8')).toMatch(
    /# one game unit.*calibration: calibration.yaml/s,
  );
});

it('is refused with no terminal, unless it is to ask nothing', async () => {
  expect(await twinrig('setup')).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
});
