// Greedy placement of a plan's labels, so that none lies over another.

import type { Box } from '../../core/face.js';
import { DEGREE, type Point } from '../../core/geometry.js';

/** As fractions of the font size. A sans-serif digit is about 0.6 wide. */
const LETTER = { width: 0.64, height: 1.15 };

/** Tracks which parts of a page are occupied. Lengths are in pixels. */
export class Labels {
  private readonly taken: Box[] = [];

  reserve({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): void {
    this.taken.push({ minX: x - halfWidth, minY: y - halfHeight, maxX: x + halfWidth, maxY: y + halfHeight });
  }

  /** Reserves and returns the first of `centres` at which the text overlaps nothing placed earlier. */
  place(text: string, fontSize: number, centres: readonly Point[], degrees = 0): Point | undefined {
    const [along, across] = [(text.length * LETTER.width * fontSize) / 2, (LETTER.height * fontSize) / 2];
    const [cos, sin] = [Math.abs(Math.cos(degrees * DEGREE)), Math.abs(Math.sin(degrees * DEGREE))];
    const [halfWidth, halfHeight] = [along * cos + across * sin, along * sin + across * cos];
    const free = centres.find(({ x, y }) =>
      this.taken.every(
        ({ minX, minY, maxX, maxY }) =>
          x + halfWidth <= minX || x - halfWidth >= maxX || y + halfHeight <= minY || y - halfHeight >= maxY,
      ),
    );
    if (free) this.reserve(free, halfWidth, halfHeight);
    return free;
  }
}
