import { compose, type Pose, wrapAngle } from '../../core/geometry.js';

const SETTLED = 1e-14;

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
export function relax(poses: readonly Pose[], edges: readonly Edge[]): Pose[] {
  const turns = spread(poses.length, edges, ({ from, to, offset }) =>
    wrapAngle(poses[from].heading + offset.heading - poses[to].heading),
  );
  const turned = poses.map((pose, index) => ({ ...pose, heading: wrapAngle(pose.heading + turns[index]) }));
  const [dx, dy] = (['x', 'y'] as const).map((axis) =>
    spread(
      poses.length,
      edges,
      ({ from, to, offset }) => compose(turned[from], offset)[axis] - turned[to][axis],
    ),
  );
  return turned.map(({ x, y, heading }, index) => ({ x: x + dx[index], y: y + dy[index], heading }));
}

/** The changes, 0 at the first node, whose differences make up each edge's `shortfall` best. By conjugate gradients. */
function spread(nodes: number, edges: readonly Edge[], shortfall: (edge: Edge) => number): Float64Array {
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
  const residual = gather(shortfall);
  const direction = residual.slice();
  for (let round = 0, error = dot(residual, residual); round < 2 * nodes && error > SETTLED; round++) {
    const pull = gather(({ from, to }) => direction[to] - direction[from]);
    const step = error / dot(direction, pull);
    for (let node = 0; node < nodes; node++) {
      changes[node] += step * direction[node];
      residual[node] -= step * pull[node];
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
