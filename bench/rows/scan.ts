import RAPIER from '@dimforge/rapier2d-compat';
import { DEGREE } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { scanWalls } from '../../src/core/scan.js';
import { addDiscToScan } from '../../src/games/maze/build-view.js';
import { createMazeGame, type MazeGame } from '../../src/games/maze/game.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import { wallBoxes } from '../../src/games/maze/world.js';
import { cpuSeconds, type Row } from '../row.js';

const PLACES = 200;
const ROUNDS = 60;
const MOVE = [{ left_motor: 8, right_motor: 10 }];

/** The cat at random places in free space. */
function statesIn(game: MazeGame) {
  const random = new Random(1, 'places');
  const start = game.start();
  const states = [];
  const half = game.settings.size / 2;
  while (states.length < PLACES) {
    const pose = {
      x: random.between(-half, half),
      y: random.between(-half, half),
      heading: random.between(-3, 3),
    };
    if (game.walls.clearance(pose.x, pose.y, 6) >= 6)
      states.push({ ...start, players: start.players.with(0, { ...start.players[0], pose }) });
  }
  return states;
}

async function rapierScan(game: MazeGame) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const { minX, minY, maxX, maxY } of wallBoxes(game.grid, game.settings))
    world.createCollider(
      RAPIER.ColliderDesc.cuboid((maxX - minX) / 2, (maxY - minY) / 2).setTranslation(
        (minX + maxX) / 2,
        (minY + maxY) / 2,
      ),
    );
  world.createCollider(RAPIER.ColliderDesc.ball(5).setTranslation(game.starts[1].x, game.starts[1].y));
  world.step();
  const ranges = new Float64Array(360);
  return ({ players: [{ pose }] }) => {
    const ray = new RAPIER.Ray(pose, { x: 0, y: 0 });
    for (let at = 0; at < 360; at++) {
      ray.dir = { x: Math.cos(pose.heading + at * DEGREE), y: Math.sin(pose.heading + at * DEGREE) };
      ranges[at] = world.castRay(ray, 1000, true).timeOfImpact;
    }
    return ranges;
  };
}

/** The walls and the opponent's disc, into arrays that are used again, as Rapier's is. */
function scanIn({ walls }: MazeGame) {
  const [ranges, hits] = [new Float64Array(360), new Uint8Array(360)];
  return ({ players }) => {
    const { pose } = players[0];
    scanWalls(walls, pose.x, pose.y, pose.heading, ranges);
    addDiscToScan(ranges, hits, pose, pose.heading, players[1].pose, 5);
  };
}

const row: Row = async () => {
  const [small, large] = [10, 32].map((cells) =>
    createMazeGame({ seed: 1, settings: mazeSettings({ cells, size: 30 * cells }), warn() {} }),
  );
  const [near, far] = [small, large].map(statesIn);
  const rapier = await rapierScan(small);
  const worst = Math.max(
    ...small.view(near[0], 0).ranges.map((range, ray) => Math.abs(range - rapier(near[0])[ray])),
  );
  if (!(worst < 0.01)) throw new Error(`The two casters disagree by ${worst} units`);

  const works = [
    { states: near, passes: 1, work: rapier },
    { states: near, passes: 20, work: scanIn(small) },
    { states: near, passes: 20, work: (state) => small.view(small.step(state, MOVE), 0) },
    { states: far, passes: 20, work: scanIn(large) },
  ];
  // In turn, so that a slow spell of the machine falls on all alike.
  const times = works.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, { states, passes, work }] of works.entries()) {
      const seconds = await cpuSeconds(() => {
        for (let pass = 0; pass < passes; pass++) for (const state of states) work(state);
      });
      times[at].push((1e6 * seconds) / (passes * PLACES));
    }
  }
  const [theirs, scan, move, walled] = times.map((each) => Math.min(...each));
  const against = (a: number, b: number): string =>
    `${a.toFixed(1)} µs against ${b.toFixed(1)} µs of CPU, the best of ${ROUNDS}`;
  const faces = `, with ${large.walls.faces.length} faces against ${small.walls.faces.length}`;
  return [
    {
      work: 'A 360-ray scan in a 10 × 10 maze',
      value: theirs / scan,
      unit: '× Rapier 2D',
      target: { atLeast: 60 },
      detail: against(scan, theirs),
    },
    {
      work: 'A simulated move, with its scan',
      value: move / scan,
      unit: '× the scan',
      target: { atMost: 1.5 },
      detail: against(move, scan),
    },
    {
      work: 'A scan with ten times the walls',
      value: walled / scan,
      unit: '× the time',
      target: { atMost: 2 },
      detail: against(walled, scan) + faces,
    },
  ];
};
export default row;
