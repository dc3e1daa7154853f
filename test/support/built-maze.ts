import { loadRig } from '../../src/config/load.js';
import { Localiser } from '../../src/control/estimation/localiser.js';
import { arenaSurfaces } from '../../src/control/estimation/surfaces.js';
import { compose, DEGREE, TURN } from '../../src/core/geometry.js';
import { Random } from '../../src/core/random.js';
import { createMaze } from '../../src/match/games/create-maze.js';
import { withBuildErrors, withPlacementError } from '../../src/twin/setup-errors.js';

const READINGS = 450;
const [{ nominal }] = loadRig('twin').robots;

/**
 * A robot `across` wide that is put down by hand in a maze made for its size, whose wall ends are out by up to
 * `error`. Returns its localiser after six sweeps of a flawed lidar, and where it truly stands.
 */
export function putDown(seed: number, across: number, error: number, leastRange = 0.05) {
  const random = new Random(seed, 'put down');
  const scale = Math.ceil(across * 100) / 1000;
  const game = createMaze({ seed, warn: () => {} });
  const map = game.walls.scaled(scale);
  // Shrunk, built and stretched again, so that the errors are stretched too.
  const stretch = error / 0.013;
  const built = withBuildErrors(map.scaled(1 / stretch), random).scaled(stretch);
  const { x, y, heading } = game.bodies(game.start())[seed % 2];
  const mark = { x: x * scale, y: y * scale, heading };
  const truth = withPlacementError(mark, () => 1, random);

  const either = (size: number) => (random.next() < 0.5 ? -size : size);
  const sensor = compose(truth, { x: either(0.0035), y: either(0.0035), heading: either(2 * DEGREE) });
  const [rangeScale, offset] = [1 + either(0.01), either(0.005)];
  const rangeAt = (_: unknown, reading: number) => {
    const angle = sensor.heading + (reading * TURN) / READINGS;
    const range = built.cast(sensor.x, sensor.y, Math.cos(angle), Math.sin(angle));
    return range < leastRange ? 0 : range * rangeScale + offset + 0.01 * random.normal();
  };

  const lidar = { mount: { x: 0, y: 0, heading: 0 }, linkDelay: 0 };
  const model = { ...nominal, radius: across / 2, lidar };
  const localiser = new Localiser(model, arenaSurfaces(map, model.radius), mark, () => []);
  const still = { left: 0, right: 0 };
  for (let time = 0; time < 0.65; time += 0.1) {
    localiser.take({ kind: 'wheels', time, travel: still, duty: still });
    const ranges = Array.from({ length: READINGS }, rangeAt);
    localiser.take({ kind: 'scan', time, timeStep: 0, angle: 0, angleStep: TURN / READINGS, ranges });
  }
  return { localiser, truth };
}
