import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { loadRig } from '../../src/config/load.js';
import { Localiser } from '../../src/control/estimation/localiser.js';
import { Surfaces } from '../../src/control/estimation/surfaces.js';
import { facesOf } from '../../src/core/floor-plan.js';
import { compose, DEGREE, distance, ORIGIN } from '../../src/core/geometry.js';
import { advance } from '../../src/core/kinematics.js';
import { rms } from '../../src/core/statistics.js';
import { Walls } from '../../src/core/walls.js';
import type { MazeView } from '../../src/games/maze/view.js';
import { type MazeReport, maze } from '../../src/match/games/maze.js';
import { serveMaze } from '../../src/match/ituro/serve.js';
import type { TracedBody } from '../../src/match/options.js';
import { play, playMaze } from '../../src/match/play.js';
import type { Twin } from '../../src/twin/twin.js';
import { twinrigJson } from '../support/cli.js';
import { consistency, leastShareWithin, sonarSoccerRig } from '../support/consistency.js';
import { hasDatasets } from '../support/datasets.js';
import { intelRun } from '../support/intel.js';
import { motors, openFloor } from '../support/maze-drills.js';
import { CAT, expectCleanRun, rigFile } from '../support/rigs.js';
import { scratchFile } from '../support/scratch.js';
import { kidnap, misbuiltMaze, viewQuality } from '../support/sensing-drills.js';

describe('the pose on the twin', () => {
  it.each([
    ['twin', 1],
    ['twin-tracker', 0.5],
    ['twin-ranges', 1.5],
  ])('on %s is within %f units', async (rig, most) => {
    expectCleanRun(await playMaze({ rig, seed: 3, settings: { turns: 1000 } }), most);
  });

  it('is not swung by a far echo that seems to come from a grazed wall', async () => {
    expectCleanRun(await playMaze({ rig: 'twin-ranges', seed: 9, settings: { turns: 300 } }), 1.5);
  });

  it.each([1, 2])('is found again after the robot is moved (seed %i)', async (seed) => {
    const { seconds, contacts } = await kidnap(seed);
    expect(seconds).toBeLessThan(3);
    expect(contacts).toBe(0);
  });

  it('takes a late measurement at its own time', () => {
    const [{ model }] = loadRig('twin-tracker').robots;
    const surfaces = new Surfaces(new Walls([]), 0.08);
    const poseWith = (lateBy: number) => {
      const localiser = new Localiser({ ...model, ticksPerTurn: 600 }, surfaces, ORIGIN, () => []);
      for (let step = 0; step <= 50; step++) {
        const travel = { left: step / 100, right: step / 100 };
        localiser.take({ kind: 'wheels', time: step / 50, travel, duty: { left: 0.4, right: 0.4 } });
        if (step !== 20 + lateBy) continue;
        localiser.take({
          kind: 'pose',
          time: 0.4,
          pose: { x: 0.21, y: 0, heading: 0 },
          noise: { position: 0.001, heading: 0.01 },
        });
      }
      return localiser.pose.x;
    };
    expect(poseWith(0)).toBeCloseTo(0.51, 3);
    expect(poseWith(20)).toBeCloseTo(poseWith(0), 4);
  });
});

describe('the stated uncertainty on the twin', () => {
  it.each(['twin', 'twin-raw', 'twin-ranges', 'twin-tracker'])('is honest on %s', async (rig) => {
    const run = await consistency('maze', { rig, settings: { turns: 200 } });
    expect(leastShareWithin([run])).toBeGreaterThanOrEqual(0.98);
  });

  it.each([[[]], [[0]], [[0, 90]]])(
    'is honest with sonars at %j, so robots stop before they touch',
    async (sonars) => {
      const options = { rig: sonarSoccerRig(sonars), settings: { edges: 'walls', turns: 200 } };
      const runs = [];
      for (const seed of [1, 2]) runs.push(await consistency('soccer', { ...options, seed }));
      expect(leastShareWithin(runs)).toBeGreaterThanOrEqual(0.98);
      for (const { contacts, stopped } of runs) {
        expect(contacts).toBe(0);
        if (stopped) expect(stopped).toContain('too uncertain');
      }
    },
  );
});

describe('the view on the twin', () => {
  it('is near the true one, with the right labels', async () => {
    const { near, labelled } = await viewQuality(1, 600, undefined, ['hand-built-arena']);
    expect(near).toBeGreaterThan(0.95);
    expect(labelled).toBeGreaterThan(0.99);
  });

  it('shows the walls as they were built, where that is not as the map has them', async () => {
    const view = await viewQuality(1, 300, misbuiltMaze(1));
    expect(view.offMap).toBeGreaterThan(0.25);
    expect(view.offMapNear).toBeGreaterThan(0.88);
    expect(view.near).toBeGreaterThan(0.9);
    expect(view.measured).toBeGreaterThan(0.9);
  });

  it('shows an obstacle that is not on the map, which the robot stops short of', async () => {
    const views: MazeView[] = [];
    const act = (view: MazeView) => views.push(view) && motors(10, 10);
    const start = { x: '-750 mm', y: '-750 mm', heading: '0 deg' };
    const ahead = [
      { x: '-250 mm', y: '-750 mm', diameter: '100 mm' },
      { x: '-750 mm', y: '-250 mm', diameter: '100 mm' },
    ];
    const rig = rigFile([{ ...CAT, start }], { obstacles: ahead });
    expectCleanRun(
      await playMaze({
        rig,
        arena: openFloor(),
        settings: { turns: 100 },
        bots: { cat: { act }, rat: 'still' },
      }),
    );
    expect(views.some(({ ranges, rig }) => Math.abs(ranges[0] - 35) < 2 && rig.measured[0])).toBe(true);
    expect(views.at(-1).ranges[0]).toBeLessThan(12);
    expect(views.every(({ ranges }) => ranges.every(Number.isFinite))).toBe(true);
  });
});

describe('starting', () => {
  const meddled = (meddle: (twin: Twin) => void) =>
    play(maze, {
      rig: 'twin',
      settings: { turns: 5 },
      observers: [{ start: (_, adapter) => meddle(adapter.session.twin) }],
    });

  it('says where a robot is, if that is not its start', async () => {
    const moved = meddled((twin) =>
      twin.setDown(0, { ...twin.truth(0).pose, heading: twin.truth(0).pose.heading + 1.5 }),
    );
    await expect(moved).rejects.toThrow(
      /"cat": It is not on its start\. Its scans put it at x -13[3-7]0 mm, y -13[3-7]0 mm, heading (80|85|90) deg.*"lidar\.heading: 90 deg"/,
    );
  });

  it('says so if this is not the arena named', async () => {
    const penned = meddled((twin) => {
      for (let post = 0; post < 12; post++)
        twin.addObstacle({
          ...compose({ x: -1.35, y: -1.35, heading: post * 30 * DEGREE }, { ...ORIGIN, x: 0.1 }),
          radius: 0.03,
        });
    });
    await expect(penned).rejects.toThrow('this is not the arena that was named');
  });

  it('drives robots from where they stand to their starts, and back there between rounds', async () => {
    const firstTurns: TracedBody[] = [];
    const reports: MazeReport[] = [];
    await serveMaze({
      rig: 'twin',
      port: 0,
      rounds: 2,
      starts: ['cat=-1.05,-1.05,0'],
      settings: { turns: 150 },
      bots: ['cat', 'rat'],
      onOpen: () => {},
      onTurn: (turn, [cat]) => void (turn === 1 && firstTurns.push(cat)),
      onResult: (report) => reports.push(report),
    });
    expect(firstTurns.map((cat) => distance(cat.true, { x: -135, y: -135 }) < 2)).toEqual([true, true]);
    for (const report of reports) expectCleanRun(report);
  });
});

describe('localize', () => {
  it.runIf(hasDatasets)('follows the Intel Research Lab log', () => {
    const { errors } = intelRun();
    expect(rms(errors)).toBeLessThan(0.033);
    expect(Math.max(...errors)).toBeLessThan(0.16);
  });

  it('follows 361 beams on a map far from the origin, through steps wrong by 0.5 m or 25°', async () => {
    const corners = [
      [0, 0],
      [9, 0],
      [9, 4],
      [6, 4],
      [6, 7],
      [0, 6],
    ].map(([x, y]) => ({ x: x + 5000, y: y - 3000 }));
    const walls = new Walls(facesOf(corners, 'inside'));
    const map = scratchFile(
      'room.yaml',
      stringify({ version: 1, unit: 'm', boundary: corners.map(({ x, y }) => [x, y]) }),
    );
    const truth = [{ x: 5003, y: -2999, heading: 0 }];
    let odometry = ORIGIN;
    const lines = Array.from({ length: 40 }, (_, at) => {
      const { x, y, heading } = truth[at];
      const ranges = Array.from({ length: 361 }, (_, beam) => {
        const angle = heading + (beam / 2 - 90) * DEGREE;
        return walls.cast(x, y, Math.cos(angle), Math.sin(angle)).toFixed(2);
      });
      const pose = [odometry.x, odometry.y, odometry.heading].join(' ');
      const step = advance(ORIGIN, { forward: 0.4, turn: 0.22 });
      const error =
        [
          { x: 0.3, y: -0.4, heading: 0 },
          { x: 0, y: 0, heading: 25 * DEGREE },
        ][at % 9] ?? ORIGIN;
      truth.push(compose(truth[at], step));
      odometry = compose(compose(odometry, step), error);
      return `FLASER 361 ${ranges.join(' ')} ${pose} ${pose} ${at} host ${at}`;
    });
    const { poses } = await twinrigJson(
      'localize',
      scratchFile('run.log', lines.join('\r\n')),
      '--map',
      map,
      '--start',
      '5003,-2999,0',
    );
    expect(poses).toHaveLength(40);
    expect(Math.max(...poses.map(([x, y], at) => distance({ x, y }, truth[at])))).toBeLessThan(0.02);
  });
});
