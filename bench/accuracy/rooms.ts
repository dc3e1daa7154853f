// Two of the survey's robots, uncalibrated, are set down anywhere in a furnished room. They find themselves, drive
// to the starts of a virtual maze and play.
import { stringify } from 'yaml';
import { messageOf } from '../../src/core/errors.js';
import { wallFaces } from '../../src/core/floor-plan.js';
import { distance, type Pose, TURN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { Walls } from '../../src/core/walls.js';
import { ClearanceGrid } from '../../src/games/maze/clearance-grid.js';
import { playMaze } from '../../src/index.js';
import { largestClearFloor } from '../../src/maps/clear-floor.js';
import { wallListText } from '../../src/maps/wall-list.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { scratchFile } from '../../test/support/scratch.js';
import { check, SEEDS } from '../check.js';
import { drawRobot } from '../survey/draw.js';

const TURNS = 300;
/** A robot needs a way out that is this much wider than itself, on each side. */
const WAY_OUT = 0.04;

/** Two places from which a robot of this radius can reach the middle of the floor. */
function anywhere(walls: Walls, radius: number, random: Random): Pose[] {
  const grid = new ClearanceGrid(walls, 2 * radius);
  const middle = grid.cellAt(largestClearFloor(walls, 1).centre) ?? 0;
  const spots = grid.regionsFor(radius + WAY_OUT).find((area) => area.includes(middle)) ?? [];
  const draw = (): Pose => ({
    ...grid.centreOf(spots[random.below(spots.length)]),
    heading: random.between(0, TURN),
  });
  for (;;) {
    const places = [draw(), draw()];
    if (distance(places[0], places[1]) > 3 * radius) return places;
  }
}

const runs = [];
for (const seed of SEEDS) {
  const { rig, family } = drawRobot(seed);
  const [cat] = rig.robots;
  const rat = { ...cat, id: 'rat', twin: { ...cat.twin, flaws: 1000 + seed } };
  const [scale, across] = [rig.scale, cat.footprint].map((text) => Number.parseFloat(text) / 1000);
  const plan = drawRoom(seed);
  const walls = new Walls(wallFaces(plan));
  const size = Math.floor(largestClearFloor(walls, 1).width / scale) - 3;
  const starts = anywhere(walls, across / 2, new Random(seed, 'starts'));
  const report = await playMaze({
    rig: scratchFile('rig.yaml', stringify({ ...rig, robots: [cat, rat] }, { aliasDuplicateObjects: false })),
    room: scratchFile('room.yaml', wallListText({ ...plan, starts })),
    seed,
    settings: { size, cells: Math.max(2, Math.floor(size / 24)), turns: TURNS },
  }).catch((error: unknown) => console.log(`Seed ${seed}, ${family}: ${messageOf(error)}`));
  if (report) runs.push(...report.robots.map((robot) => ({ ...robot, scale })));
}
const total = (counts: readonly (number | undefined)[]): number =>
  counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
check('Rounds that did not finish', SEEDS.length - runs.length / 2, { atMost: 0 });
check('Contacts', total(runs.map((run) => run.contacts)), { atMost: 0 });
check('Times lost', total(runs.map((run) => run.timesLost)), { atMost: 0 });
check(
  'Worst pose error, mm RMS',
  Math.max(...runs.map((run) => 1000 * run.scale * (run.poseErrorRms ?? 0))),
  {
    atMost: 20,
  },
);
