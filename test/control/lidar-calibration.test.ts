import { describe, expect, it } from 'vitest';
import { loadRig } from '../../src/config/load.js';
import { Localiser } from '../../src/control/estimation/localiser.js';
import { arenaSurfaces } from '../../src/control/estimation/surfaces.js';
import { MAP_TOLERANCE } from '../../src/control/map-error.js';
import { faceBetween } from '../../src/core/floor-plan.js';
import { compose, DEGREE, distance, ORIGIN, TURN } from '../../src/core/geometry.js';
import { advance, forwardKinematics } from '../../src/core/kinematics.js';
import { Random } from '../../src/core/random.js';
import { Walls } from '../../src/core/walls.js';
import { corners, room } from './room.js';

const [{ nominal }] = loadRig('twin').robots;
const MODEL = { ...nominal, lidar: { mount: ORIGIN, linkDelay: 0 } };
const SOUND = { mount: ORIGIN, scale: 1, nearest: 0 };

/** Rolls the wheels by each pair of `steps`, with a sweep of `built` after each. */
function drive(map, built, steps, flaws = {}) {
  const { mount, scale, nearest } = { ...SOUND, ...flaws };
  const random = new Random(1, 'lidar');
  const localiser = new Localiser(MODEL, arenaSurfaces(map, MODEL.radius), ORIGIN, () => []);
  let [pose, travel] = [ORIGIN, { left: 0, right: 0 }];
  for (const [index, [left, right]] of [[0, 0], ...steps].entries()) {
    pose = advance(pose, forwardKinematics({ left, right }, MODEL.track));
    travel = { left: travel.left + left, right: travel.right + right };
    const { x, y, heading } = compose(pose, mount);
    const ranges = Array.from({ length: 360 }, (_, ray) => {
      const range = built.cast(x, y, Math.cos(heading + ray * DEGREE), Math.sin(heading + ray * DEGREE));
      return range < nearest ? 0 : range * scale + 0.01 * random.normal();
    });
    const time = index / 10;
    localiser.take({ kind: 'scan', time, timeStep: 0, angle: 0, angleStep: TURN / 360, ranges });
    localiser.take({ kind: 'wheels', time, travel, duty: { left: 0, right: 0 } });
  }
  return { localiser, pose };
}

const times = (count, step) => Array(count).fill(step);

describe('driving shows', () => {
  const hall = room(1.5, corners(-0.6, -0.5, -0.3, 0.7));
  const side = [...times(20, [0.03, 0.03]), ...times(6, [-0.011, 0.011]), ...times(3, [0, 0])];
  const laps = times(12, side).flat();

  it('where the lidar is mounted', () => {
    const mount = { x: 0.004, y: -0.004, heading: 2 * DEGREE };
    const { localiser, pose } = drive(hall, hall, laps, { mount });
    const found = localiser.lidar.mount.value;
    expect(distance(found, mount)).toBeLessThan(0.002);
    expect(Math.abs(found.heading - mount.heading)).toBeLessThan(0.3 * DEGREE);
    expect(distance(localiser.pose, pose)).toBeLessThan(0.004);
  });

  it.each([0.99, 1, 1.01])('that its ranges are %f of the true ones', (scale) => {
    const { rangeBias } = drive(hall, hall, laps.slice(0, 120), { scale }).localiser.lidar;
    expect(Math.abs(1 + rangeBias.scale - scale)).toBeLessThan(0.004);
  });

  it("the same against a ROS map's walls, which come in pieces the size of a pixel", () => {
    const pieces = hall.faces.flatMap(({ ax, ay, bx, by }) => {
      const length = Math.ceil(Math.hypot(bx - ax, by - ay) / 0.025);
      const at = (step) => ({ x: ax + ((bx - ax) * step) / length, y: ay + ((by - ay) * step) / length });
      return Array.from({ length }, (_, step) => faceBetween(at(step), at(step + 1)));
    });
    const { rangeBias } = drive(new Walls(pieces), hall, laps.slice(0, 120), { scale: 0.98 }).localiser.lidar;
    expect(Math.abs(rangeBias.scale + rangeBias.offset / 1.5 + 0.02)).toBeLessThan(0.004);
  });
});

describe('a wall', () => {
  const blockAt = (x) => room(1, corners(x, -0.1, 0.45, 0.1));
  const nearestAhead = ({ localiser }) =>
    Math.min(...localiser.obstacles.filter(({ x, y }) => x > 0 && Math.abs(y) < 0.05).map(({ x }) => x));

  it('that stands on its place is no obstacle', () => {
    expect(drive(blockAt(0.3), blockAt(0.3), times(6, [0.03, 0.03])).localiser.obstacles).toEqual([]);
  });

  it.each([0, 0.15])('that stands 35 mm out is one, for a lidar that is blind within %f m', (nearest) => {
    const steps = [...times(6, [0.03, 0.03]), ...times(40, [0, 0])];
    const run = drive(blockAt(0.3), blockAt(0.265), steps, { nearest });
    const [seen, real] = [nearestAhead(run) - run.localiser.pose.x, 0.265 - run.pose.x];
    expect(Math.abs(seen - real)).toBeLessThan(MAP_TOLERANCE);
  });
});
