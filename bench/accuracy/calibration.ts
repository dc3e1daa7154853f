// `calibrate` on twins with flaws drawn from each seed, judged by their hidden truth.

import { worstOf } from '../../src/calibrate/experiment/check.js';
import type { CalibrateOptions } from '../../src/commands/calibrate/calibrate.js';
import { percent } from '../../src/core/format.js';
import { median } from '../../src/core/statistics.js';
import { calibrateTwins, predictionError, SCRIPTS, twinOf } from '../../test/support/calibration-drills.js';
import { CAT, rigFile } from '../../test/support/rigs.js';
import { check, overSeeds } from '../check.js';

const RAW = { ...CAT, twin: { flaws: 'seed' } };
const tracked = (robot: object): string =>
  rigFile([{ ...robot, lidar: undefined }], {
    calibration: undefined,
    tracker: { link: { type: 'memory' } },
  });

const CASES: [name: string, rig: string, options: Partial<CalibrateOptions>, size: number, run: number][] = [
  ['lidar alone', 'twin-raw', {}, 1.5, 0.5],
  ['lidar', 'twin-raw', { tapedRun: true }, 0.5, 0.5],
  ['tape', 'twin-raw', { with: 'tape' }, 1, 1],
  ['tracker', tracked(RAW), {}, 0.3, 0.5],
];

for (const [name, rig, options, size, run] of CASES) {
  const runs = await overSeeds((seed) => calibrateTwins(rig, seed, options));
  const robots = runs.flatMap((one) => one.robots);
  const worst = (of: (robot: (typeof robots)[number]) => number): number => Math.max(...robots.map(of));
  check(`${name}: worst diameter or track, %`, 100 * worst(({ sizeError }) => sizeError), { atMost: size });
  check(`${name}: worst check run, %`, 100 * worst(({ after }) => worstOf(after)), { atMost: run });
  check(
    `${name}: longest, s`,
    worst(({ rigSeconds }) => rigSeconds),
    { atMost: 180 },
  );
  check(
    `${name}: contacts`,
    worst(({ contacts = 0 }) => contacts),
    { atMost: 0 },
  );
  if (name !== 'lidar') continue;
  for (const [kind, script] of Object.entries(SCRIPTS)) {
    const misses = await overSeeds((seed) =>
      predictionError(rig, twinOf(rig, runs[seed - 1].out), seed % 2, seed, script),
    );
    const repeats = await overSeeds((seed) => predictionError('twin', 'twin', seed % 2, seed, script));
    check(`a twin of the robot, ${kind}: median miss, % of the path`, 100 * median(misses), { atMost: 3 });
    check(`a twin of the robot, ${kind}: worst miss, % of the path`, 100 * Math.max(...misses), {
      atMost: 3,
    });
    console.log(
      `       a robot against itself: ${percent(median(repeats), 2)} median, ${percent(Math.max(...repeats), 2)} worst`,
    );
  }
}
