import type { Box, Face } from './face.js';

/** The outline of the union of some boxes, with collinear faces merged. */
export function outlineOf(boxes: readonly Box[]): Face[] {
  // The boxes' own edges cut the plane into tiles, each wholly solid or wholly free.
  const xs = ascending(boxes.flatMap((box) => [box.minX, box.maxX]));
  const ys = ascending(boxes.flatMap((box) => [box.minY, box.maxY]));
  const tiles = ys.map(() => new Uint8Array(xs.length));
  for (const box of boxes) {
    for (const row of tiles.slice(ys.indexOf(box.minY), ys.indexOf(box.maxY))) {
      row.fill(1, xs.indexOf(box.minX), xs.indexOf(box.maxX));
    }
  }
  const solid = (column: number, row: number): boolean => column >= 0 && row >= 0 && tiles[row][column] === 1;
  return outlineOfTiles(xs, ys, solid);
}

/**
 * The outline of the solid tiles between the grid lines `xs` and `ys`. `solid` is also called for the tiles just
 * outside.
 */
export function outlineOfTiles(
  xs: readonly number[],
  ys: readonly number[],
  solid: (column: number, row: number) => boolean,
): Face[] {
  const faces: Face[] = [];
  ys.forEach((y, row) => {
    for (const [low, high] of runs(xs, (column) => solid(column, row - 1) && !solid(column, row)))
      faces.push({ ax: low, ay: y, bx: high, by: y });
    for (const [low, high] of runs(xs, (column) => solid(column, row) && !solid(column, row - 1)))
      faces.push({ ax: high, ay: y, bx: low, by: y });
  });
  xs.forEach((x, column) => {
    for (const [low, high] of runs(ys, (row) => solid(column, row) && !solid(column - 1, row)))
      faces.push({ ax: x, ay: low, bx: x, by: high });
    for (const [low, high] of runs(ys, (row) => solid(column - 1, row) && !solid(column, row)))
      faces.push({ ax: x, ay: high, bx: x, by: low });
  });
  return faces;
}

function ascending(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** The ends of each unbroken stretch of tiles for which `holds` is true. */
function* runs(edges: readonly number[], holds: (tile: number) => boolean): Generator<[number, number]> {
  for (let tile = 0; tile < edges.length; tile++) {
    const first = tile;
    while (tile < edges.length - 1 && holds(tile)) tile++;
    if (tile > first) yield [edges[first], edges[tile]];
  }
}
