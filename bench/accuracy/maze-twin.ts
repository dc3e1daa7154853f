// The maze on the `twin` rig, judged by the twin's true state.

import { type MazeOptions, type MazeReport, playMaze } from '../../src/index.js';
import { flailer, motors, openFloor, rammer, trueMotion } from '../../test/support/maze-drills.js';
import { check, overSeeds, SEEDS } from '../check.js';

async function drill(name: string, options: (seed: number) => MazeOptions): Promise<MazeReport[]> {
  const reports = await overSeeds((seed) => playMaze({ rig: 'twin', seed, ...options(seed) }));
  const robots = reports.flatMap((report) => report.robots);
  const worst = Math.max(...robots.map((robot) => robot.poseErrorRms ?? Infinity));
  check(`${name}: worst pose error, units RMS`, worst, { atMost: 0.5 });
  check(
    `${name}: contacts`,
    robots.reduce((sum, robot) => sum + (robot.contacts ?? Infinity), 0),
    { atMost: 0 },
  );
  check(
    `${name}: times lost`,
    robots.reduce((sum, robot) => sum + robot.timesLost, 0),
    { atMost: 0 },
  );
  return reports;
}

const brief = { turns: 300 };
const hunts = await drill('cat against still', () => ({ bots: { rat: 'still' } }));
check('catches', hunts.filter(({ ending }) => ending === 'catch').length, { atLeast: 0.95 * SEEDS.length });
await drill('ramming walls', () => ({ settings: brief, bots: { cat: rammer(), rat: rammer() } }));
await drill('ramming each other', () => ({
  arena: openFloor(),
  settings: brief,
  bots: { cat: rammer(), rat: rammer() },
}));
await drill('flailing', (seed) => ({ settings: brief, bots: { cat: flailer(seed), rat: flailer(-seed) } }));

for (const pace of ['realtime', 'stepped'] as const) {
  const runs = await overSeeds((seed) => trueMotion(motors(10, 10), 100, { pace, seed }));
  check(`${pace}: worst error of 100 units`, Math.max(...runs.map(({ travel }) => Math.abs(travel - 100))), {
    atMost: 1,
  });
  const spins = await overSeeds((seed) => trueMotion(motors(-10, 10), 31, { pace, seed }));
  check(`${pace}: worst error of 6.2 rad`, Math.max(...spins.map(({ turn }) => Math.abs(turn - 6.2))), {
    atMost: 0.06,
  });
}
