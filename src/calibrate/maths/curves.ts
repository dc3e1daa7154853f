import type { Point } from '../../core/geometry.js';
import { linearFit } from '../../core/least-squares.js';

/** Linear interpolation between points whose x rises. Beyond the ends it is constant. */
export function interpolate(points: readonly Point[], x: number): number {
  let [low, high] = [0, points.length - 1];
  if (x <= points[low].x) return points[low].y;
  if (x >= points[high].x) return points[high].y;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (points[middle].x <= x) low = middle;
    else high = middle;
  }
  const [from, to] = [points[low], points[high]];
  return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

/** Isotonic regression: the nearest curve on which x and y both strictly rise. */
export function isotonic(points: readonly Point[]): Point[] {
  return poolAdjacentViolators(points).map(({ x, y }) => ({ x, y }));
}

/**
 * Like `isotonic`, but each pooled block keeps its width as a nearly level step, which follows the points more closely.
 */
export function isotonicSteps(points: readonly Point[]): Point[] {
  const pools = poolAdjacentViolators(points);
  return pools.flatMap(({ x, y, from, to }, at) => {
    const [below, above] = [pools[at - 1], pools[at + 1]];
    if (from === to || !below || !above || below.to >= from || above.from <= to) return [{ x, y }];
    const tilt = 0.1 * Math.min(y - below.y, above.y - y);
    return [
      { x: from, y: y - tilt },
      { x: to, y: y + tilt },
    ];
  });
}

interface Pool extends Point {
  readonly count: number;
  readonly from: number;
  readonly to: number;
}

function poolAdjacentViolators(points: readonly Point[]): Pool[] {
  const pools: Pool[] = [];
  for (const point of points.toSorted((a, b) => a.x - b.x || b.y - a.y)) {
    let pool: Pool = { ...point, count: 1, from: point.x, to: point.x };
    for (let last = pools.at(-1); last && (last.y >= pool.y || last.x >= pool.x); last = pools.at(-1)) {
      const count = last.count + pool.count;
      const share = pool.count / count;
      const [x, y] = [last.x + share * (pool.x - last.x), last.y + share * (pool.y - last.y)];
      pool = { x, y, count, from: last.from, to: pool.to };
      pools.pop();
    }
    pools.push(pool);
  }
  return pools;
}

/** Approximates a rising curve by one of at most `count` points, with the same first point and the same last x. */
export function simplified(curve: readonly Point[], count: number): readonly Point[] {
  if (curve.length <= count) return curve;
  const dense = curve.flatMap((point, at) =>
    (at === 0 ? [1] : [1 / 3, 2 / 3, 1]).map((share) => {
      const x = point.x - (1 - share) * (point.x - curve[Math.max(0, at - 1)].x);
      return { x, y: interpolate(curve, x) };
    }),
  );
  const knots = bestKnots(dense, count);
  // Chords all lie on one side of a bend, so the knots' heights are refitted by least squares on hat functions.
  const hats = knots.slice(1).map((peak) => knots.map(({ x }) => ({ x, y: x === peak.x ? 1 : 0 })));
  const rises = linearFit(
    dense.map(({ x }) => hats.map((hat) => interpolate(hat, x))),
    dense.map(({ y }) => y - curve[0].y),
  );
  const fitted = knots.map(({ x }, at) => ({ x, y: curve[0].y + (rises[at - 1] ?? 0) }));
  return fitted.every(({ y }, at) => at === 0 || y > fitted[at - 1].y) ? fitted : knots;
}

/** Chooses the `count` knots whose chords have the least squared error, by dynamic programming. */
function bestKnots(points: readonly Point[], count: number): Point[] {
  const chordCost = (from: number, to: number): number => {
    const chord = [points[from], points[to]];
    return points.slice(from + 1, to).reduce((cost, { x, y }) => cost + (y - interpolate(chord, x)) ** 2, 0);
  };
  const costs = points.map((_, to) => points.slice(0, to).map((_, from) => chordCost(from, to)));
  let best = points.map((_, at) => ({ cost: at === 0 ? 0 : Infinity, knots: [points[0]] }));
  for (let used = 1; used < count; used++) {
    const before = best;
    best = points.map((point, to) => {
      const totals = costs[to].map((cost, from) => before[from].cost + cost);
      const cost = Math.min(...totals);
      return cost < before[to].cost
        ? { cost, knots: [...before[totals.indexOf(cost)].knots, point] }
        : before[to];
    });
  }
  return best[points.length - 1].knots;
}
