import { expect, it } from 'vitest';
import type { Sensed } from '../../src/core/game.js';
import { dividedGrid, gameOf, motors, openGrid, placed, pose } from './fixtures.js';

const open = gameOf({}, openGrid());

it("gives the six distances of the contest's example for a flat wall square to ray 0", () => {
  const example = [
    19.170658286879345, 19.173578515756606, 19.182343652342773, 19.196967063056853, 19.21747108056488,
    19.24388708713425,
  ];
  const view = open.view(placed(open, pose(149 - example[0], -108)), 0);
  expect(view.distances.slice(0, 6)).toEqual(
    example.map((distance, angle) => ({
      distance: expect.closeTo(distance, 5),
      angle,
      pickedMesh: 'ground',
    })),
  );
  expect(view.distances.map((ray) => ray.distance)).toEqual([...view.ranges]);
  expect(view.distances).toHaveLength(360);
  expect(view.position).toEqual({ x: 149 - example[0], y: 0.5, z: -108 });
  expect(view.rig).toBeUndefined();
});

it.each([
  [{}, [129, 159, 169, 139], 90],
  [{ rayDirection: 'clockwise' }, [129, 139, 169, 159], 270],
  [{ rayFrame: 'world' }, [139, 129, 159, 169], 180],
  [{ rayFrame: 'world', rayDirection: 'clockwise' }, [139, 169, 159, 129], 180],
])('orders the rays with %o', (settings, quarters, rayToRat) => {
  const game = gameOf(settings, openGrid());
  const cat = pose(10, 20, Math.PI / 2);
  const { ranges } = game.view(placed(game, cat), 0);
  expect([0, 90, 180, 270].map((ray) => ranges[ray])).toEqual(
    quarters.map((range) => expect.closeTo(range, 9)),
  );
  expect(game.view(placed(game, cat, pose(-30, 20)), 0).distances[rayToRat]).toMatchObject({
    distance: expect.closeTo(35, 9),
    pickedMesh: 'rat',
  });
});

it('names the opponent on exactly the rays that meet its disc', () => {
  const state = placed(open, pose(0, 0), pose(50, 0));
  const rays = (seat: number, mesh: string) =>
    open.view(state, seat).distances.flatMap((ray) => (ray.pickedMesh === mesh ? [ray.angle] : []));
  expect(rays(0, 'rat')).toEqual([0, 1, 2, 3, 4, 5, 355, 356, 357, 358, 359]);
  expect(rays(1, 'cat')).toEqual([175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185]);
});

it('hides an opponent behind a wall', () => {
  const game = gameOf({}, dividedGrid());
  expect(game.view(placed(game, pose(-20, 0), pose(20, 0)), 0).hitsOpponent).not.toContain(1);
});

it("adds up each wheel's travel", () => {
  const state = open.step(open.step(open.start(), [motors(10, 30)]), [motors(-20, 10)]);
  expect(open.view(state, 0).odometry).toEqual({ heading: expect.closeTo(0.5, 9), left: -1, right: 4 });
});

it("is built on a robot's rays, which it leaves unchanged, with the opponent painted on", () => {
  const distances = Float64Array.from({ length: 360 }, (_, ray) => 100 + ray);
  const measured = new Uint8Array(360).fill(1, 10, 11);
  const asked: number[] = [];
  const sensed: Sensed = {
    rays(firstRay) {
      asked.push(firstRay);
      return { distances, measured };
    },
    wheelTravel: { left: 3, right: 4 },
    poseAge: 0.02,
    poseSource: 'odometry+lidar',
  };
  const game = gameOf({ rayDirection: 'clockwise' }, openGrid());
  const view = game.view(placed(game, pose(0, 0, Math.PI / 2), pose(0, 50)), 0, sensed);
  expect(asked).toEqual([Math.PI / 2]);
  expect(view.distances[0]).toMatchObject({ distance: expect.closeTo(45, 9), pickedMesh: 'rat' });
  expect(view.distances[350]).toMatchObject({ distance: 110, pickedMesh: 'ground' });
  expect(view.rig).toMatchObject({ poseAge: 0.02, poseSource: 'odometry+lidar' });
  expect(view.rig?.measured.indexOf(1)).toBe(350);
  expect(view.odometry).toMatchObject({ left: 3, right: 4 });
  expect([distances[0], distances[10], measured[10]]).toEqual([100, 110, 1]);
});

it('is the same at a glance, which keeps nothing of the last one and spares the views that bots hold', () => {
  const game = gameOf();
  const start = game.start();
  const { x, y } = start.players[0].pose;
  const near = placed(game, pose(x, y), pose(x + 6, y + 6));
  const held = game.view(near, 0);
  for (const state of [near, start]) {
    const { distances: _, ...bare } = game.view(state, 0);
    expect(game.transientView(state, 0)).toEqual(bare);
  }
  expect(held.hitsOpponent).toContain(1);
  expect(game.transientView(start, 0).hitsOpponent).not.toContain(1);
});
