import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { startTwinrig } from '../../test/support/cli.js';
import { scratchFile } from '../../test/support/scratch.js';
import type { Row } from '../row.js';

const PLAY = ['play', 'maze', '--bot', 'still', '--bot', 'rat'];

/** The command's resident memory in MB, five times a second. */
async function megabytesOf(...args: string[]): Promise<number[]> {
  const { child, finished } = startTwinrig(args, { timeout: 0 });
  const samples: number[] = [];
  const sampling = setInterval(
    () => samples.push((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6),
    200,
  );
  child.on('exit', () => clearInterval(sampling));
  const { status, stderr } = await finished;
  if (status !== 0) throw new Error(stderr);
  return samples;
}

const row: Row = async () => {
  const hour = await megabytesOf(...PLAY, '--rig', 'twin', '--turns', '72000', '--record', devNull);
  const quarters = [0, 1, 2, 3].map((at) =>
    Math.max(...hour.slice((at * hour.length) / 4, ((at + 1) * hour.length) / 4)),
  );
  const peaks = [];
  for (const turns of ['30000', '300000']) {
    const file = scratchFile('run.mcap');
    peaks.push([
      Math.max(...(await megabytesOf(...PLAY, '--turns', turns, '--record', file))),
      Math.max(...(await megabytesOf('replay', file))),
    ]);
  }
  const [short, long] = peaks;
  return [
    {
      work: 'Memory over an hour of rig time, recorded',
      value: Math.max(...hour),
      unit: 'MB',
      target: { atMost: 200 },
      detail: `the most resident in each quarter: ${quarters.map(Math.round).join(', ')}`,
    },
    ...['Recording', 'Replaying'].map((work, at) => ({
      work: `${work} a run ten times as long`,
      value: long[at] / short[at],
      unit: '× the memory',
      target: { atMost: 1.2 },
      detail: `${Math.round(long[at])} MB for 300,000 turns, against ${Math.round(short[at])} MB`,
    })),
  ];
};
export default row;
