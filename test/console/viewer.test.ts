import { expect, it } from 'vitest';
import { playbackOf } from '../../src/console/playback.js';
import { viewRecordings } from '../../src/console/viewer.js';
import { playMaze } from '../../src/index.js';
import { scratchFile } from '../support/scratch.js';

it("a talkative bot does not push a recording's early events out", () => {
  const line = (level: string, time: number) => ({ kind: 'log', level, time, source: 'cat', message: 'x' });
  const entries = [line('warning', 0), ...Array.from({ length: 3000 }, () => line('info', 1))];
  expect(playbackOf({ run: { scale: 1 }, entries: () => entries }).log[0].level).toBe('warning');
});

it('warns of an overlay from another maze, and only of that', async () => {
  const [first, second] = [scratchFile('1.mcap'), scratchFile('2.mcap')];
  await playMaze({ seed: 1, settings: { turns: 1 }, record: first });
  await playMaze({ seed: 2, settings: { turns: 1 }, record: second });
  const warnings = [];
  for (const other of [first, second])
    await (
      await viewRecordings([first, other], { host: '127.0.0.1', port: 0 }, (text) => warnings.push(text))
    ).close();
  expect(warnings).toEqual([expect.stringContaining('2.mcap was played in another arena')]);
});
