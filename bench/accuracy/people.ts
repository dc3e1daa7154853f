// Two of the survey's robots, uncalibrated, play in a furnished room while people get in their way.
import { stringify } from 'yaml';
import { messageOf } from '../../src/core/errors.js';
import { wallFaces } from '../../src/core/floor-plan.js';
import { Walls } from '../../src/core/walls.js';
import { playMaze } from '../../src/index.js';
import { largestClearFloor } from '../../src/maps/clear-floor.js';
import { wallListText } from '../../src/maps/wall-list.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { scratchFile } from '../../test/support/scratch.js';
import { check, SEEDS } from '../check.js';
import { drawRobot } from '../survey/draw.js';

const TURNS = 400;
const CASES = [
  { name: 'Two walkers', fault: 'walker', truth: 'robot' },
  { name: 'Two walkers, mirrored', fault: 'walker', truth: 'sim' },
  { name: 'Bystanders', fault: 'bystanders,every=4s', truth: 'robot' },
] as const;

for (const { name, fault, truth } of CASES) {
  let [unfinished, contacts, timesLost, poseError] = [0, 0, 0, 0];
  for (const seed of SEEDS) {
    const { rig, family } = drawRobot(seed);
    const [cat] = rig.robots;
    const robots = [cat, { ...cat, id: 'rat', twin: { ...cat.twin, flaws: 1000 + seed } }];
    const scale = Number.parseFloat(rig.scale) / 1000;
    const plan = drawRoom(seed);
    const size = Math.floor(largestClearFloor(new Walls(wallFaces(plan)), 1).width / scale) - 3;
    const report = await playMaze({
      rig: scratchFile('rig.yaml', stringify({ ...rig, robots }, { aliasDuplicateObjects: false })),
      room: scratchFile('room.yaml', wallListText(plan)),
      seed,
      faults: [fault],
      truth,
      settings: { size, cells: Math.max(2, Math.floor(size / 24)), turns: TURNS },
    }).catch((error: unknown) => console.log(`Seed ${seed}, ${family}: ${messageOf(error)}`));
    if (!report) unfinished++;
    for (const robot of report?.robots ?? []) {
      contacts += robot.contacts ?? 0;
      timesLost += robot.timesLost;
      poseError = Math.max(poseError, 1000 * scale * (robot.poseErrorRms ?? 0));
    }
  }
  check(`${name}: rounds that did not finish`, unfinished, { atMost: 0 });
  check(`${name}: contacts`, contacts, { atMost: 0 });
  check(`${name}: times lost`, timesLost, { atMost: 0 });
  check(`${name}: worst pose error, mm RMS`, poseError, { atMost: 20 });
}
