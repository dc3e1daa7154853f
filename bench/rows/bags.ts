import { execFileSync, spawnSync } from 'node:child_process';
import { rosbagsPython } from '../../scripts/needs.js';
import { CLI, twinrigJson } from '../../test/support/cli.js';
import { scratchFile } from '../../test/support/scratch.js';
import type { Row } from '../row.js';

const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function costOf(...args: string[]): { seconds: number; megabytes: number } {
  const command = ['--import', REPORT_USAGE, CLI, ...args];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

async function costsOf(turns: number) {
  const [record, mcap, sqlite] = ['run.mcap', 'mcap', 'sqlite'].map((name) => scratchFile(name));
  const game = ['maze', '--bot', 'still', '--bot', 'rat', '--rig', 'twin', '--turns', String(turns)];
  await twinrigJson('play', ...game, '--record', record);
  const exporting = costOf('export', record, '--ros2', mcap, '--robot', 'rat');
  execFileSync(rosbagsPython(), [
    '-m',
    'rosbags.convert',
    '--src',
    mcap,
    '--dst',
    sqlite,
    '--dst-storage',
    'sqlite3',
  ]);
  return {
    'Exporting a bag': exporting,
    'Localising on an MCAP bag': costOf('localize', mcap),
    'Localising on an SQLite bag': costOf('localize', sqlite),
  };
}

const row: Row = async () => {
  const [short, long] = [await costsOf(3000), await costsOf(30_000)];
  return Object.keys(short).flatMap((work) =>
    [
      { figure: 'seconds', unit: '× the CPU', atMost: 12 },
      { figure: 'megabytes', unit: '× the memory', atMost: 1.2 },
    ].map(({ figure, unit, atMost }) => ({
      work: `${work} ten times as long`,
      value: long[work][figure] / short[work][figure],
      unit,
      target: { atMost },
      detail: `${long[work][figure].toFixed(1)} ${figure} for 25 minutes, against ${short[work][figure].toFixed(1)}`,
    })),
  );
};
export default row;
