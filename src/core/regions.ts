/** A 4-connected component of a raster, as its pixels' indices. */
export type Region = Int32Array;

/** The connected components of the pixels for which `belongs` is true. Pixels are numbered row by row. */
export function* regionsOf(
  columns: number,
  rows: number,
  belongs: (pixel: number) => boolean,
): Generator<Region> {
  const pixels = columns * rows;
  const seen = new Uint8Array(pixels);
  // Every region is a stretch of this one list, which doubles as the queue of the flood fill.
  const found = new Int32Array(pixels);
  let end = 0;
  const visit = (pixel: number): void => {
    if (seen[pixel]) return;
    seen[pixel] = 1;
    if (belongs(pixel)) found[end++] = pixel;
  };
  for (let seed = 0; seed < pixels; seed++) {
    const start = end;
    visit(seed);
    for (let next = start; next < end; next++) {
      const pixel = found[next];
      if (pixel % columns > 0) visit(pixel - 1);
      if (pixel % columns < columns - 1) visit(pixel + 1);
      if (pixel >= columns) visit(pixel - columns);
      if (pixel + columns < pixels) visit(pixel + columns);
    }
    if (end > start) yield found.subarray(start, end);
  }
}

export function largestOf(regions: Iterable<Region>): Region {
  let largest: Region = new Int32Array(0);
  for (const region of regions) if (region.length > largest.length) largest = region;
  return largest;
}
