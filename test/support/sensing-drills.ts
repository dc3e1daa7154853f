import { bundledMazeBots } from '../../src/bots/maze/index.js';
import { compose, distance, scalePose, TURN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import type { MazeView } from '../../src/games/maze/view.js';
import { createMaze } from '../../src/runtime/arena/create-maze.js';
import { type MazeOptions, maze } from '../../src/runtime/games/maze.js';
import { play, playMaze } from '../../src/runtime/play.js';
import type { RigFloor } from '../../src/runtime/rig-floor.js';

/** Plays the maze on a rig, with `meddle` called after each turn. */
export function playMeddled(options: MazeOptions, meddle: (turn: number, floor: RigFloor) => void) {
  let floor: RigFloor;
  const start = (_: unknown, opened: RigFloor) => {
    floor = opened;
  };
  return play(maze, { ...options, observers: [{ start, turn: ({ turn }) => meddle(turn, floor) }] });
}

/** The shares of the cat's rays that are within 1.5 units of the true view, and that have its label. */
export async function viewQuality(seed: number, turns: number, arena?: string) {
  const game = createMaze({ seed, arena, warn: () => {} });
  const cat = bundledMazeBots.cat();
  const counts = { all: 0, near: 0, labelled: 0 };
  let truth: MazeView | undefined;
  const act = (view: MazeView) => {
    for (let ray = 0; truth && ray < 360; ray++) {
      counts.all++;
      counts.near += Number(Math.abs(view.ranges[ray] - truth.ranges[ray]) <= 1.5);
      counts.labelled += Number(view.hitsOpponent[ray] === truth.hitsOpponent[ray]);
    }
    return cat.act(view);
  };
  await playMaze({
    rig: 'twin',
    seed,
    arena,
    settings: { turns },
    bots: { cat: { act } },
    onTurn: (_, bodies) => {
      truth = game.view(
        game.step(
          game.start(),
          [],
          bodies.map((body) => body.true),
        ),
        0,
      );
    },
  });
  return { near: counts.near / counts.all, labelled: counts.labelled / counts.all };
}

/** Lifts the moving cat for half a second, and sets it down 15 units away. Returns how long it then takes to be found. */
export async function kidnap(seed: number, rig = 'twin') {
  const { walls } = createMaze({ seed, warn: () => {} });
  const random = new Random(seed, 'kidnap');
  const times = { setDown: Infinity, found: Infinity };
  const report = await playMeddled(
    { rig, seed, settings: { turns: 200 }, bots: { rat: 'still' } },
    (turn, floor) => {
      const { twin, clock } = floor.devices;
      if (turn === 100) {
        const from = floor.truePose(0);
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
      } else if (clock.now() > times.setDown && distance(floor.poses()[0], floor.truePose(0)) < 1)
        times.found = Math.min(times.found, clock.now());
    },
  );
  return { seconds: times.found - times.setDown, contacts: report.robots[0].contacts };
}
