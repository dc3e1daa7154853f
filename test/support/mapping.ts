import { mapScans } from '../../src/commands/map/from-log.js';
import { type FloorPlan, wallFaces } from '../../src/core/floor-plan.js';
import { distance, type Point, type Pose, transformBy } from '../../src/core/geometry.js';
import { type OccupancyGrid, occupiedCentres } from '../../src/core/occupancy.js';
import { rms } from '../../src/core/statistics.js';
import { Walls } from '../../src/core/walls.js';
import { readCarmen } from '../../src/record/carmen.js';
import { dataset } from './datasets.js';

/** A leg is kept if an occupied pixel is this near. One that stands this near to something else is not counted. */
const NEAR_LEG = 0.06;
const OUTLIER = 0.1;

/**
 * A map against its true room. A lidar that is 2° off its mounting turns the whole map, so the map is first laid on
 * the room as well as it goes, starting from `origin`.
 */
export function judgeMap(map: OccupancyGrid, plan: FloorPlan, origin: Pose) {
  const walls = new Walls(wallFaces(plan));
  const centres = occupiedCentres(map);
  const errorsAt = (frame: Pose, most: number) =>
    centres.map(transformBy(frame)).map(({ x, y }) => walls.clearance(x, y, most));
  const frame = descend(origin, (pose) => rms(errorsAt(pose, OUTLIER)));
  const points = centres.map(transformBy(frame));
  const legs = plan.solids
    .filter(([corner, , opposite]) => distance(corner, opposite) < 0.1)
    .map(middleOf)
    .filter(({ x, y }) => walls.near(x, y, 2 * NEAR_LEG).length === 4);
  return {
    errors: errorsAt(frame, 1).sort((a, b) => a - b),
    legs: legs.length,
    legsKept: legs.filter((leg) => points.some((point) => distance(point, leg) < NEAR_LEG)).length,
  };
}

/** Maps some scans of the Intel log from raw odometry. The error is the path's, once it is laid on the reference. */
export function mapIntel(first: number, count: number) {
  const stretch = (name: string) =>
    readCarmen(dataset(`scans/intel/${name}.log`)).slice(first, first + count);
  const reference = stretch('intel.gfs').map(({ odometry }) => odometry);
  const { path, untrusted } = mapScans('Intel', stretch('intel.raw-odometry'));
  const errorAt = (frame: Pose) =>
    rms(path.map(transformBy(frame)).map((place, at) => distance(place, reference[at])));
  return { error: errorAt(descend(reference[0], errorAt)), untrusted };
}

/** Compass search. */
function descend(start: Pose, cost: (pose: Pose) => number): Pose {
  let best = { pose: start, cost: cost(start) };
  for (let step = 0.02; step > 2e-4; ) {
    const tries = (['x', 'y', 'heading'] as const)
      .flatMap((axis) => [step, -step].map((by) => ({ ...best.pose, [axis]: best.pose[axis] + by })))
      .map((pose) => ({ pose, cost: cost(pose) }));
    const better = tries.find((one) => one.cost < best.cost);
    if (better) best = better;
    else step /= 2;
  }
  return best.pose;
}

function middleOf([a, , b]: readonly Point[]): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
