import { map, take, timer } from 'rxjs';
import { expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { DepthImage } from '../../src/control/estimation/depth-image.js';
import { ObstacleMap } from '../../src/control/estimation/obstacle-map.js';
import { every } from '../../src/core/clock.js';
import { compose, DEGREE, distance, ORIGIN } from '../../src/core/geometry.js';
import { rayToDisc } from '../../src/core/scan.js';
import { wallListText } from '../../src/maps/wall-list.js';
import { openLoadedRig } from '../../src/session/open-rig.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { scratchFile } from '../support/scratch.js';
import { watchTwin } from '../support/watch-twin.js';

it.each([
  ['walker', 0.5],
  ['bystanders,every=4s', 0],
])('drives at full speed among people, untouched and never lost: %s', async (fault, leastPace) => {
  const warnings = [];
  const loaded = loadRig('twin-kit');
  const { rig, session } = await openLoadedRig(
    { ...loaded, robots: loaded.robots.slice(0, 1) },
    {
      room: scratchFile('room.yaml', wallListText(drawRoom(3))),
      faults: [fault],
      onWarning: (warning) => warnings.push(warning),
    },
  );
  const [{ world, body }] = session.twin.robots;
  const seen = { gap: Infinity, pace: 0, driven: 0 };
  let before = [];
  every(session.clock, 0.1).subscribe(() => {
    for (const [index, leg] of world.obstacles.entries()) {
      seen.gap = Math.min(seen.gap, distance(leg, body.pose) - leg.radius - body.radius);
      seen.pace = Math.max(seen.pace, distance(leg, before[index] ?? leg) / 0.1);
    }
    before = world.obstacles.map((leg) => ({ ...leg }));
    seen.driven += 0.1 * Math.abs(body.velocity.forward);
  });
  const command$ = timer(0, 50, rig.scheduler).pipe(
    take(400),
    map((tick) => (tick % 80 < 60 ? { forward: 1, turn: 0 } : { forward: 0, turn: 2.5 })),
  );
  await rig.robot().drive(command$);
  expect((await rig.close()).robots).toEqual([{ id: 'cat', contacts: 0 }]);
  expect(warnings).toEqual([]);
  expect(seen.gap).toBeLessThan(0.15);
  expect(seen.pace).toBeGreaterThanOrEqual(leastPace);
  expect(seen.driven).toBeGreaterThan(0.5);
});

it('stops a shoe short of a leg that steps into its way', async () => {
  const { rig, session, robot, truth, commands } = await watchTwin('twin');
  await robot.drive(commands({ forward: 0, turn: 0 }, 1));
  const leg = { ...compose(truth().pose, { x: 0.6, y: 0, heading: 0 }), radius: 0.06 };
  session.twin.addObstacle(leg);
  await robot.drive(commands({ forward: 1, turn: 0 }, 4));
  const gap = distance(truth().pose, leg) - leg.radius - session.entries[0].model.radius;
  await rig.close();
  expect(gap).toBeGreaterThan(0.18);
  expect(gap).toBeLessThan(0.35);
});

it('keeps an extra margin from a thing that arrives, until it has stood for ten seconds', () => {
  const seen = new ObstacleMap(1);
  const marginsAt = (time, leg) => {
    const returns = Array.from({ length: 360 }, (_, beam) => {
      const [dx, dy] = [Math.cos(beam * DEGREE), Math.sin(beam * DEGREE)];
      const range = Math.min(
        2,
        ...[{ x: -0.5, y: 0 }, leg ?? []].flat().map((at) => rayToDisc(0, 0, dx, dy, at, 0.06)),
      );
      return { x: range * dx, y: range * dy };
    });
    seen.addSweep(time, new DepthImage(ORIGIN, ORIGIN, returns), returns);
    return [-1, 1].map((side) => seen.points.some(({ x, margin }) => side * x > 0 && margin > 0));
  };
  const history = Array.from({ length: 120 }, (_, sweep) =>
    marginsAt(sweep / 10, sweep < 10 ? undefined : { x: 0.5, y: 0 }),
  );
  expect([history[9], history[10], history[100], history[119]]).toEqual([
    [false, false],
    [false, true],
    [false, true],
    [false, false],
  ]);
});
