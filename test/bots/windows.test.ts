import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withoutShell } from '../../src/bots/windows-command.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

/** A folder of programs, first on the PATH. */
function onPath(programs: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(programs)) {
    writeFileSync(join(folder, name), text);
    chmodSync(join(folder, name), 0o755);
  }
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

it.each([
  ['python bot.py --fast', ['python', 'bot.py', '--fast']],
  ['python.exe "C:\\My Bots\\bot.py"  ""', ['python.exe', 'C:\\My Bots\\bot.py', '']],
  ['python bot.py 2> log.txt', undefined],
  ['python %BOT%', undefined],
  ['npm run bot', undefined],
])('on Windows, %s is started as %j', (command, words) => {
  onPath({ 'python.exe': '', 'npm.cmd': '' });
  expect(withoutShell(command)).toEqual(words);
});

it.runIf(process.platform === 'linux')(
  "where there are no process groups, a bot's shell does not leave it running",
  async () => {
    // As Windows' own does, it ends the children only if it is given /t.
    onPath({
      taskkill: '#!/bin/sh\n[ "$3" = /t ] && kill -9 $(cat /proc/$2/task/$2/children)\nkill -9 $2\n',
    });
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    const { BotProcess } = await import('../../src/bots/process.js');
    platform.mockRestore();
    const bot = new BotProcess('sleep 60 & echo $!; wait', [], { shell: true });
    const pid = await new Promise((resolve) =>
      bot.child.stdout.once('data', (text) => resolve(Number(text))),
    );
    await bot.end(0);
    const isRunning = () => {
      try {
        return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
      } catch {
        return false;
      }
    };
    expect(await until(() => !isRunning())).toBe(true);
  },
);
