import { bundledMazeBots } from '../../src/bots/maze/index.js';
import type { Box } from '../../src/core/face.js';
import { compose, distance, scalePose, TURN } from '../../src/core/geometry.js';
import type { MazeGrid } from '../../src/core/maze-grid.js';
import { outlineOf } from '../../src/core/outline.js';
import { Random } from '../../src/core/random.js';
import { Walls } from '../../src/core/walls.js';
import { buildView, newRays } from '../../src/games/maze/build-view.js';
import { seededGrid } from '../../src/games/maze/grid.js';
import { mazeSettings } from '../../src/games/maze/settings.js';
import type { MazeView } from '../../src/games/maze/view.js';
import { wallBoxes } from '../../src/games/maze/world.js';
import { createMaze } from '../../src/match/games/create-maze.js';
import { type MazeOptions, maze } from '../../src/match/games/maze.js';
import { play } from '../../src/match/play.js';
import type { GameAdapter } from '../../src/match/round/game-adapter.js';

/** Plays the maze on a rig, with `meddle` called after each turn. */
export function playMeddled(options: MazeOptions, meddle: (turn: number, adapter: GameAdapter) => void) {
  let adapter: GameAdapter;
  const start = (_: unknown, opened: GameAdapter) => {
    adapter = opened;
  };
  return play(maze, { ...options, observers: [{ start, turn: ({ turn }) => meddle(turn, adapter) }] });
}

/**
 * The seed's maze as careless hands might build it, in game units. Each inner wall is up to 2.5 units (25 mm) to one
 * side. The one nearest the cat's start is missing, and there is an extra one in a gap two cells from it.
 */
export function misbuiltMaze(seed: number): Walls {
  const settings = mazeSettings({});
  const grid = seededGrid(seed, settings.cells);
  const random = new Random(seed, 'misbuilt');
  const middle = (box: Box) => ({ x: (box.minX + box.maxX) / 2, y: (box.minY + box.maxY) / 2 });
  const fromStart = (box: Box) => distance(middle(box), { x: -135, y: -135 });
  const isInner = (box: Box) => Math.max(Math.abs(middle(box).x), Math.abs(middle(box).y)) < 149;
  const displaced = ({ minX, minY, maxX, maxY }: Box): Box => {
    const by = random.between(-2.5, 2.5);
    const [x, y] = maxX - minX < maxY - minY ? [by, 0] : [0, by];
    return { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y };
  };
  const walled = (sides: MazeGrid['left']) => sides.map((row) => row.map(() => true));
  const mapped = wallBoxes(grid, settings).sort((a, b) => fromStart(a) - fromStart(b));
  const extra = wallBoxes({ ...grid, below: walled(grid.below), left: walled(grid.left) }, settings)
    .filter((box) => fromStart(box) > 50 && mapped.every((wall) => distance(middle(wall), middle(box)) > 1))
    .sort((a, b) => fromStart(a) - fromStart(b))[0];
  const inner = mapped.filter(isInner).slice(1).map(displaced);
  return new Walls(outlineOf([...mapped.filter((box) => !isInner(box)), ...inner, extra]));
}

/**
 * Judges the cat's rays against the true view, on a twin whose walls are `built`, or else built by hand. `near` is the
 * share within 1.5 units. `offMap` is the share for which the map is not, and `offMapNear` is `near` among those.
 */
export async function viewQuality(seed: number, turns: number, built?: Walls, without: string[] = []) {
  const { walls: map, settings } = createMaze({ seed, warn: () => {} });
  const cat = bundledMazeBots.cat();
  const counts = { all: 0, near: 0, labelled: 0, measured: 0, measuredNear: 0, offMap: 0, offMapNear: 0 };
  let adapter: GameAdapter;
  let real: Walls;
  const viewIn = (walls: Walls) => {
    const [me, other] = (['cat', 'rat'] as const).map((role, seat) => ({
      role,
      pose: adapter.truePose(seat),
      moves: 0,
      wheelTravel: { left: 0, right: 0 },
    }));
    return buildView(newRays(), me, other, walls, settings);
  };
  const act = (view: MazeView) => {
    const [truth, mapped] = [viewIn(real), viewIn(map)];
    for (let ray = 0; ray < 360; ray++) {
      const near = Number(Math.abs(view.ranges[ray] - truth.ranges[ray]) <= 1.5);
      const offMap = Number(Math.abs(mapped.ranges[ray] - truth.ranges[ray]) > 1.5);
      counts.all++;
      counts.near += near;
      counts.labelled += Number(view.hitsOpponent[ray] === truth.hitsOpponent[ray]);
      counts.measured += view.rig.measured[ray];
      counts.measuredNear += view.rig.measured[ray] * near;
      counts.offMap += offMap;
      counts.offMapNear += offMap * near;
    }
    return cat.act(view);
  };
  const start = (_: unknown, opened: GameAdapter) => {
    adapter = opened;
    if (built) adapter.session.twin.setWalls(built.scaled(0.01));
    real = adapter.session.twin.walls.scaled(100);
  };
  const { robots } = await play(maze, {
    rig: 'twin',
    without,
    seed,
    settings: { turns },
    bots: { cat: { act } },
    observers: [{ start }],
  });
  return {
    near: counts.near / counts.all,
    labelled: counts.labelled / counts.all,
    measured: counts.measured / counts.all,
    measuredNear: counts.measuredNear / counts.measured,
    offMap: counts.offMap / counts.all,
    offMapNear: counts.offMapNear / counts.offMap,
    contacts: robots[0].contacts + robots[1].contacts,
  };
}

/** Lifts the moving cat for half a second, and sets it down 15 units away. Returns how long it then takes to be found. */
export async function kidnap(seed: number, rig = 'twin') {
  const { walls } = createMaze({ seed, warn: () => {} });
  const random = new Random(seed, 'kidnap');
  const times = { setDown: Infinity, found: Infinity };
  const report = await playMeddled(
    { rig, seed, settings: { turns: 200 }, bots: { rat: 'still' } },
    (turn, adapter) => {
      const { twin, clock } = adapter.session;
      if (turn === 100) {
        const from = adapter.truePose(0);
        const places = Array.from({ length: 200 }, () =>
          compose({ ...from, heading: random.between(0, TURN) }, { x: 15, y: 0, heading: 0 }),
        );
        const place = places.find(
          ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) < 150 && walls.clearance(x, y, 8) >= 8,
        );
        twin.pickUp(0);
        clock.at(clock.now() + 0.5, () => {
          twin.setDown(0, scalePose({ ...place, heading: from.heading + random.between(-0.5, 0.5) }, 0.01));
          times.setDown = clock.now();
        });
      } else if (clock.now() > times.setDown && distance(adapter.poses()[0], adapter.truePose(0)) < 1)
        times.found = Math.min(times.found, clock.now());
    },
  );
  return { seconds: times.found - times.setDown, contacts: report.robots[0].contacts };
}
