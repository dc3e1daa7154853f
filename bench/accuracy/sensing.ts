// Each way of sensing, on the twin, judged by its true state.

import { sum } from '../../src/core/statistics.js';
import { playMaze } from '../../src/runtime/play.js';
import { kidnap, viewQuality } from '../../test/support/sensing-drills.js';
import { check, overSeeds } from '../check.js';

for (const [rig, most] of [
  ['twin', 0.3],
  ['twin-tracker', 0.5],
  ['twin-ranges', 1.5],
] as const) {
  const robots = (await overSeeds((seed) => playMaze({ rig, seed }))).flatMap((report) => report.robots);
  check(`${rig}: worst pose error, units RMS`, Math.max(...robots.map((robot) => robot.poseErrorRms)), {
    atMost: most,
  });
  check(`${rig}: contacts`, sum(robots.map((robot) => robot.contacts)), { atMost: 0 });
}

const views = await overSeeds((seed) => viewQuality(seed, 2000));
check('least share of rays within 1.5 units', Math.min(...views.map(({ near }) => near)), { atLeast: 0.95 });
check('least share of right labels', Math.min(...views.map(({ labelled }) => labelled)), { atLeast: 0.99 });

const kidnaps = await overSeeds((seed) => kidnap(seed));
check('longest time to be found, s', Math.max(...kidnaps.map(({ seconds }) => seconds)), { atMost: 3 });
check('contacts after being moved', sum(kidnaps.map(({ contacts }) => contacts)), { atMost: 0 });
