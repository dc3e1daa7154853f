import { compose, type Pose, wrapAngle } from '../../core/geometry.js';

const RESIDUAL_TOLERANCE = 1e-14;

/** A measurement of where one pose lies as seen from another. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly offset: Pose;
}

/**
 * The poses that fit the edges best, with the first one fixed. As in LAGO (Carlone and others, 2011), headings are
 * solved first, which makes the positions a linear problem too.
 */
export function optimisePoseGraph(poses: readonly Pose[], edges: readonly Edge[]): Pose[] {
  const turns = solveCorrections(poses.length, edges, ({ from, to, offset }) =>
    wrapAngle(poses[from].heading + offset.heading - poses[to].heading),
  );
  const turned = poses.map((pose, index) => ({ ...pose, heading: wrapAngle(pose.heading + turns[index]) }));
  const [dx, dy] = (['x', 'y'] as const).map((axis) =>
    solveCorrections(
      poses.length,
      edges,
      ({ from, to, offset }) => compose(turned[from], offset)[axis] - turned[to][axis],
    ),
  );
  return turned.map(({ x, y, heading }, index) => ({ x: x + dx[index], y: y + dy[index], heading }));
}

/**
 * The least-squares corrections to the nodes, with the first fixed, whose differences cancel each edge's error. It
 * uses conjugate gradients.
 */
function solveCorrections(
  nodes: number,
  edges: readonly Edge[],
  errorOf: (edge: Edge) => number,
): Float64Array {
  const gather = (along: (edge: Edge) => number): Float64Array => {
    const sums = new Float64Array(nodes);
    for (const edge of edges) {
      const value = along(edge);
      sums[edge.to] += value;
      sums[edge.from] -= value;
    }
    return sums.fill(0, 0, 1);
  };
  const changes = new Float64Array(nodes);
  const residual = gather(errorOf);
  const direction = residual.slice();
  for (
    let iteration = 0, error = dot(residual, residual);
    iteration < 2 * nodes && error > RESIDUAL_TOLERANCE;
    iteration++
  ) {
    const product = gather(({ from, to }) => direction[to] - direction[from]);
    const step = error / dot(direction, product);
    for (let node = 0; node < nodes; node++) {
      changes[node] += step * direction[node];
      residual[node] -= step * product[node];
    }
    const before = error;
    error = dot(residual, residual);
    for (let node = 0; node < nodes; node++)
      direction[node] = residual[node] + (error / before) * direction[node];
  }
  return changes;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}
